// Who judges a game: the page's own rules where they hold, and otherwise the jobs.

import { ask, demand, hasJobs } from "../api.js";
import { Refusal } from "../http.js";
import { wordList } from "./data.js";
import { knownMoves } from "./moves.js";
import { fold, Rules } from "./rules.js";

/** @import { Hinted, Played } from "../routes.js" */
/** @typedef {import("./saved.js").Puzzle} Puzzle */
/**
 * A game after some moves: what the page uses of the answer of the job `play`, for a puzzle that has a ladder.
 * @typedef {Pick<Played, "start" | "via" | "end" | "moves" | "tiles" | "rows" | "ahead" | "won" | "steps" | "everyday_par" | "best" | "rare" | "alphabet">
 *   & { par: number, slip: { message: string } | null }} State
 */
/** @typedef {Partial<Hinted>} Hint The `next` word, or how many words to take `back`. */
/** @typedef {{ play: (played: string[]) => State | Promise<State>, hint: (words: string[], reveal: boolean) => Hint | Promise<Hint> }} Referee */

const MOST_SPELLINGS = 4;

/** @type {(text: string | undefined) => string[]} */
export const wordsIn = (text) => text?.match(/[^\s,]+/g) ?? [];

/** @param {string | undefined} words A list's name. */
export const isUsual = (words) => !words || words === "large";

/** @param {Puzzle} puzzle */
const stopsOf = ({ start, via, end }) => [start, via, end].flatMap(wordsIn).map(fold);

/** @param {Puzzle} puzzle Gives its moves, or null if the page's own rules cannot judge it. */
function ownMoves(puzzle) {
  const names = wordsIn(puzzle.moves?.toLowerCase() ?? "change");
  const isPlain = isUsual(puzzle.words) && !puzzle.tiles && stopsOf(puzzle).every((word) => /^[a-z]+$/.test(word));
  return isPlain && names.length ? knownMoves(names) : null;
}

/** @param {Puzzle} puzzle */
const request = ({ start, via, end, words, moves, tiles, avoid }) =>
  ({ puzzle: [start, via, end].flatMap((part) => part || []), words, moves, tiles, avoid });

/** @type {(puzzle: Puzzle) => Referee} */
function jobs(puzzle) {
  // With no everyday ladder, the jobs would show a long way through familiar words. A player is marked against par,
  // so they are then asked to take any word of the list as a rung.
  /** @type {string | undefined} */
  let rungs;
  /** @type {(played: string[]) => Promise<State>} */
  async function play(played) {
    const state = /** @type {State} */ (await demand("play", { ...request(puzzle), rungs, played, reveal: true }));
    if (rungs) return { ...state, everyday_par: null };
    if (state.everyday_par || !state.best || state.best.length - 1 === state.par) return state;
    rungs = puzzle.words ?? "large";
    return play(played);
  }
  return { play, hint: (answer, reveal) => demand("hint", { ...request(puzzle), rungs, answer, reveal }) };
}

/** @type {(puzzle: Puzzle) => Promise<Referee>} */
export async function refereeFor(puzzle) {
  const [stops, moves] = [stopsOf(puzzle), ownMoves(puzzle)];
  if (!wordsIn(puzzle.start).length || !wordsIn(puzzle.end).length) {
    throw new Refusal("bad-row", "a puzzle needs a start and an end, such as cat and dog");
  }
  if (stops[0] === stops.at(-1)) throw new Refusal("same-ends", "the start and the end are the same word: give two different words");
  if (!moves) {
    if (hasJobs) return jobs(puzzle);
    throw new Refusal("no-jobs", "this site plays only its own English words, in the letters a to z, with the moves change, add, drop and anagram");
  }
  try {
    return new Rules(await wordList(stops[0].length, moves), stops, wordsIn(puzzle.avoid).map(fold));
  } catch (error) {
    if (error instanceof Refusal && error.code === "tangled" && hasJobs) return jobs(puzzle);
    throw error;
  }
}

/**
 * The first given word that the list lacks, with any everyday words that are spelt nearly so.
 * @type {(puzzle: Puzzle) => Promise<{ word: string, near: string[] } | null>}
 */
export async function misspelt(puzzle) {
  if (!ownMoves(puzzle)) {
    const [word] = hasJobs ? (await ask("hint", request(puzzle))).unlisted : [];
    return word ? { word, near: [] } : null;
  }
  for (const word of stopsOf(puzzle)) {
    const list = await wordList(word.length);
    if (list.standing(word)) continue;
    const swaps = Array.from(word.slice(1), (letter, i) => word.slice(0, i) + letter + word[i] + word.slice(i + 2));
    const near = [...swaps, ...list.neighbours(word).sort((a, b) => list.obscurity(a) - list.obscurity(b))];
    return { word, near: near.filter((other) => list.standing(other) === "everyday").slice(0, MOST_SPELLINGS) };
  }
  return null;
}
