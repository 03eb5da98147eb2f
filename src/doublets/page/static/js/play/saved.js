// What the browser keeps of games: the progress of the newest, and the first result of every one.
// The formats are in docs/architecture.md.

import { askToPersist, isStrings, keys, load, prune, save } from "../storage.js";
import { dateAt, isDate } from "./calendar.js";

/** @typedef {import("../address.js").Asked} Puzzle Its `RULES` as an address gives them, and for a daily puzzle its `day`. */
/** @typedef {{ played: string[], hints: number, gaveUp: boolean }} Outcome */
/** @typedef {Outcome & { asked: Record<string, number>, replay: boolean, begun?: string, saved?: number }} Progress */
/** @typedef {{ number?: number, title?: string, previous?: string, next?: string }} Place A daily result's place in its calendar. */
/** @typedef {Outcome & Place & { par: number, late: boolean, finished: number }} Result */

const MOST_GAMES = 100;
export const MOST_MOVES = 200;
export const RULES = ["start", "via", "end", "words", "moves", "tiles", "avoid"];

/** @type {Progress} */
export const NO_PROGRESS = { played: [], hints: 0, gaveUp: false, asked: {}, replay: false };

/** @param {Puzzle} puzzle A daily puzzle's name has its `day`, so that playing the same ends at another time does not spend it. */
export const nameOf = (puzzle) => [...RULES.map((name) => puzzle[name]), ...(puzzle.day ? [puzzle.day] : [])].join("|").toLowerCase();

/** @type {(name: string) => Puzzle} */
function puzzleNamed(name) {
  const parts = name.split("|");
  return Object.fromEntries([...RULES, "day"].map((rule, place) => [rule, parts[place] || undefined]));
}

/** @param {Puzzle} puzzle */
export const keyOf = (puzzle) => `game:${nameOf(puzzle)}`;

/** @param {any} game */
export const isSoundGame = ({ played, hints }) =>
  isStrings(played) && played.length <= MOST_MOVES && played.every((word) => word.length < 400) && Number.isInteger(hints);

/** @param {any} result */
export const isSoundResult = (result) => isSoundGame(result) && Number.isInteger(result.par) && Number.isFinite(result.finished);

/** @type {(result: Result) => Result} Without any other fields, or any optional field of the wrong type. */
function resultFields({ played, hints, gaveUp, par, late, finished, number, title, previous, next }) {
  const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value : undefined);
  const place = { number: Number.isInteger(number) ? number : undefined, title: text(title), previous: text(previous), next: text(next) };
  return { played, hints, gaveUp: gaveUp === true, par, late: late === true, finished, ...place };
}

/** @param {string} name */
function loadResult(name) {
  const stored = load(`result:${name}`, isSoundResult);
  return stored ? resultFields(stored) : null;
}

/** @param {Puzzle} puzzle */
export const resultOf = (puzzle) => loadResult(nameOf(puzzle));

/** @type {(name: string, result: Result) => boolean} False if the browser would not keep it. */
export function saveResult(name, result) {
  askToPersist();
  return save(`result:${name}`, resultFields(result));
}

/** Every result, with the name of its `puzzle`. */
export const allResults = () => keys("result:").sort().flatMap((key) => {
  const puzzle = key.slice("result:".length);
  const result = loadResult(puzzle);
  return result ? [{ puzzle, ...result }] : [];
});

/** The results of daily puzzles, by date. */
export const dailyResults = () => allResults()
  .map((result) => ({ ...result, puzzle: puzzleNamed(result.puzzle) }))
  .map((result) => ({ ...result, date: result.puzzle.day ?? "" }))
  .filter(({ date }) => isDate(date))
  .sort((a, b) => a.date.localeCompare(b.date));

/** @type {(puzzle: Puzzle) => Progress} A finished game that has been pruned, or was played elsewhere, comes back from its result. */
export function loadProgress(puzzle) {
  const { played, hints, gaveUp, asked, replay, begun, saved } = load(keyOf(puzzle), isSoundGame) ?? resultOf(puzzle) ?? NO_PROGRESS;
  // A game that was saved with no date was begun no later than its last move.
  const date = isDate(begun) ? begun : saved && dateAt(saved);
  return { played, hints, gaveUp: gaveUp === true, asked: { ...asked }, replay: replay === true, begun: date, saved };
}

/** @type {(puzzle: Puzzle, progress: Progress) => boolean} False if the browser would not keep it. */
export function saveProgress(puzzle, progress) {
  const kept = save(keyOf(puzzle), { ...progress, saved: Date.now(), words: puzzle.words }); // the key has a list's name in lower case
  prune("game:", MOST_GAMES);
  return kept;
}

/** @param {Progress} progress */
export const isBegun = ({ played, hints }) => played.length > 0 || hints > 0;

/** The games that were begun and have no result, the latest first. */
export function unfinished() {
  return keys("game:").flatMap((key) => {
    const [game, puzzle] = [load(key, isSoundGame), puzzleNamed(key.slice("game:".length))];
    if (!game || !isBegun(game) || game.gaveUp || game.played.at(-1) === puzzle.end || resultOf(puzzle)) return [];
    puzzle.words = game.words ?? puzzle.words;
    return [{ puzzle, progress: loadProgress(puzzle) }];
  }).sort((a, b) => Number(b.progress.saved) - Number(a.progress.saved));
}
