// Words as tiles.

import { classes, element } from "./dom.js";
import { capital } from "./wording.js";

/** @typedef {{ word: string, letters: string[], changed: number[] }} Row `changed` has the places that the last move altered. */

/** @type {(letter: string, place: number, kinds?: Record<string, unknown>) => HTMLElement} */
export function tile(letter, place, kinds) {
  const group = /\p{L}.*\p{L}/u.test(letter);
  const node = element("span", { class: classes({ tile: true, group, ...kinds }) }, capital(letter));
  node.style.setProperty("--place", String(place));
  return node;
}

/**
 * `toward` has the letters of the word to reach; those already in place are marked.
 * @param {Row} row
 * @param {{ step?: number, toward?: string[], [kind: string]: unknown }} options
 */
export function tileRow({ word, letters, changed }, { step = 0, toward = [], ...kinds }) {
  const tiles = letters.map((letter, place) =>
    tile(letter, place, { changed: changed.includes(place), placed: toward[place] === letter }));
  return element("li", { class: classes({ row: true, ...kinds }) },
    step > 0 && element("span", { class: "step", "aria-hidden": "true" }, step),
    element("span", { class: "tiles", dir: "auto", "aria-hidden": "true" }, tiles),
    element("span", { class: "unseen" }, word));
}

/** @type {(node: HTMLElement, sizes: number[]) => HTMLElement} */
export function fitLadder(node, sizes) {
  node.style.setProperty("--letters", String(Math.max(...sizes)));
  return node;
}

/**
 * A ladder as running text, for where tiles would take too much room.
 * @param {Row[]} rows
 */
export function flow(rows) {
  const words = rows.map(({ letters, changed }) =>
    element("bdi", {}, letters.map((letter, place) =>
      (changed.includes(place) ? element("mark", {}, letter) : letter))));
  return element("p", { class: "flow" }, words.map((word, number) => [number > 0 && "\u00a0→ ", word]));
}
