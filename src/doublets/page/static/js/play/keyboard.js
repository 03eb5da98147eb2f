// The touch keyboard, made of whatever letters the list uses.

import { $, element, fill } from "../dom.js";
import { capital } from "../wording.js";
import { erase, type } from "./entry.js";

const LAYOUTS = [
  ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  ["йцукенгшщзх", "фывапролджэ", "ячсмитьбю"],
  ["ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"],
].map((rows) => rows.map((row) => [...row]));
const ROW_KEYS = 10;

/** @type {string | undefined} */
let drawn;

/**
 * A familiar layout if the alphabet is mostly its letters, with any others in rows above.
 * @param {string[]} alphabet
 */
function rowsFor(alphabet) {
  const layout = LAYOUTS.find((rows) =>
    alphabet.filter((key) => rows.flat().includes(key)).length * 3 > alphabet.length);
  const others = alphabet.filter((key) => !layout?.flat().includes(key));
  const width = Math.ceil(others.length / Math.ceil((others.length + (layout ? 0 : 3)) / ROW_KEYS));
  const rows = [];
  while (others.length) rows.push(others.splice(0, width));
  return [...rows, ...(layout ?? [])];
}

// A real keyboard types in the field itself, so these stay out of the tab order and never take its focus.
/** @type {(label: string, click: () => void, attributes?: Record<string, string>) => HTMLElement} */
const key = (label, click, attributes = {}) =>
  element("button", { type: "button", tabindex: -1, click, mousedown: (event) => event.preventDefault(), ...attributes }, label);

/** @param {string} letter */
const letterKey = (letter) =>
  key(/\p{M}|\p{Cf}/u.test(letter) ? `◌${letter}` : letter === "ς" ? letter : capital(letter), () => type(letter));

/**
 * With no alphabet, as for Chinese, the device's own keyboard takes over.
 * @param {string[]} alphabet
 */
export function drawKeyboard(alphabet) {
  $("word").inputMode = alphabet.length ? "none" : "text";
  if (drawn === alphabet.join("")) return;
  drawn = alphabet.join("");
  const rows = alphabet.length ? rowsFor(alphabet).map((row) => row.map(letterKey)) : [[]];
  rows.at(-1)?.unshift(key("⌫", erase, { class: "big erase", "aria-label": "Delete" }));
  rows.at(-1)?.push(key("Enter", () => $("board", HTMLFormElement).requestSubmit(), { class: "big enter" }));
  fill($("keyboard"), rows.map((keys) => element("div", {}, keys)));
  $("keyboard").classList.toggle("tall", rows.length > 4);
}
