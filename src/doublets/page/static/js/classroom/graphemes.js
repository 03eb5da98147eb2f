// The graphemes to tick, in teaching order. What a class has been taught is remembered.

import { $, element, fill } from "../dom.js";
import { send } from "../http.js";
import { isStrings, load, save } from "../storage.js";

const FIRST_TAUGHT = [..."satpinmdgoc"];
const focus = $("order").elements.focus;

export const taught = () => [...$("graphemes").querySelectorAll(":checked")].map((box) => box.value);

export async function drawGraphemes() {
  const { results } = await (await send("graphemes")).json();
  const ticked = load("graphemes", (saved) => isStrings(saved.names))?.names ?? FIRST_TAUGHT;
  const headings = [...new Set(results.map(({ group }) => group))];
  fill($("graphemes"), headings.map((heading, number) =>
    element("details", { open: number === 0 },
      element("summary", {}, heading, " ", element("span")),
      element("div", { class: "chips", role: "group", "aria-label": heading },
        results.filter(({ group }) => group === heading).map((grapheme) => chip(grapheme, ticked)),
        element("button", { type: "button", class: "link", click: tickAll }, "All or none")))));
  fill(focus, element("option", { value: "" }, "Nothing"),
    results.map(({ name, spelling, example }) => element("option", { value: name }, `${spelling} (${example})`)));
  drawCounts();
}

const chip = ({ name, spelling, example }, ticked) =>
  element("label", {},
    element("input", { type: "checkbox", value: name, checked: ticked.includes(name) }),
    spelling.replace("_", "–"), " ", element("small", {}, example));

function tickAll({ target }) {
  const boxes = [...target.parentNode.querySelectorAll("input")];
  const all = boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = !all;
  changed();
}

function drawCounts() {
  for (const group of $("graphemes").children) {
    const count = group.querySelectorAll(":checked").length;
    fill(group.querySelector("summary span"), count > 0 && `${count} ticked`);
  }
}

function changed() {
  drawCounts();
  save("graphemes", { names: taught() });
}

$("graphemes").addEventListener("change", changed);
