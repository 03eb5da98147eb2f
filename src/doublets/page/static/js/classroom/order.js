// The forms that say what puzzles a sheet has. They always show the open sheet's order, and changing one sets it anew.

import { demand } from "../api.js";
import { $, element, fill, onSubmit } from "../dom.js";
import { chosenList, isChosen, listLine } from "../lists/chosen.js";
import { toast } from "../telling.js";
import { countTicks, drawGraphemes } from "./graphemes.js";
import { begin, change, KINDS, lastUsed, open, sheet, titleOf } from "./state.js";

const FIRST_STAGE = 11; // the first few graphemes of a scheme make no chain
const formOf = (kind) => $(`order-${kind}`);
const controls = (form) => [...form.elements].filter((control) => control.name);
const option = (value, label = value) => element("option", { value }, label);
const { scheme, upto } = formOf("phonics").elements;

let schemes = [];
let drawn = null;
let isJustSet = false; // by leaving a box of words for the button, which then has no second sheet to make

export async function loadChoices() {
  const answers = await Promise.all(["themes", "graphemes", "schemes"].map((job) => demand(job, {})));
  const [themes, graphemes] = answers.map(({ results }) => results);
  schemes = answers[2].results;
  for (const kind of ["ladders", "lessons"]) fill(formOf(kind).elements.theme, themes.map(({ theme }) => option(theme)));
  drawGraphemes(graphemes);
  fill(scheme, schemes.map(({ name, label }) => option(name, label)));
  drawStages();
}

function drawStages() {
  const { steps } = schemes.find(({ name }) => name === scheme.value);
  fill(upto, [...new Set(steps.map(({ group }) => group))].map((label) =>
    element("optgroup", { label }, steps.filter(({ group }) => group === label).map((step) => option(step.upto, step.label)))));
  upto.selectedIndex = Math.min(FIRST_STAGE, steps.length - 1);
}

function read(form) {
  const order = {};
  for (const { name, type, value, checked } of controls(form)) {
    if (type === "checkbox") order[name] = [...(order[name] ?? []), ...(checked ? [value] : [])];
    else order[name] = value;
  }
  return order;
}

function write(form, order) {
  for (const control of controls(form)) {
    const value = order[control.name];
    if (control === upto) drawStages();
    if (control.type === "checkbox") {
      if (Array.isArray(value)) control.checked = value.includes(control.value);
    } else if (typeof value === "string" && (!control.options || [...control.options].some((each) => each.value === value))) {
      control.value = value;
    }
  }
}

/** An order with every field of its form, from one that may lack some or hold nonsense, as a file's may. */
export function fullOrder(kind, order) {
  write(formOf(kind), order);
  drawn = null;
  return read(formOf(kind));
}

export function drawOrder() {
  const form = formOf(sheet.kind);
  for (const radio of $("kinds").elements) {
    formOf(radio.value).hidden = !(radio.checked = radio.value === sheet.kind);
  }
  // Only when it differs, since an answer may arrive while the next words are being typed.
  if (drawn !== sheet.order) write(form, (drawn = sheet.order));
  for (const part of form.querySelectorAll("[data-for]")) {
    part.hidden = !part.dataset.for.split(" ").includes(form.elements.source.value);
  }
  countTicks();
  fill($("classroom-list"), listLine(sheet.words), !isChosen(sheet.words) && ". A new sheet takes the chosen list.");
}

export function openKind(kind) {
  if (lastUsed(kind)) open(lastUsed(kind));
  else begin({ kind, order: read(formOf(kind)), words: chosenList() });
}

/** New settings replace a sheet that is as it was set. One that has been worked on stays, and another is begun. */
function reorder({ fresh }) {
  const { kind, puzzles, worked, keep } = sheet;
  const order = (drawn = read(formOf(kind)));
  const changed = Object.keys(order).filter((name) => String(order[name]) !== String(sheet.order[name]));
  if (!fresh && !changed.length) return;
  const anew = { order, words: chosenList(), puzzles: null, keep: null, notes: [] };
  if (changed.length === 1 && ["count", "pairs"].includes(changed[0]) && !fresh) {
    change({ ...anew, words: sheet.words, keep: puzzles ?? keep });
  } else if (puzzles ? fresh || worked : worked && !fresh) {
    toast(`“${titleOf(sheet)}” is kept under Your sheets.`, 4);
    begin({ kind, ...anew });
  } else {
    change(fresh && worked ? { ...anew, words: sheet.words, keep } : anew);
  }
}

scheme.addEventListener("change", drawStages);
$("kinds").addEventListener("change", ({ target }) => openKind(target.value));
for (const kind of Object.keys(KINDS)) {
  formOf(kind).noValidate = true; // a bad number is refused as the rest are, where the sheet would be
  formOf(kind).addEventListener("change", ({ target }) => {
    isJustSet = target.matches("textarea");
    reorder({ fresh: false });
  });
  formOf(kind).addEventListener("focusout", ({ relatedTarget }) => (isJustSet &&= Boolean(relatedTarget?.matches("button.whole"))));
  onSubmit(formOf(kind), () => {
    reorder({ fresh: !isJustSet });
    isJustSet = false;
  });
}
