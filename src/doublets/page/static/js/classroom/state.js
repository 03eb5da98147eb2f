// The teacher's sheets, and the one that is open. All that the tab shows or prints is drawn from `sheet`.
//
// A sheet is never altered, only replaced, so Undo is a list of earlier ones. Its fields are in docs/classroom.md.

import * as database from "../database.js";
import { isStrings, load, save, watch } from "../storage.js";

export const KINDS = { ladders: "Word ladders", lessons: "Word ladder lesson", phonics: "Word chains" };
const STORE = "sheets";
const MOST_UNDONE = 30;
const LETTER_REGIONS = /-(US|CA|MX|PH|PR|CL|CO|CR|VE)\b/;

const entries = new Map(); // by id: { sheet, past, future }, with the one used last at the end
const listeners = [];
let lastField = null;

export let sheet = null;
export let isKept = true; // false if the browser would not store the last change

/** Newest first. */
export const sheets = () => [...entries.values()].map((entry) => entry.sheet).sort((a, b) => b.made - a.made);
export const lastUsed = (kind) => [...entries.values()].findLast((entry) => entry.sheet.kind === kind)?.sheet;
export const titleOf = ({ kind, look }) => look.title.trim() || KINDS[kind];

/** A listener is told whether the change came from typing, so that it leaves the field alone. */
export const onChange = (listener) => listeners.push(listener);
const announce = (typing = false) => listeners.forEach((listener) => listener(typing));

const isSound = (each) =>
  Object.hasOwn(KINDS, each?.kind) && each.order instanceof Object && typeof each.look?.title === "string" &&
  (each.puzzles === null || (Array.isArray(each.puzzles) && each.puzzles.every((puzzle) => isStrings(puzzle?.ladder))));

function adopt(stored) {
  if (!isSound(stored?.sheet)) return;
  const past = Array.isArray(stored.past) ? stored.past.filter(isSound) : [];
  // A sheet that was named on an earlier visit is finished work, even if it was never printed.
  const worked = stored.sheet.worked || stored.sheet.look.title !== "";
  entries.set(stored.id, { sheet: { ...stored.sheet, worked }, past, future: [] });
}

/** Read what the browser holds, and give the sheet that was open last. */
export async function restore() {
  (await database.all(STORE)).forEach(adopt);
  return entries.get(load("sheet", () => true)?.id)?.sheet ?? sheets()[0];
}

async function store(id) {
  const entry = entries.get(id);
  const kept = await database.put(STORE, id, { sheet: entry.sheet, past: entry.past });
  if (id === sheet.id) save("sheet", { id });
  if (kept === isKept) return;
  isKept = kept;
  announce(true);
}

function show(next, typing) {
  const entry = entries.get(next.id) ?? { past: [], future: [] };
  entries.delete(next.id);
  entries.set(next.id, { ...entry, sheet: (sheet = next) });
  store(next.id);
  announce(typing);
}

export function open(next) {
  lastField = null;
  // A sheet that never had puzzles is worth keeping only for the words that were typed for it.
  const { pairs, through } = sheet?.order ?? {};
  if (sheet?.puzzles === null && sheet.id !== next.id && !can("past") && !pairs && !through) forget(sheet.id);
  show(next);
}

/** Open a new sheet. It looks like the last of its kind, and has no puzzles until they are set. */
export function begin({ kind, look, ...fields }) {
  const paper = sheet?.look.paper ?? (LETTER_REGIONS.test(navigator.language) ? "letter" : "a4");
  const usual = { shade: false, word_bank: false, clues: kind === "lessons", ...lastUsed(kind)?.look, title: "", paper };
  const made = Date.now();
  const id = `${made}-${Math.random().toString(36).slice(2)}`;
  open({ id, made, kind, look: { ...usual, ...look }, puzzles: null, ...fields });
}

/** A step that can be undone. Keystrokes in one `field` are one step. */
export function change(fields, field = null) {
  const entry = entries.get(sheet.id);
  if (sheet.puzzles && !(field && field === lastField)) entry.past = [...entry.past, sheet].slice(-MOST_UNDONE);
  entry.future = [];
  lastField = field;
  show({ ...sheet, ...fields }, field !== null);
}

/** Complete the last step with what a job has answered. */
export const complete = (fields, typing) => show({ ...sheet, ...fields }, typing);

/** Once a sheet has been handed out, new settings begin another. Nothing on it changes, so nothing is redrawn. */
export function markWorked() {
  entries.get(sheet.id).sheet = sheet = { ...sheet, worked: true };
  store(sheet.id);
}

export const can = (way) => entries.get(sheet.id)?.[way].length > 0;

/** Undo, into the "past", or redo, into the "future". */
export function travel(way) {
  if (!can(way)) return;
  const entry = entries.get(sheet.id);
  entry[way === "past" ? "future" : "past"].push(sheet);
  lastField = null;
  show(entry[way].pop());
}

export function forget(id) {
  entries.delete(id);
  return database.remove(STORE, id);
}

// Another window's changes are taken up at once, or the next change here would overwrite them.
watch(async (key) => {
  if (key !== "sheet" || !sheet) return;
  const id = load("sheet", () => true)?.id;
  adopt(await database.get(STORE, id));
  if (id === sheet.id && entries.has(id)) sheet = entries.get(id).sheet;
  announce();
});
