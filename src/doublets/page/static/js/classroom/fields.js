// The fields of the three forms, read as an order and written from one.

import { demand } from "../api.js";
import { ACCENTS, DIFFICULTIES, SHEET_TITLES } from "../choices.js";
import { $, addOptions, control, element, fill, findAll } from "../dom.js";
import { drawGraphemes, listTicks } from "./graphemes.js";
import { languageName } from "./language.js";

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
  for (const select of findAll($("ordering"), "[name=language]", HTMLSelectElement)) {
    fill(select, select.options[0], Object.keys(SHEET_TITLES).map((code) => option(code, languageName(code))));
  }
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
  showFields(kind);
  const full = readOrder(kind);
  writeOrder(kind, shown);
  showFields(kind);
  return full;
}

/**
 * Show the fields that go with the form's source. The others have no effect. Related words and themes are English.
 * @param {Kind} kind
 */
export function showFields(kind) {
  const sources = control(formOf(kind), "source", HTMLSelectElement);
  const isEnglish = String(!readOrder(kind).language);
  for (const each of sources.options) each.hidden = each.disabled = (each.dataset.english ?? isEnglish) !== isEnglish;
  if (sources.selectedOptions[0].disabled) sources.selectedIndex = [...sources.options].findIndex((each) => !each.disabled);
  const source = sources.value;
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
  /** @type {Order} */
  const held = { language: "", ...order }; // a sheet from before there were languages
  return [...shown].filter((name) => name in held && String(now[name]) !== String(held[name]));
}

addOptions(control(formOf("ladders"), "difficulty", HTMLSelectElement), DIFFICULTIES, { easy: "Easy", medium: "Medium", hard: "Hard" });
addOptions(control(formOf("phonics"), "accent", HTMLSelectElement), ACCENTS, { us: "American", uk: "British" });
scheme.addEventListener("input", () => drawSteps());
