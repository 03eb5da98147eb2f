// The graphemes to tick, in teaching order. What a class has been taught is remembered.

import { $, element, fill, find, findAll } from "../dom.js";
import { isStrings, load, save } from "../storage.js";

/** @typedef {import("../api.js").Answer<"graphemes">["results"][number]} Grapheme */

const FIRST_TAUGHT = [..."satpinmdgoc"];

/** @param {Element} within */
const ticked = (within) => findAll(within, ":checked", HTMLInputElement);

/** @param {Grapheme[]} graphemes */
export function drawGraphemes(graphemes) {
  const taught = load("graphemes", (saved) => isStrings(saved.names))?.names ?? FIRST_TAUGHT;
  const headings = [...new Set(graphemes.map(({ group }) => group))];
  fill($("graphemes"), headings.map((heading, number) => {
    /** @type {HTMLElement} */
    const chips = element("div", { class: "chips", role: "group", "aria-label": heading },
      graphemes.filter(({ group }) => group === heading).map((grapheme) => chip(grapheme, taught)),
      element("button", { type: "button", class: "link", click: () => tickAll(chips) }, "All or none"));
    return element("details", { open: number === 0 }, element("summary", {}, heading, " ", element("span")), chips);
  }));
  fill($("focuses"), graphemes.map(({ name, example }) => element("option", { value: name }, `as in ${example}`)));
}

/** @type {(grapheme: Grapheme, taught: string[]) => HTMLElement} */
const chip = ({ name, spelling, example }, taught) =>
  element("label", {},
    element("input", { type: "checkbox", name: "graphemes", value: name, checked: taught.includes(name) }),
    spelling.replace("_", "–"), " ", element("small", {}, example));

/** @param {Element} chips */
function tickAll(chips) {
  const boxes = findAll(chips, "input", HTMLInputElement);
  const all = boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = !all;
  boxes[0].dispatchEvent(new Event("input", { bubbles: true }));
}

/** A group that is folded names its ticks, since they shape the sheet all the same. */
export function listTicks() {
  for (const group of $("graphemes").children) {
    fill(find(group, "summary span"), ticked(group).map((box) => box.nextSibling?.textContent).join(" "));
  }
}

$("graphemes").addEventListener("input", () => save("graphemes", { names: ticked($("graphemes")).map((box) => box.value) }));
