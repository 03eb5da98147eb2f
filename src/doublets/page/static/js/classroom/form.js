// The form that orders puzzles. What is typed in it is a draft, which reaches a sheet only through its two buttons.
// They get the puzzles first and store them after, so an order that fails leaves every sheet as it was.

import { explained } from "../api.js";
import { $, element, fill, findAll, latestOnly, onSubmit } from "../dom.js";
import { toast } from "../feedback.js";
import { chosenList, isChosen, listLine } from "../lists/chosen.js";
import { changedFields, formOf, readOrder, showFields, writeOrder } from "./fields.js";
import { keepsPuzzles, newPuzzles, revised } from "./generate.js";
import { languageName, listOf } from "./language.js";
import { change, draftOf, isBlank, lastUsed, newSheet, open, setDraft, sheet, titleOf } from "./sheets.js";

/** @import { Kind, Order, Sheet } from "./sheets.js" */

const radios = findAll($("kinds"), "input", HTMLInputElement);
const nextJob = latestOnly();

/** @type {Sheet | undefined} The sheet whose order the form was filled from. */
let drawn;

/** @param {HTMLInputElement} radio */
const kindOf = (radio) => /** @type {Kind} */ (radio.value);
const changes = () => changedFields(sheet.kind, sheet.order);

export function drawForm() {
  for (const radio of radios) formOf(kindOf(radio)).hidden = !(radio.checked = radio.value === sheet.kind);
  const isAnother = drawn?.id !== sheet.id;
  if (isAnother || JSON.stringify(drawn?.order) !== JSON.stringify(sheet.order)) {
    stopJob();
    writeOrder(sheet.kind, draftOf(sheet) ?? sheet.order);
  }
  drawn = sheet;
  $("order-make").setAttribute("form", formOf(sheet.kind).id);
  drawDraft();
  const { language } = listOf(sheet);
  fill($("classroom-list"), language
    ? `Words: ${languageName(language)} words that a child of eight to ten knows.`
    : [listLine(sheet.words), !isChosen(sheet.words) && ". A new sheet takes the chosen list."]);
  if (isAnother && isBlank()) run(changeSheet);
}

/** Say whether the form differs from the open sheet, and what changing that sheet would do. */
function drawDraft() {
  showFields(sheet.kind);
  const changed = changes();
  $("order-change").ariaDisabled = String(!changed.length && sheet.puzzles.length > 0);
  const effect = keepsPuzzles(changed) ? "keeps the puzzles that still belong, with your edits" : "replaces all of its puzzles";
  fill($("order-draft"), changed.length > 0 && sheet.puzzles.length > 0 && [
    `These settings are not on the sheet yet. Changing this sheet ${effect}. `,
    element("button", { class: "link", click: dropDraft }, "Show its own settings")]);
}

function dropDraft() {
  stopJob();
  setDraft(sheet, null);
  writeOrder(sheet.kind, sheet.order);
  drawDraft();
  $("order-make").focus();
}

/** @param {Kind} kind */
export function openKind(kind) {
  const last = lastUsed(kind);
  if (!last) {
    writeOrder(kind, { language: sheet?.order.language }); // the class is the same one
    showFields(kind);
  }
  open(last ?? newSheet({ kind, order: readOrder(kind), words: chosenList() }));
}

/** Drop the job that is running, if any, and give the signal for the next. */
function stopJob() {
  $("ordering").ariaBusy = null;
  for (const id of ["order-status", "order-fault"]) fill($(id));
  return nextJob();
}

/** @param {(order: Order, signal: AbortSignal) => Promise<void>} job */
async function run(job) {
  const signal = stopJob();
  $("ordering").ariaBusy = "true";
  fill($("order-status"), "Setting puzzles…");
  try {
    await job(readOrder(sheet.kind), signal);
    if (!signal.aborted) stopJob();
  } catch (error) {
    if (signal.aborted) return;
    stopJob();
    fill($("order-fault"), explained(error));
    $("order-fault").scrollIntoView({ block: "nearest" });
  }
}

/**
 * The draft that gave `order` is used up, but whatever was typed while the job ran goes on beside `next`.
 * @type {(order: Order, next: Sheet) => void}
 */
function passDraft(order, next) {
  setDraft(sheet, null);
  if (changedFields(sheet.kind, order).length) setDraft(next, readOrder(sheet.kind));
}

/** @type {(order: Order, signal: AbortSignal) => Promise<void>} */
async function makeSheet(order, signal) {
  if (isBlank()) return changeSheet(order, signal);
  const blank = newSheet({ kind: sheet.kind, order, words: chosenList() });
  const found = await newPuzzles(blank, signal);
  if (signal.aborted) return;
  passDraft(order, blank);
  toast(`“${titleOf(sheet)}” is kept under Your sheets.`, 4);
  open({ ...blank, ...found });
}

/** @type {(order: Order, signal: AbortSignal) => Promise<void>} */
async function changeSheet(order, signal) {
  const changed = changes();
  const words = isBlank() ? chosenList() : sheet.words;
  let before, found;
  do {
    before = sheet.puzzles;
    found = await revised({ ...sheet, words }, order, changed, signal);
    if (signal.aborted) return;
  } while (sheet.puzzles !== before); // an edit made while the job ran must not be lost
  passDraft(order, sheet);
  change({ order, words, ...found });
}

for (const radio of radios) {
  const form = formOf(kindOf(radio));
  radio.addEventListener("change", () => openKind(kindOf(radio)));
  form.addEventListener("input", () => {
    drawDraft();
    setDraft(sheet, changes().length ? readOrder(sheet.kind) : null);
  });
  onSubmit(form, () => run(makeSheet));
}
$("order-change").addEventListener("click", () => $("order-change").ariaDisabled === "true" || run(changeSheet));
