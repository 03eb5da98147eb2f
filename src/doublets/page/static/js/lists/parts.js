// A list's text in the editor, a part at a time, since a browser takes seconds to lay out 100,000 lines.

import { $, element, fill } from "../dom.js";

const PART = /(?:.*\n){1,1000}|.+/g;
const { text: box, part: chooser, find } = $("list-editor").elements;

let parts = [""];
let original = "";

const brief = (line) => line.slice(0, 14);

export function setText(text) {
  original = text.replace(/\r\n?|[\u2028\u2029]/g, "\n"); // as a text box would
  parts = original.match(PART) ?? [""];
  fill(chooser, parts.map((part, number) => {
    const lines = part.trim().split("\n");
    return element("option", { value: number }, `${brief(lines[0])} – ${brief(lines.at(-1))}`);
  }));
  $("list-parts").hidden = parts.length === 1;
  find.value = "";
  show(0);
}

/** The whole text, or null if it is as it was. */
export function editedText() {
  const ended = (part, number) => (number < parts.length - 1 && /[^\n]$/.test(part) ? `${part}\n` : part);
  const text = parts.map(ended).join("");
  return text === original ? null : text;
}

function show(number) {
  chooser.value = number;
  box.value = parts[number];
  box.scrollTop = 0;
}

function seek() {
  const word = find.value.trim().replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const whole = new RegExp(`(?<![\\p{L}\\p{M}])${word}(?![\\p{L}\\p{M}])`, "iu");
  const number = parts.findIndex((part) => whole.test(part));
  if (!word || number < 0) return fill($("list-found"), word && "It is not in this list.");
  show(number);
  const { index, 0: found } = whole.exec(box.value);
  box.focus();
  box.setSelectionRange(index, index + found.length);
  const lineAt = (end) => box.value.slice(0, end).split("\n").length;
  box.scrollTop = (box.scrollHeight * lineAt(index)) / lineAt() - box.clientHeight / 2;
}

box.addEventListener("input", () => (parts[chooser.value] = box.value));
chooser.addEventListener("change", () => show(chooser.value));
find.addEventListener("input", () => fill($("list-found")));
find.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault(); // which would save the list
  seek();
});
