// The row that is being typed: a real field, shown as tiles.

import { $, fill } from "../dom.js";
import { fitLadder, tile } from "../ladder.js";

const field = $("word", HTMLInputElement);

const MOST_EXTRA = 5; // tiles past the word's size; any more would be too small to read

/** @type {{ size: number, spare: number, widest: number, groups: string[], hinted: number }} `groups` are tiles of several letters. */
let shape = { size: 4, spare: 0, widest: 4, groups: [], hinted: -1 };

/**
 * The tiles that show `text` as it is typed. The referee parts a word for itself once it is played.
 * @param {string} text
 */
export function lettersOf(text) {
  const letters = [];
  let rest = text.trim();
  while (rest) {
    const group = shape.groups.find((group) => rest.toLowerCase().startsWith(group));
    const letter = rest.slice(0, group?.length ?? rest.match(/^.[\p{M}\u200c\u200d]*/su)?.[0].length);
    letters.push(letter);
    rest = rest.slice(letter.length);
  }
  return letters;
}

function draw() {
  const typed = lettersOf(field.value);
  const caret = lettersOf(field.value.slice(0, field.selectionStart ?? 0)).length;
  const room = shape.size + shape.spare;
  const count = Math.max(room, Math.min(typed.length, room + MOST_EXTRA));
  if (typed.length > count) typed[count - 1] = "…";
  fill($("entry-tiles"), Array.from({ length: count }, (_, place) =>
    tile(typed[place] ?? "", place, {
      spare: place >= shape.size,
      extra: place >= room,
      caret: place === Math.min(caret, count - 1),
      hinted: place === shape.hinted,
    })));
  fitLadder($("board"), [shape.widest, count]);
}

const slipped = () => $("entry").classList.contains("slip");

function edited() {
  if (slipped()) fill($("remark"));
  markSlip(false);
  draw();
}

/** A word that was refused stays in view. A new letter replaces it, and Backspace mends it. */
function startAfresh() {
  if (slipped()) field.value = "";
}

/** @param {boolean} wrong */
export function markSlip(wrong) {
  $("entry").classList.toggle("slip", wrong);
  field.setAttribute("aria-invalid", String(wrong));
}

/** @type {(next: typeof shape, direction: string) => void} */
export function shapeEntry(next, direction) {
  shape = { ...next, groups: [...next.groups].sort((a, b) => b.length - a.length) };
  $("entry-tiles").dir = field.dir = direction;
  draw();
}

export const typedWord = () => field.value.trim();

/** @param {string} text */
export function setTyped(text) {
  field.value = text;
  edited();
}

/** @param {string} text */
export function type(text) {
  startAfresh();
  setTyped((field.value + text).normalize());
}

export const erase = () => setTyped([...field.value].slice(0, -1).join(""));

export const focusEntry = () => field.focus({ preventScroll: true });

field.addEventListener("beforeinput", ({ inputType }) => /^insert(Text|FromPaste)/.test(inputType) && startAfresh());
field.addEventListener("compositionstart", startAfresh);
field.addEventListener("input", edited);
field.addEventListener("keyup", draw);
field.addEventListener("click", () => {
  field.setSelectionRange(field.value.length, field.value.length); // the unseen text is not where its tiles are
  draw();
});
