// The Solve form. It offers only the combinations that work, and says why it withholds the others.

import { METHODS, MOVES } from "../choices.js";
import { $, addOptions, control, element, fill, findAll } from "../dom.js";
import { explainGrid, setSlots, slots } from "./grid.js";

/** @import { Asked } from "../address.js" */

const TYPED = ["start", "end", "via", "bank", "avoid", "tiles"];
export const NAMES = [...TYPED, "slots", "moves", "method"];

const form = $("solver", HTMLFormElement);
const kind = control(form, "kind", RadioNodeList);
const method = control(form, "method", HTMLSelectElement);
const via = control(form, "via", HTMLInputElement);
const moves = MOVES.map(({ name, resizes }) =>
  element("input", { type: "checkbox", name: "moves", value: name, checked: name === "change", "data-resizes": resizes }));
const ticked = () => moves.filter((box) => box.checked).map((box) => box.value).join();

function limit() {
  for (const part of findAll(form, "[data-kind]", HTMLFieldSetElement)) {
    part.hidden = part.disabled = part.dataset.kind !== kind.value;
  }
  const linked = Boolean(via.value.trim());
  for (const option of method.options) {
    option.disabled = (linked && option.value !== "shortest") || (option.value === "greedy" && ticked() !== "change");
  }
  if (!method.value || method.selectedOptions[0].disabled) method.value = "shortest";
  via.disabled = method.value !== "shortest";
  const greedy = kind.value === "pair" && method.value === "greedy";
  $("solve-moves", HTMLFieldSetElement).disabled = greedy;
  fill($("solve-limits"), (linked || via.disabled) && "Only Shortest can pass through given words. ",
    (greedy || (!linked && ticked() !== "change")) && "Greedy can only change a letter.");
  explainGrid();
}

/** @param {Asked} asked */
export function fillForm(asked) {
  kind.value = asked.slots ? "grid" : "pair";
  for (const name of TYPED) control(form, name, HTMLInputElement).value = asked[name] ?? "";
  method.value = asked.method ?? "shortest";
  for (const box of moves) box.checked = (asked.moves ?? "change").split(",").includes(box.value);
  if (asked.slots) setSlots(asked.slots);
  if (["via", "avoid", "tiles", "moves", "method"].some((name) => asked[name])) $("solve-options", HTMLDetailsElement).open = true;
  limit();
}

/**
 * What the form asks, less the defaults; null if it allows no move.
 * @type {(fields: FormData) => Asked | null}
 */
export function readForm(fields) {
  if (!ticked()) return null;
  return {
    slots: kind.value === "grid" ? slots() : "",
    ...Object.fromEntries(TYPED.map((name) => [name, String(fields.get(name) ?? "").trim()])),
    moves: ticked() === "change" ? "" : ticked(),
    method: fields.get("method") === "shortest" ? "" : String(fields.get("method") ?? ""),
  };
}

addOptions(method, METHODS, {
  shortest: "Shortest", familiar: "Most familiar words", bfs: "Breadth-first", astar: "A*", greedy: "Greedy",
  longest: "Longest (takes up to 10 s)",
});
$("solve-moves").append(...MOVES.map(({ rule }, place) => element("label", { class: "tick" }, moves[place], rule)));
for (const event of ["input", "change"]) form.addEventListener(event, limit);
// Enter presses a form's first button, which is switched off while the grid is shown.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || kind.value !== "grid" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  form.requestSubmit();
});
limit();
