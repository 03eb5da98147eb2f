// The open sheet's puzzles, each to swap, edit or remove.

import { explained } from "../api.js";
import { $, element, fill, find } from "../dom.js";
import { speak } from "../feedback.js";
import { editor } from "./editor.js";
import { replacements } from "./generate.js";
import { writtenLadder } from "./language.js";
import { can, change, sheet, travel } from "./sheets.js";
import { spellingsLine } from "./spellings.js";

/** @import { Puzzle, Sheet } from "./sheets.js" */

const list = $("sheet-puzzles");
const MOST_SWAPPED = 200;
const NONE = -1; // as the number of the puzzle that is open for editing

/** @type {Sheet | undefined} The sheet that the list shows. */
let drawn;
/** @type {ReturnType<typeof editor> & { number: number } | null} */
let editing = null;
let swaps = Promise.resolve(); // one at a time, so that two cannot bring the same puzzle

/** @param {Puzzle} puzzle */
function named(puzzle) {
  const words = writtenLadder(puzzle);
  return puzzle.scramble ? `the scramble of ${words[1]}` : `${words[0]} to ${words.at(-1)}`;
}

/** @type {(number: number, name: string) => void} */
function focusOn(number, name) {
  const button = list.children[number]?.querySelector(`[name=${name}]`);
  (button instanceof HTMLElement ? button : $("sheet-undo")).focus();
}

/** @param {Puzzle} puzzle */
function summary(puzzle) {
  const { harder, scramble } = puzzle;
  const words = writtenLadder(puzzle);
  return [
    element("p", { dir: "auto" }, scramble && "Scramble: ", element("b", {}, words[0]), " to ", element("b", {}, words.at(-1))),
    element("p", { class: "small", dir: "auto" }, words.slice(1, -1).join(", ")),
    harder && harder.length > 0 && element("p", { class: "small" }, `Check that the class knows: ${harder.join(", ")}`)];
}

/** @type {(puzzle: Puzzle, number: number) => HTMLElement} */
function item(puzzle, number) {
  const isOpen = number === editing?.number;
  const swappable = sheet.order.source !== "pairs";
  return element("li", {},
    element("div", { class: "entry" },
      element("div", {}, summary(puzzle)),
      swappable && element("button", { name: "swap", "aria-label": `Swap ${named(puzzle)}`, click: () => swapSoon(number) }, "Swap"),
      element("button", {
        name: "edit", "aria-label": `Edit ${named(puzzle)}`, "aria-expanded": String(isOpen), click: () => edit(isOpen ? NONE : number, number),
      }, "Edit")),
    element("div", { class: "notice", role: "alert" }),
    isOpen && editing?.node);
}

/** @param {number} number The puzzle to open for editing. */
function redraw(number) {
  const exists = sheet.puzzles[number];
  editing = exists ? { number, ...editor(number, { done: () => edit(NONE, number), remove: () => remove(number) }) } : null;
  fill(list, sheet.puzzles.map(item));
}

/**
 * @param {number} number The puzzle to open for editing.
 * @param {number} button The puzzle whose Edit button takes the focus.
 */
function edit(number, button) {
  redraw(number);
  editing?.update();
  focusOn(button, "edit");
}

/** @param {boolean} typing */
export function drawPuzzles(typing) {
  $("sheet-undo").ariaDisabled = String(!can("past"));
  $("sheet-redo").ariaDisabled = String(!can("future"));
  fill($("sheet-spellings"), spellingsLine(sheet));
  for (const notice of list.querySelectorAll(":scope > li > .notice")) fill(notice);
  if (drawn?.puzzles === sheet.puzzles) return;
  if (typing) {
    sheet.puzzles.forEach((puzzle, number) => fill(find(list.children[number], ".entry div"), summary(puzzle)));
  } else {
    const row = [...list.children].findIndex((each) => each.contains(document.activeElement));
    const name = document.activeElement?.getAttribute("name");
    const unchecked = sheet.puzzles.findIndex(({ typed }) => typed);
    redraw(unchecked >= 0 ? unchecked : editing && drawn?.id === sheet.id ? editing.number : NONE);
    if (row >= 0) focusOn(row, name || "edit"); // or Ctrl-Z would lose a keyboard user's place
  }
  drawn = sheet;
}

/** Show in the editor what the jobs have said of the sheet. */
export const updateEditor = () => editing?.update();

/** @type {(number: number, others: Puzzle[]) => void} */
function replace(number, others) {
  const { puzzles, swapped = [] } = sheet;
  editing = null;
  change({
    puzzles: puzzles.toSpliced(number, 1, ...others),
    swapped: [{ ladder: puzzles[number].ladder }, ...swapped].slice(0, MOST_SWAPPED),
    worked: true,
  });
}

/** @param {number} number */
function remove(number) {
  speak(`${named(sheet.puzzles[number])} is removed.`);
  replace(number, []);
  focusOn(Math.min(number, sheet.puzzles.length - 1), "edit");
}

/** @param {number} number */
function swapSoon(number) {
  const puzzle = sheet.puzzles[number];
  list.children[number].ariaBusy = "true";
  swaps = swaps.then(() => swap(puzzle));
}

/** @param {Puzzle} puzzle */
async function swap(puzzle) {
  // The sheet may change while the job runs. If the puzzle has gone from it, so has the need.
  const place = () => sheet.puzzles.indexOf(puzzle);
  if (place() < 0) return;
  try {
    const others = await replacements(sheet, puzzle);
    const number = place();
    if (number < 0) return;
    replace(number, others);
    speak(`Puzzle ${number + 1} is now ${others.map(named).join(", then ")}.`);
  } catch (error) {
    const row = list.children[place()];
    if (!row) return;
    row.ariaBusy = null;
    fill(find(row, ".notice"), "It was not swapped. ", explained(error));
    find(row, ".notice").scrollIntoView({ block: "nearest" });
  }
}

$("sheet-undo").addEventListener("click", () => travel("past"));
$("sheet-redo").addEventListener("click", () => travel("future"));
addEventListener("keydown", (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  // A text field has an undo of its own.
  const isInText = document.activeElement?.matches("textarea, input:read-write");
  if (!isUndo || isInText || $("tab-classroom").hidden || !sheet) return;
  event.preventDefault();
  travel(event.shiftKey ? "future" : "past");
});
