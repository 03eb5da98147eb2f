// New puzzles for the player, and the titles and themes of pairs.

import { demand } from "../api.js";
import { DIFFICULTIES } from "../choices.js";
import { Refusal } from "../http.js";
import { daysAfter, today } from "./calendar.js";
import { calendar, pairs, wordList } from "./data.js";
import { differences } from "./moves.js";
import { resultOf } from "./saved.js";

/** @typedef {import("./saved.js").Puzzle} Puzzle */
/** @typedef {{ letters?: string, difficulty?: string, theme?: string }} Wish What the player chose; any may be empty. */
/** @typedef {{ puzzle: Puzzle, exact: boolean }} Offer */

const [LEAST_STEPS, MOST_STEPS] = [3, 9];
const DAYS_UNSPOILT = 365;

// A short list of one's own may have no puzzle of the usual size, so others are tried in turn.
const ANY_SIZE = [4, 3, 5, 2, 6, 7, 8].map((letters) => ({ letters, steps: "2-12" }));

/**
 * { title } for related ends, { theme } for ends of one theme, or else nothing.
 * @type {(puzzle: Puzzle) => Promise<import("./game.js").About>}
 */
export async function aboutPair({ start = "", end = "" }) {
  const { related, themes } = await pairs();
  const title = related.find((pair) => pair[0] === start && pair[1] === end)?.[2];
  const theme = Object.keys(themes).find((name) => themes[name].includes(start) && themes[name].includes(end));
  return title ? { title } : { theme: theme?.replaceAll("-", " ") };
}

/** @type {<T>(items: T[]) => T[]} */
const shuffled = (items) => items.map((item) => ({ item, key: Math.random() })).sort((a, b) => a.key - b.key).map(({ item }) => item);

/** Pairs in random order, of a `theme` or else related. Those already played, or soon to be a daily puzzle, come last. */
async function candidates(theme = "") {
  const [{ related, themes }, days] = await Promise.all([pairs(), calendar()]);
  const words = themes[theme];
  const all = words?.flatMap((a) => words.filter((b) => a !== b && a.length === b.length).map((b) => [a, b])) ?? related;
  const soon = new Set(Array.from({ length: DAYS_UNSPOILT }, (_, count) => days.on(daysAfter(today(), count))?.stops));
  const spent = (/** @type {string[]} */ [start, end]) => soon.has(`${start} ${end}`) || Boolean(resultOf({ start, end }));
  const mixed = shuffled(all);
  return [...mixed.filter((pair) => !spent(pair)), ...mixed.filter(spent)];
}

/**
 * A puzzle in the usual words. If none is `exact`, the nearest: the size matters more than the difficulty.
 * @type {(wish: Wish) => Promise<Offer>}
 */
export async function usualPuzzle({ letters, difficulty, theme }) {
  let nearest = { miss: Infinity, start: "", end: "" };
  for (const [start, end] of await candidates(theme)) {
    const sizeMiss = letters ? Math.abs(start.length - Number(letters)) * DIFFICULTIES.length : 0;
    if (sizeMiss >= nearest.miss) continue;
    const list = await wordList(start.length);
    const steps = (list.ladder(start, end, (word) => list.standing(word) === "everyday")?.length ?? 0) - 1;
    if (steps < LEAST_STEPS || steps > MOST_STEPS) continue;
    const detour = steps - differences(start, end).length; // as `difficulty` in puzzle/puzzle.py
    const miss = sizeMiss + (difficulty ? Math.abs(Math.min(Math.ceil(detour / 2), 2) - DIFFICULTIES.findIndex((name) => name === difficulty)) : 0);
    if (miss < nearest.miss) nearest = { miss, start, end };
    if (!miss) break;
  }
  return { puzzle: { start: nearest.start, end: nearest.end }, exact: !nearest.miss };
}

/** @type {(words: string, orders: object[]) => Promise<{ puzzle: Puzzle, order: object }>} */
async function firstPuzzle(words, orders) {
  for (const order of orders) {
    try {
      const [{ start, end }] = (await demand("generate", { ...order, words })).results;
      return { puzzle: { start: String(start), end: String(end), words }, order };
    } catch (error) {
      if (error.code !== "no-puzzle") throw error;
    }
  }
  throw new Refusal("no-puzzle", "these words make no puzzle: try any two of them, or another list");
}

/**
 * A puzzle in another list, whose words may make no related or themed pair.
 * @type {(words: string, wish: Wish) => Promise<Offer>}
 */
export async function listPuzzle(words, { letters, difficulty, theme }) {
  const wanted = [theme ? { theme } : { related: true }, ...(theme ? [] : [{ steps: "3-9" }, { steps: "2-14" }])]
    .map((order) => ({ ...order, letters, difficulty }));
  const others = [...(theme ? [{ theme }] : []), ...(letters ? [{ letters, steps: "2-12" }] : []), ...ANY_SIZE];
  const { puzzle, order } = await firstPuzzle(words, [...wanted, ...others]);
  return { puzzle, exact: wanted.some((each) => each === order) || !(letters || difficulty || theme) };
}

/**
 * Another list has no calendar, but it has a puzzle for each date.
 * @type {(words: string, date: string) => Promise<Puzzle>}
 */
export async function datedPuzzle(words, date) {
  const { puzzle } = await firstPuzzle(words, [{}, ...ANY_SIZE].map((size) => ({ ...size, date })));
  return { ...puzzle, date };
}
