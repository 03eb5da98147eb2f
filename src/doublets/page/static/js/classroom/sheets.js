// The teacher's sheets, and the one that is open. All that the tab shows or prints is drawn from `sheet`.
// Start here; then form.js asks generate.js for puzzles, and preview.js prints them.
//
// A sheet is never altered, only replaced, so Undo is a list of earlier ones.

import { SHEET_TITLES } from "../choices.js";
import * as database from "../database.js";
import { currentName } from "../lists/own.js";
import { storageName } from "../site.js";
import { forget as forgetKey, isStrings, load, save, watch } from "../storage.js";

/** @import { SavedRecord } from "../routes.js" */
/** @typedef {keyof typeof KINDS} Kind */
/**
 * A record, and what only this page keeps: words that were `typed` and have not passed the check, and the
 * record that its line of the teacher's own pairs gave, as JSON.
 * @typedef {SavedRecord & { ladder: string[], typed?: string[], origin?: string }} Puzzle
 */
/** @typedef {Record<string, any>} Order The fields of a kind's form, by name: text, or for tick boxes a list. */
/** @typedef {{ title: string, paper: typeof import("../choices.js").PAPERS[number], shade: boolean, word_bank: boolean, clues: boolean }} Look */
/**
 * These are stored, in the format that docs/architecture.md gives.
 * @typedef {object} Sheet
 * @property {string} id
 * @property {number} made
 * @property {Kind} kind
 * @property {string} [words]
 * @property {Order} order
 * @property {Look} look
 * @property {Puzzle[]} puzzles
 * @property {{ ladder: string[] }[]} [swapped]
 * @property {string[]} [notes]
 * @property {boolean} [worked]
 * @property {boolean} [refit]
 */
/** @typedef {{ sheet: Sheet, past: Sheet[], future: Sheet[] }} History */

export const KINDS = { ladders: "Word ladders", lessons: "Word ladder lesson", phonics: "Word chains" };
const STORE = "sheets";
const MOST_UNDONE = 30;
const LETTER_REGIONS = /-(US|CA|MX|PH|PR|CL|CO|CR|VE)\b/;

/** @type {Map<string, History>} By id, with the one used last at the end. */
const histories = new Map();
/** @type {((typing: boolean) => void)[]} */
const listeners = [];
/** @type {Element | null} */
let lastField = null;
/** @type {Set<string>} The sheets that have changed since they were written. */
const unstored = new Set();
let isStoring = false;
const windows = new BroadcastChannel(`${storageName}:sheets`); // it carries the id of each sheet that is written or deleted

/** @type {Sheet} The tab shows nothing until one is open. */
export let sheet;
export let isKept = true; // false if the browser would not store the last change

const allSheets = () => [...histories.values()].map((history) => history.sheet);
const openHistory = () => /** @type {History} */ (histories.get(sheet.id));

/** Newest first. */
export const sheets = () => allSheets().sort((a, b) => b.made - a.made);
/** @param {Kind} kind */
export const lastUsed = (kind) => allSheets().findLast((each) => each.kind === kind);
/** @type {(sheet: Sheet) => string} The title of a sheet that has been given none, in its language. */
export const usualTitle = ({ kind, puzzles }) => new Map(Object.entries(SHEET_TITLES)).get(puzzles[0]?.language ?? "") ?? KINDS[kind];
/** @param {Sheet} sheet */
export const titleOf = (sheet) => sheet.look.title.trim() || usualTitle(sheet);

/** Whether the open sheet has never had puzzles. */
export const isBlank = () => !sheet.puzzles.length && !openHistory().past.some(({ puzzles }) => puzzles.length);

/**
 * A listener is told whether the change came from typing, so that it leaves the field alone.
 * @param {(typing: boolean) => void} listener
 */
export const onChange = (listener) => listeners.push(listener);
const announce = (typing = false) => listeners.forEach((listener) => listener(typing));

/**
 * The sheet in something that was stored, or none if that is damaged. One that was stored while its
 * puzzles were being set has null for them, and those that were to stay in `keep`.
 * @type {(stored: any) => Sheet[]}
 */
function readSheet(stored) {
  const { keep, ...fields } = stored ?? {};
  const puzzles = fields.puzzles === null ? keep ?? [] : fields.puzzles;
  const isSound = Object.hasOwn(KINDS, fields.kind) && fields.order instanceof Object && typeof fields.look?.title === "string" &&
    Array.isArray(puzzles) && puzzles.every((puzzle) => isStrings(puzzle?.ladder));
  return isSound ? [{ ...fields, puzzles }] : [];
}

/** @param {database.Entry | null} stored */
function adopt(stored) {
  const [found] = readSheet(stored?.sheet);
  if (!found) return;
  const past = Array.isArray(stored?.past) ? stored.past.flatMap(readSheet) : [];
  // A sheet that was named on an earlier visit is finished work, even if it was never printed.
  histories.set(found.id, { sheet: { ...found, worked: found.worked || found.look.title !== "" }, past, future: [] });
}

/**
 * Read what the browser holds, and give the sheet that was open last.
 * @returns {Promise<Sheet | undefined>}
 */
export async function restore() {
  (await database.all(STORE)).forEach(adopt);
  return histories.get(load("sheet", () => true)?.id)?.sheet ?? sheets()[0];
}

/**
 * Bring what is stored of a sheet up to date. Writes take turns, and each takes the sheet as it then is,
 * so fast typing leaves no backlog for a reload to cut short.
 * @param {string} id
 */
async function store(id) {
  unstored.add(id);
  if (isStoring) return;
  isStoring = true;
  for (const each of unstored) {
    unstored.delete(each);
    await write(each);
    windows.postMessage(each);
  }
  isStoring = false;
}

/** @param {string} id */
async function write(id) {
  const history = histories.get(id);
  if (!history) return database.remove(STORE, id);
  const kept = await database.put(STORE, id, { sheet: history.sheet, past: history.past });
  if (id === sheet.id) save("sheet", { id });
  if (kept === isKept) return;
  isKept = kept;
  announce(true);
}

/** @type {(next: Sheet, typing?: boolean) => void} */
function show(next, typing) {
  const history = histories.get(next.id) ?? { past: [], future: [] };
  histories.delete(next.id);
  histories.set(next.id, { ...history, sheet: (sheet = next) });
  store(sheet.id);
  announce(typing);
}

/** @param {Sheet} next */
export function open(next) {
  lastField = null;
  if (sheet && sheet.id !== next.id && histories.has(sheet.id) && isBlank()) {
    // A sheet that never had puzzles is worth keeping only for what was typed for it.
    const { pairs, through } = { ...sheet.order, ...draftOf(sheet) };
    if (!pairs && !through && !sheet.look.title) forget(sheet.id);
  }
  show(next);
}

/**
 * A sheet that is not yet among the teacher's. It looks like the last of its kind.
 * @param {Pick<Sheet, "kind" | "order"> & Partial<Omit<Sheet, "look">> & { look?: Partial<Look> }} fields
 * @returns {Sheet}
 */
export function newSheet({ kind, look, ...fields }) {
  const paper = sheet?.look.paper ?? (LETTER_REGIONS.test(navigator.language) ? "letter" : "a4");
  const usual = { shade: false, word_bank: false, clues: kind === "lessons", ...lastUsed(kind)?.look, title: "", paper };
  const made = Date.now();
  const id = `${made}-${Math.random().toString(36).slice(2)}`;
  return { id, made, kind, look: { ...usual, ...look }, puzzles: [], ...fields };
}

/**
 * A step that can be undone. Keystrokes in one `field` are one step.
 * @param {Partial<Sheet>} fields
 * @param {Element | null} field
 */
export function change(fields, field = null) {
  const history = openHistory();
  if (!isBlank() && !(field && field === lastField)) history.past = [...history.past, sheet].slice(-MOST_UNDONE);
  history.future = [];
  lastField = field;
  // The change may use words that its list has gained. The list's old name would lead to any old copy that is restored.
  show({ ...sheet, words: currentName(sheet.words), ...fields }, field !== null);
}

/**
 * Complete the last step with what a job has answered.
 * @type {(fields: Partial<Sheet>, typing?: boolean) => void}
 */
export const complete = (fields, typing) => show({ ...sheet, ...fields }, typing);

/** Note that the sheet has been handed out. Nothing on it changes, so nothing is redrawn. */
export function markWorked() {
  openHistory().sheet = sheet = { ...sheet, worked: true };
  store(sheet.id);
}

/** @param {"past" | "future"} way */
export const can = (way) => openHistory()[way].length > 0;

/**
 * Undo, into the past, or redo, into the future.
 * @param {"past" | "future"} way
 */
export function travel(way) {
  const history = openHistory();
  const next = history[way].pop();
  if (!next) return;
  history[way === "past" ? "future" : "past"].push(sheet);
  lastField = null;
  show(next);
}

/** @param {string} id */
export function forget(id) {
  histories.delete(id);
  forgetKey(`draft:${id}`);
  store(id);
}

/**
 * What was typed in the form beside a sheet, and not yet used. It is no part of the sheet.
 * @type {(sheet: Sheet) => Order | undefined}
 */
export const draftOf = ({ id }) => load(`draft:${id}`, (saved) => saved.order instanceof Object)?.order;

/** @type {(sheet: Sheet, order: Order | null) => void} */
export const setDraft = ({ id }, order) => (order ? save(`draft:${id}`, { order }) : forgetKey(`draft:${id}`));

addEventListener("beforeunload", (event) => isStoring && event.preventDefault());
// Another window's changes are taken up at once, or the next change here would overwrite them.
windows.addEventListener("message", async ({ data: id }) => {
  const stored = await database.get(STORE, id);
  if (!sheet || unstored.has(id)) return;
  if (stored) adopt(stored);
  else if (id !== sheet.id) histories.delete(id); // one that is open here is not snatched away
  sheet = openHistory().sheet;
  announce();
});
watch(async (key) => {
  if (!sheet || key !== "sheets") return;
  // A backup has been restored, which only adds sheets.
  (await database.all(STORE)).filter(({ id }) => !histories.has(String(id))).forEach(adopt);
  announce();
});
