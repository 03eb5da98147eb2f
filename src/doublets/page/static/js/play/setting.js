// Setting a new puzzle, and knowing one that has a point.

import { demand } from "../api.js";
import { Refusal } from "../http.js";
import { daysAfter, today } from "./calendar.js";
import { calendar, pairs, wordList } from "./data.js";
import { differences } from "./search.js";
import { resultOf } from "./saved.js";

const DIFFICULTIES = ["easy", "medium", "hard"];
const [LEAST_STEPS, MOST_STEPS] = [3, 9];
const DAYS_UNSPOILT = 365;

// A short list of one's own may have no puzzle of the usual size, so others are tried in turn.
const ANY_SIZE = [4, 3, 5, 2, 6, 7, 8].map((letters) => ({ letters, steps: "2-12" }));

/** { title } for related ends, { theme } for ends of one theme, or else nothing. */
export async function pointOf({ start, end }) {
  const { related, themes } = await pairs();
  const title = related.find((pair) => pair[0] === start && pair[1] === end)?.[2];
  const theme = Object.keys(themes).find((name) => themes[name].includes(start) && themes[name].includes(end));
  return title ? { title } : { theme: theme?.replaceAll("-", " ") };
}

const shuffled = (items) => items.map((item) => [Math.random(), item]).sort((a, b) => a[0] - b[0]).map(([, item]) => item);

/** In random order, but with those last that have been played, or are soon to be a daily puzzle. */
async function candidates(theme) {
  const [{ related, themes }, days] = await Promise.all([pairs(), calendar()]);
  const words = themes[theme];
  const all = words?.flatMap((a) => words.filter((b) => a !== b && a.length === b.length).map((b) => [a, b])) ?? related;
  const soon = new Set(Array.from({ length: DAYS_UNSPOILT }, (_, count) => days.on(daysAfter(today(), count))?.stops));
  const spent = ([start, end]) => soon.has(`${start} ${end}`) || Boolean(resultOf({ start, end }));
  return shuffled(all).map((pair) => [spent(pair), pair]).sort((a, b) => a[0] - b[0]).map(([, pair]) => pair);
}

/** A puzzle in the usual words. If none is `exact`, the nearest: the size matters more than the difficulty. */
export async function usualPuzzle({ letters, difficulty, theme }) {
  let nearest = { miss: Infinity };
  for (const [start, end] of await candidates(theme)) {
    const sizeMiss = letters ? Math.abs(start.length - letters) * DIFFICULTIES.length : 0;
    if (sizeMiss >= nearest.miss) continue;
    const list = await wordList(start.length);
    const steps = list.ladder(start, end, (word) => list.standing(word) === "everyday")?.length - 1;
    if (!(steps >= LEAST_STEPS && steps <= MOST_STEPS)) continue;
    const detour = steps - differences(start, end).length; // as `difficulty` in puzzle/puzzle.py
    const miss = sizeMiss + (difficulty ? Math.abs(Math.min(Math.ceil(detour / 2), 2) - DIFFICULTIES.indexOf(difficulty)) : 0);
    if (miss < nearest.miss) nearest = { miss, start, end };
    if (!miss) break;
  }
  return { puzzle: { start: nearest.start, end: nearest.end }, exact: !nearest.miss };
}

async function firstPuzzle(words, orders) {
  for (const order of orders) {
    try {
      const [{ start, end }] = (await demand("generate", { ...order, words })).results;
      return { puzzle: { start, end, words }, order };
    } catch (error) {
      if (error.code !== "no-puzzle") throw error;
    }
  }
  throw new Refusal("no-puzzle", "these words make no puzzle: try any two of them, or another list");
}

/** The same from another list, whose words may make no pair with a point. */
export async function listPuzzle(words, { letters, difficulty, theme }) {
  const wanted = [theme ? { theme } : { related: true }, ...(theme ? [] : [{ steps: "3-9" }, { steps: "2-14" }])]
    .map((order) => ({ ...order, letters, difficulty }));
  const others = [...(theme ? [{ theme }] : []), ...(letters ? [{ letters, steps: "2-12" }] : []), ...ANY_SIZE];
  const { puzzle, order } = await firstPuzzle(words, [...wanted, ...others]);
  return { puzzle, exact: wanted.includes(order) || !(letters || difficulty || theme) };
}

/** Another list has no calendar, but it has a puzzle for each date. */
export async function datedPuzzle(words, date) {
  const { puzzle } = await firstPuzzle(words, [{}, ...ANY_SIZE].map((size) => ({ ...size, date })));
  return { ...puzzle, date };
}
