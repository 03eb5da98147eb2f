// The grid that a printed puzzle is typed into: numbered rows, with a box for each letter.

import { $, control, element, fill, findAll } from "../dom.js";
import { items } from "./advice.js";

const UNKNOWN = /^[?._\s]$/;
const form = $("solver", HTMLFormElement);
const [height, width, tiles, bank] = ["height", "width", "tiles", "bank"].map((name) => control(form, name, HTMLInputElement));
const grid = $("solve-slots");

/** @type {string[][]} By row and box. It keeps what a smaller grid hides, in case the grid grows again. */
let typed = [];
/** Whether the user chose the number of rows, which the words to use then leave alone. */
let heightChosen = false;

const groups = () => tiles.value.toLowerCase().split(/[\s,]+/).filter(Boolean).sort((a, b) => b.length - a.length);
const resizes = () => form.querySelector("[data-resizes]:checked") !== null;
/** @type {(row: number, place: number) => HTMLInputElement | undefined} */
const boxAt = (row, place) => grid.children[row]?.getElementsByTagName("input")[place];

/**
 * Letters, each with its accents, and the letter groups that count as one.
 * @param {string} text
 */
function split(text) {
  const parts = [];
  for (let rest = text; rest; rest = rest.slice(parts[parts.length - 1].length)) {
    parts.push(groups().find((group) => rest.toLowerCase().startsWith(group)) ?? rest.split(/(?!\p{M})/u)[0]);
  }
  return parts;
}

/**
 * Spread what was typed or pasted over the boxes from this one on, and move to the next.
 * @type {(row: number, place: number) => void}
 */
function spread(row, place) {
  const parts = split(boxAt(row, place)?.value.replace(/(?<=\S)\s+/g, "") ?? "");
  /** @type {(offset: number) => [number, number]} */
  const at = (offset) => [row + Math.floor((place + offset) / width.valueAsNumber), (place + offset) % width.valueAsNumber];
  for (const [offset, part] of (parts.length ? parts : [""]).entries()) {
    const [down, across] = at(offset);
    const box = boxAt(down, across);
    if (box) box.value = typed[down][across] = part.trim();
  }
  const last = parts.at(-1)?.toLowerCase();
  const unfinished = last !== undefined && groups().some((group) => group !== last && group.startsWith(last));
  const next = boxAt(...at(parts.length - Number(unfinished)));
  next?.focus();
  if (unfinished) next?.setSelectionRange(next.value.length, next.value.length);
  else next?.select();
}

/** @type {(event: KeyboardEvent, row: number, place: number) => void} */
function move(event, row, place) {
  const back = place ? boxAt(row, place - 1) : boxAt(row - 1, width.valueAsNumber - 1);
  const to = {
    ArrowUp: boxAt(row - 1, place), ArrowDown: boxAt(row + 1, place), ArrowLeft: back, ArrowRight: boxAt(row, place + 1),
    Backspace: !boxAt(row, place)?.value && back,
  }[event.key];
  if (!to) return;
  if (event.key !== "Backspace") event.preventDefault(); // which goes on to clear the box before
  to.focus();
}

/** @type {(row: number, place: number) => HTMLElement} */
function box(row, place) {
  return element("input", {
    value: typed[row][place], autocapitalize: "none", autocorrect: "off", spellcheck: "false",
    "aria-label": `Row ${row + 1}, letter ${place + 1}`,
    input: (event) => event.isComposing || spread(row, place),
    compositionend: () => spread(row, place),
    keydown: (event) => move(event, row, place),
    focus: (event) => event.target.select(),
  });
}

function draw() {
  if (!height.validity.valid || !width.validity.valid) return;
  fill(grid, Array.from({ length: height.valueAsNumber }, (_, row) => {
    typed[row] ??= [];
    return element("li", {}, Array.from({ length: width.valueAsNumber }, (_, place) => box(row, place)));
  }));
  grid.style.setProperty("--letters", width.value);
}

export function explainGrid() {
  fill($("solve-grid-help"), "Type the letters that are given, and leave the other boxes empty. If you have only the words, just list them below.",
    resizes() && " As words may differ in size, each ends at its last letter: type ? for an unknown one.");
}

const bankSizes = () => items(bank.value).map((word) => split(word).length);

/** @param {string} slots */
export function setSlots(slots) {
  const rows = items(slots).map((slot) => (slot === "_" ? [] : split(slot)));
  typed = rows.map((row) => row.map((part) => (UNKNOWN.test(part) ? (resizes() ? "?" : "") : part)));
  height.valueAsNumber = Math.max(2, rows.length);
  heightChosen = rows.length !== bankSizes().length;
  const widest = Math.max(...rows.map((row) => row.length), 0) || Math.max(...bankSizes(), 0);
  if (widest) width.valueAsNumber = resizes() ? Math.max(widest, Number(width.value)) : widest;
  draw();
}

export function clearGrid() {
  typed = [];
  heightChosen = false;
  for (const size of [height, width]) size.value = size.defaultValue;
  draw();
  boxAt(0, 0)?.focus();
}

/** The rows as `fill` takes them. An empty grid gets its letters from the words to use, and a row for each. */
export function slots() {
  const rows = [...grid.children].map((row) => findAll(row, "input", HTMLInputElement).map((each) => each.value));
  const blank = rows.every((row) => !row.join("")); // then only the first row can tell the size
  const words = bankSizes().length;
  if (blank && words) return Array(heightChosen || words === 1 ? Math.max(rows.length, words) : words).fill("_").join();
  return rows.map((row, number) => {
    const kept = resizes() ? row.slice(0, row.findLastIndex(Boolean) + 1) : row;
    if (!row.join("") && (number || !blank || resizes())) return "_";
    return kept.map((part) => (!part || UNKNOWN.test(part) ? "." : part)).join("");
  }).join();
}

/**
 * Pick out the row that is at fault, counted from 1.
 * @param {number | null} [slot]
 */
export function markSlot(slot) {
  for (const [number, row] of [...grid.children].entries()) {
    row.classList.toggle("unmet", number + 1 === slot);
    for (const each of findAll(row, "input")) each.ariaInvalid = number + 1 === slot ? "true" : null;
  }
}

for (const size of [height, width]) size.addEventListener("input", draw);
height.addEventListener("input", () => (heightChosen = true));
draw();
