// The graphemes to tick, in teaching order. What a class has been taught is remembered.

import { $, element, fill } from "../dom.js";
import { isStrings, load, save } from "../storage.js";

const FIRST_TAUGHT = [..."satpinmdgoc"];

export function drawGraphemes(graphemes) {
  const ticked = load("graphemes", (saved) => isStrings(saved.names))?.names ?? FIRST_TAUGHT;
  const headings = [...new Set(graphemes.map(({ group }) => group))];
  fill($("graphemes"), headings.map((heading, number) =>
    element("details", { open: number === 0 },
      element("summary", {}, heading, " ", element("span")),
      element("div", { class: "chips", role: "group", "aria-label": heading },
        graphemes.filter(({ group }) => group === heading).map((grapheme) => chip(grapheme, ticked)),
        element("button", { type: "button", class: "link", click: tickAll }, "All or none")))));
  fill($("focuses"), graphemes.map(({ name, example }) => element("option", { value: name }, `as in ${example}`)));
}

const chip = ({ name, spelling, example }, ticked) =>
  element("label", {},
    element("input", { type: "checkbox", name: "graphemes", value: name, checked: ticked.includes(name) }),
    spelling.replace("_", "–"), " ", element("small", {}, example));

function tickAll({ target }) {
  const boxes = [...target.parentNode.querySelectorAll("input")];
  const all = boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = !all;
  boxes[0].dispatchEvent(new Event("change", { bubbles: true }));
}

export function countTicks() {
  for (const group of $("graphemes").children) {
    const count = group.querySelectorAll(":checked").length;
    fill(group.querySelector("summary span"), count > 0 && `${count} ticked`);
  }
}

$("graphemes").addEventListener("change", () =>
  save("graphemes", { names: [...$("graphemes").querySelectorAll(":checked")].map((box) => box.value) }));
