// Who judges a game: the page's own rules where they hold, and otherwise the jobs.
// A referee has `play(played)` and `hint(words, reveal)`, and either may give a promise.

import { ask, demand, hasJobs } from "../api.js";
import { Refusal } from "../http.js";
import { wordList } from "./data.js";
import { fold, Rules } from "./rules.js";

const MOST_SPELLINGS = 4;

export const wordsIn = (text) => text?.match(/[^\s,]+/g) ?? [];

export const isUsual = (words) => !words || words === "large";

const stopsOf = ({ start, via, end }) => [start, via, end].flatMap(wordsIn).map(fold);

const isPlain = (puzzle) => isUsual(puzzle.words) && (puzzle.moves ?? "change") === "change" && !puzzle.tiles
  && stopsOf(puzzle).every((word) => /^[a-z]+$/.test(word));

const request = ({ start, via, end, words, moves, tiles, avoid }) =>
  ({ puzzle: [start, via, end].filter(Boolean), words, moves, tiles, avoid });

const jobs = (puzzle) => ({
  play: (played) => demand("play", { ...request(puzzle), played, reveal: true }),
  hint: (answer, reveal) => demand("hint", { ...request(puzzle), answer, reveal }),
});

/** `puzzle` is as in the address. */
export async function refereeFor(puzzle) {
  const stops = stopsOf(puzzle);
  if (!wordsIn(puzzle.start).length || !wordsIn(puzzle.end).length) {
    throw new Refusal("bad-row", "a puzzle needs a start and an end, such as cat and dog");
  }
  if (stops[0] === stops.at(-1)) throw new Refusal("same-ends", "the start and the end are the same word: give two different words");
  if (!isPlain(puzzle)) {
    if (hasJobs) return jobs(puzzle);
    throw new Refusal("no-jobs", "this site plays only its own English words, in the letters a to z, changed one at a time");
  }
  try {
    return new Rules(await wordList(stops[0].length), stops, wordsIn(puzzle.avoid).map(fold));
  } catch (error) {
    if (error.code === "tangled" && hasJobs) return jobs(puzzle);
    throw error;
  }
}

/** The first given word that the list lacks, with any everyday words that are spelt nearly so. */
export async function misspelt(puzzle) {
  if (!isPlain(puzzle)) {
    const [word] = hasJobs ? (await ask("hint", request(puzzle))).unlisted : [];
    return word && { word, near: [] };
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
