// The fields of the three forms, read as an order and written from one.

import { demand } from "../api.js";
import { ACCENTS, DIFFICULTIES } from "../choices.js";
import { $, addOptions, control, element, fill, findAll } from "../dom.js";
import { drawGraphemes, listTicks } from "./graphemes.js";

/** @import { Answer } from "../api.js" */
/** @import { Kind, Order } from "./sheets.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

const FIRST_STEP = 9; // among a scheme's steps that give a chain, one with plenty of words

/** @param {Kind} kind */
export const formOf = (kind) => $(`order-${kind}`, HTMLFormElement);
/** @param {Kind} kind */
const fieldsOf = (kind) => /** @type {Field[]} */ (findAll(formOf(kind), "[name]"));
/**
 * @param {Field} field
 * @returns {field is HTMLInputElement & { type: "checkbox" }}
 */
const isTick = (field) => field.type === "checkbox";
/** @type {(value: string, label?: string) => HTMLOptionElement} */
const option = (value, label = value) => element("option", { value }, label);
const [scheme, upto] = ["scheme", "upto"].map((name) => control(formOf("phonics"), name, HTMLSelectElement));

/** @type {Answer<"schemes">["results"]} */
let schemes = [];

export async function loadChoices() {
  const [themes, graphemes, known] = await Promise.all([demand("themes", {}), demand("graphemes", {}), demand("schemes", {})]);
  schemes = known.results;
  for (const select of findAll($("ordering"), "[name=theme]")) fill(select, themes.results.map(({ theme }) => option(theme)));
  drawGraphemes(graphemes.results);
  fill(scheme, schemes.map(({ name, label }) => option(name, label)));
  drawSteps();
}

/** @param {string} [held] A sheet's own step, which is shown even if it gives no chain. */
function drawSteps(held) {
  const steps = schemes[scheme.selectedIndex].steps.filter((step) => step.has_chain || step.upto === held);
  fill(upto, [...new Set(steps.map(({ group }) => group))].map((label) =>
    element("optgroup", { label }, steps.filter(({ group }) => group === label).map((step) => option(step.upto, step.label)))));
  upto.selectedIndex = Math.min(FIRST_STEP, steps.length - 1);
}

/** @param {Kind} kind */
export function readOrder(kind) {
  /** @type {Order} */
  const order = {};
  for (const field of fieldsOf(kind)) {
    const { name, value } = field;
    order[name] = isTick(field) ? [...(order[name] ?? []), ...(field.checked ? [value] : [])] : value;
  }
  return order;
}

/**
 * A field that `order` lacks, or holds nonsense for, takes its default, so that nothing lingers from another sheet.
 * @type {(kind: Kind, order: Order) => void}
 */
export function writeOrder(kind, order) {
  formOf(kind).reset();
  for (const field of fieldsOf(kind)) {
    const value = order[field.name];
    if (field === upto) drawSteps(value);
    if (isTick(field)) {
      if (Array.isArray(value)) field.checked = value.includes(field.value);
    } else if (typeof value === "string") {
      if (!("options" in field) || [...field.options].some((each) => each.value === value)) field.value = value;
    }
  }
}

/**
 * An order with every field of its form, from one that may lack some, as a file's may. The form is left as it was.
 * @type {(kind: Kind, order: Order) => Order}
 */
export function fullOrder(kind, order) {
  const shown = readOrder(kind);
  writeOrder(kind, order);
  const full = readOrder(kind);
  writeOrder(kind, shown);
  return full;
}

/**
 * Show the fields that go with the form's first choice. The others have no effect.
 * @param {Kind} kind
 */
export function showFields(kind) {
  const source = control(formOf(kind), "source", HTMLSelectElement).value;
  for (const part of findAll(formOf(kind), "[data-for]")) part.hidden = !part.dataset.for?.split(" ").includes(source);
  listTicks();
}

/**
 * The names of the fields on show that differ from `order`.
 * @type {(kind: Kind, order: Order) => string[]}
 */
export function changedFields(kind, order) {
  const now = readOrder(kind);
  const shown = new Set(fieldsOf(kind).filter((field) => !field.closest("[data-for][hidden]")).map(({ name }) => name));
  return [...shown].filter((name) => name in order && String(now[name]) !== String(order[name]));
}

addOptions(control(formOf("ladders"), "difficulty", HTMLSelectElement), DIFFICULTIES, { easy: "Easy", medium: "Medium", hard: "Hard" });
addOptions(control(formOf("phonics"), "accent", HTMLSelectElement), ACCENTS, { us: "American", uk: "British" });
scheme.addEventListener("input", () => drawSteps());
