// A list's text in the editor, a part at a time, since a browser takes seconds to lay out 100,000 lines.

import { $, control, element, fill } from "../dom.js";

const PART = /(?:.*\n){1,1000}|.+/g;
const form = $("list-editor", HTMLFormElement);
const box = control(form, "text", HTMLTextAreaElement);
const chooser = control(form, "part", HTMLSelectElement);
const find = control(form, "find", HTMLInputElement);

let parts = [""];
let original = "";

/** @param {string} line */
const brief = (line) => line.slice(0, 14);

/** @param {string} text */
export function setText(text) {
  original = text.replace(/\r\n?|[\u2028\u2029]/g, "\n"); // as a text box would
  parts = original.match(PART) ?? [""];
  fill(chooser, parts.map((part, number) => {
    const lines = part.trim().split("\n");
    return element("option", { value: number }, `${brief(lines[0])} – ${brief(lines[lines.length - 1])}`);
  }));
  $("list-parts").hidden = parts.length === 1;
  find.value = "";
  show(0);
}

/** The whole text, or null if it is as it was. */
export function editedText() {
  /** @type {(part: string, number: number) => string} */
  const ended = (part, number) => (number < parts.length - 1 && /[^\n]$/.test(part) ? `${part}\n` : part);
  const text = parts.map(ended).join("");
  return text === original ? null : text;
}

/** @param {number} number */
function show(number) {
  chooser.selectedIndex = number;
  box.value = parts[number];
  box.scrollTop = 0;
}

function seek() {
  const word = find.value.trim().replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const whole = new RegExp(`(?<![\\p{L}\\p{M}])${word}(?![\\p{L}\\p{M}])`, "iu");
  const number = parts.findIndex((part) => whole.test(part));
  if (!word || number < 0) return fill($("list-found"), word && "It is not in this list.");
  show(number);
  const index = box.value.search(whole);
  box.focus();
  box.setSelectionRange(index, index + find.value.trim().length);
  /** @param {number} [end] */
  const lineAt = (end) => box.value.slice(0, end).split("\n").length;
  box.scrollTop = (box.scrollHeight * lineAt(index)) / lineAt() - box.clientHeight / 2;
}

box.addEventListener("input", () => (parts[chooser.selectedIndex] = box.value));
chooser.addEventListener("change", () => show(chooser.selectedIndex));
find.addEventListener("input", () => fill($("list-found")));
find.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault(); // which would save the list
  seek();
});
