// A puzzle's progress: { played, hints, gaveUp }.

import { isStrings, load, prune, save } from "../storage.js";

const MOST_GAMES = 100;

export const NO_PROGRESS = { played: [], hints: 0, gaveUp: false };

export const keyOf = ({ start, via, end, words, moves, tiles, avoid }) =>
  `game:${[start, via, end, words, moves, tiles, avoid].join("|").toLowerCase()}`;

const sound = ({ played, hints }) =>
  isStrings(played) && played.length <= 200 && played.every((word) => word.length < 400) && Number.isInteger(hints);

export function loadProgress(puzzle) {
  const { played, hints, gaveUp } = load(keyOf(puzzle), sound) ?? NO_PROGRESS;
  return { played, hints, gaveUp: gaveUp === true };
}

export function saveProgress(puzzle, { played, hints, gaveUp }) {
  save(keyOf(puzzle), { played, hints, gaveUp });
  prune("game:", MOST_GAMES);
}
