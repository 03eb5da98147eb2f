// The row that is being typed: a real field, shown as tiles.

import { $, fill } from "../dom.js";
import { fitLadder, tile } from "../ladder.js";

const field = $("word");

let shape = { size: 4, spare: 0, widest: 4, groups: [], hinted: -1 };

/** For show alone: the server parts a word for itself once it is played. */
function lettersOf(text) {
  const letters = [];
  let rest = text.trim();
  while (rest) {
    const group = shape.groups.find((group) => rest.toLowerCase().startsWith(group));
    const letter = rest.slice(0, group?.length ?? rest.match(/^.[\p{M}\u200c\u200d]*/su)[0].length);
    letters.push(letter);
    rest = rest.slice(letter.length);
  }
  return letters;
}

function draw() {
  const typed = lettersOf(field.value);
  const caret = lettersOf(field.value.slice(0, field.selectionStart)).length;
  const count = Math.max(shape.size + shape.spare, typed.length);
  fill($("entry-tiles"), Array.from({ length: count }, (_, place) =>
    tile(typed[place] ?? "", place, {
      spare: place >= shape.size,
      caret: place === Math.min(caret, count - 1),
      hinted: place === shape.hinted,
    })));
  fitLadder($("board"), [shape.widest, count]);
}

function edited({ isComposing } = {}) {
  // Text that an input method is still composing may be longer than the word that it will become.
  const typed = lettersOf(field.value);
  // Where words grow, so may one that is typed before the server has answered the last move.
  if (!isComposing && !shape.spare && typed.length > shape.size) field.value = typed.slice(0, shape.size).join("");
  if ($("entry").classList.contains("slip")) fill($("remark"));
  markSlip(false);
  draw();
}

export function markSlip(slipped) {
  $("entry").classList.toggle("slip", slipped);
  field.ariaInvalid = slipped ? "true" : null;
}

export function shapeEntry(next, direction) {
  shape = { ...next, groups: [...next.groups].sort((a, b) => b.length - a.length) };
  $("entry-tiles").dir = field.dir = direction;
  draw();
}

export const typedWord = () => field.value.trim();

export function setTyped(text) {
  field.value = text;
  edited();
}

export const type = (text) => setTyped((field.value + text).normalize());

export const erase = () => setTyped([...field.value].slice(0, -1).join(""));

export const focusEntry = () => field.focus({ preventScroll: true });

field.addEventListener("input", edited);
field.addEventListener("compositionend", edited);
field.addEventListener("keyup", draw);
field.addEventListener("click", () => {
  field.setSelectionRange(field.value.length, field.value.length); // the unseen text is not where its tiles are
  draw();
});
