// What the browser keeps of games: the progress of the newest, and the first result of every one.

import { Refusal } from "../http.js";
import { isStrings, keys, load, prune, save } from "../storage.js";

export const MOST_GAMES = 100;
export const MOST_MOVES = 200;
export const RULES = ["start", "via", "end", "words", "moves", "tiles", "avoid"];

export const NO_PROGRESS = { played: [], hints: 0, gaveUp: false, asked: {}, replay: false };

/** A daily puzzle has its `day` too, so that playing the same ends at another time does not spend it. */
const nameOf = (puzzle) => [...RULES.map((name) => puzzle[name]), ...(puzzle.day ? [puzzle.day] : [])].join("|").toLowerCase();

export const keyOf = (puzzle) => `game:${nameOf(puzzle)}`;

const sound = ({ played, hints }) =>
  isStrings(played) && played.length <= MOST_MOVES && played.every((word) => word.length < 400) && Number.isInteger(hints);

const soundResult = (result) => sound(result) && Number.isInteger(result.par) && Number.isFinite(result.finished);

/** { played, hints, gaveUp, par, late, finished }, or null. */
export const resultOf = (puzzle) => load(`result:${nameOf(puzzle)}`, soundResult);

const resultFields = ({ played, hints, gaveUp, par, late, finished }) =>
  ({ played, hints, gaveUp: gaveUp === true, par, late: late === true, finished });

/** The first result stands. */
export function saveResult(puzzle, result) {
  if (!resultOf(puzzle)) save(`result:${nameOf(puzzle)}`, resultFields({ ...result, finished: Date.now() }));
}

/** A finished game that has been pruned, or was played elsewhere, comes back from its result. */
export function loadProgress(puzzle) {
  const { played, hints, gaveUp, asked, replay } = load(keyOf(puzzle), sound) ?? resultOf(puzzle) ?? NO_PROGRESS;
  return { played, hints, gaveUp: gaveUp === true, asked: { ...asked }, replay: replay === true };
}

/** False if the browser would not keep it. */
export function saveProgress(puzzle, progress) {
  const kept = save(keyOf(puzzle), { ...progress, words: puzzle.words }); // the key has a list's name in lower case
  prune("game:", MOST_GAMES);
  return kept;
}

/** The puzzles that were begun and have no result, each with its `steps`, the latest first. */
export function unfinished() {
  return keys("game:").flatMap((key) => {
    const [game, parts] = [load(key, sound), key.slice("game:".length).split("|")];
    const puzzle = Object.fromEntries([...RULES, "day"].map((name, place) => [name, parts[place] || undefined]));
    if (!game?.played.length || game.gaveUp || game.played.at(-1) === puzzle.end || resultOf(puzzle)) return [];
    return { puzzle: { ...puzzle, words: game.words ?? puzzle.words }, steps: game.played.length, saved: game.saved };
  }).sort((a, b) => b.saved - a.saved);
}

export function exportResults() {
  const results = keys("result:").sort().flatMap((key) => {
    const result = load(key, soundResult);
    return result ? { puzzle: key.slice("result:".length), ...resultFields(result) } : [];
  });
  return JSON.stringify({ format: 1, results });
}

/** Takes all of a file or none. Of two results for one puzzle, the earlier stands. */
export function importResults(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    // Refused below.
  }
  if (file?.format > 1) throw new Refusal("bad-file", "that file is from a later version of this page: reload, then try again");
  if (!Array.isArray(file?.results) || !file.results.every((each) => typeof each?.puzzle === "string" && soundResult(each))) {
    throw new Refusal("bad-file", "that is not a file of results from Export, or it is damaged, so nothing was changed");
  }
  const taken = file.results.filter((each) => !(load(`result:${each.puzzle}`, soundResult)?.finished <= each.finished));
  const kept = taken.map((each) => save(`result:${each.puzzle}`, resultFields(each))).every(Boolean);
  return { added: taken.length, known: file.results.length - taken.length, kept };
}
