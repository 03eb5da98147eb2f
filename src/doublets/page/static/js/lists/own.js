// The user's own lists. The browser keeps each file, to send again whenever the server has lost it.
//
// The server names a list after its bytes and options, so an edit changes its `name`. Its `id` stays, and
// its `formerNames` let games, sheets and addresses from before the edit find it.

import * as database from "../database.js";
import { present, query, Refusal, send } from "../http.js";
import { forget, isStrings, load, save, watch } from "../storage.js";
import { reread } from "./kept.js";

/** @import { Answer } from "../api.js" */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/**
 * A file, and how to read it. A dictionary's .aff is its first `affSize` bytes. `bytes` is null where only the name was kept.
 * @typedef {{ title: string, filename: string, bytes: Bytes | null, affSize?: number, options: Record<string, string> }} ListFile
 */
/**
 * What the server made of a file.
 * @typedef {{ name: string, formerNames: string[], words: number, notes: string[], language?: string | null, columns?: string[], sample?: string[] }} Reading
 */
/** @typedef {ListFile & Reading & { id: string, added: number, fleeting: boolean }} List */
/** @typedef {ListFile & Partial<List>} Draft A list that may not have been read or kept yet. */

const STORE = "lists";
const MOST_BYTES = 8 * 2 ** 20;

/** @type {(() => void)[]} */
const watchers = [];
/** @type {List[]} */
let lists = [];
/** @type {Map<string, { sent: Promise<void>, ended: number }>} By a list's id, the last time that it was sent again. */
const resendings = new Map();

export const ownLists = () => lists;

/** @param {string | undefined} name */
export const ownList = (name) =>
  lists.find((list) => list.name === name) ?? lists.find((list) => list.formerNames.includes(name ?? ""));

/**
 * What the server now calls a list, or several that are parted by commas.
 * @param {unknown} names
 */
export const currentName = (names) =>
  (names ? String(names).split(",").map((name) => ownList(name)?.name ?? name).join() : undefined);

/**
 * @param {database.Entry} entry
 * @returns {entry is database.Entry & List}
 */
const isSound = (entry) => [[entry.name, entry.title, entry.filename], entry.notes, entry.formerNames].every(isStrings);

async function refresh() {
  lists = (await database.all(STORE)).filter(isSound).sort((a, b) => a.added - b.added);
}

/**
 * Tell `changed` once another window has changed the lists, or the choice among them.
 * @param {() => void} changed
 */
export const watchLists = (changed) => watchers.push(changed);

watch(async (key) => {
  if (key !== "list" && key !== "lists") return;
  await refresh();
  for (const changed of watchers) changed();
});

async function announce() {
  await refresh();
  save("lists", {}); // other windows hear of a change to localStorage, but not of one to IndexedDB
}

/**
 * The server's answer for a list's file. `extra` asks for more, and does not change the name.
 * @type {(file: ListFile, extra?: { listing?: boolean }) => Promise<Answer<"lists">>}
 */
export async function upload({ filename, bytes, affSize, options }, extra = {}) {
  checkSize(bytes?.length ?? 0);
  const parameters = query({ filename, ...options, aff_size: affSize, ...extra });
  return (await send(`lists?${parameters}`, { method: "POST", body: bytes })).json();
}

/** @param {number} size */
export function checkSize(size) {
  if (size > MOST_BYTES) throw new Refusal("too-large", "a list may have at most 8 MiB: shorten it, or zip it");
}

/**
 * The list with what the server makes of its file.
 * @type {(list: Draft) => Promise<Draft & Reading>}
 */
export async function read(list) {
  const { name, words, language, notes, columns, sample } = await upload(list);
  const formerNames = [...new Set([...(list.formerNames ?? []), list.name ?? name])].filter((old) => old !== name);
  return {
    ...list, options: present(list.options), name, formerNames, language, notes,
    words: words ?? 0, columns: columns ?? [], sample: sample ?? [],
  };
}

/**
 * Keep a list that has been read. It comes back `fleeting` if it will be gone when the page closes.
 * @type {(list: Draft & Reading) => Promise<List>}
 */
export async function keep(list) {
  const { id = crypto.getRandomValues(new Uint32Array(2)).join("-"), added = Date.now() } = list;
  const entry = { ...list, id, added, fleeting: false };
  if (!(await database.put(STORE, id, entry))) await database.put(STORE, id, Object.assign(entry, { fleeting: true }));
  await announce();
  return entry;
}

/** @param {List} list */
export async function discard(list) {
  if (ownList(releasedUpload()?.name)?.id === list.id) forget("upload");
  await database.remove(STORE, list.id);
  await announce();
}

/**
 * A title that no other list has.
 * @type {(wanted: string, id?: string) => string}
 */
export function freeTitle(wanted, id) {
  /** @param {string} title */
  const isTaken = (title) => lists.some((list) => list.title === title && list.id !== id);
  let title = wanted;
  for (let number = 2; isTaken(title); number++) title = `${wanted} ${number}`;
  return title;
}

/** @param {List} list */
async function resend(list) {
  const sent = await reread(list, read);
  const isChanged = sent.name !== list.name || sent.words !== list.words; // another version may differ in either
  if (isChanged && lists.includes(list)) await keep(sent);
}

/**
 * Send lists again, for a request that found them missing. False if there is no copy of any.
 * Requests made together fail together, so a sending that had not ended when one was `asked` serves it too.
 * @param {unknown} names
 * @param {number} asked A time from `performance.now`.
 */
export async function restoreUpload(names, asked) {
  await listsLoaded;
  const held = String(names).split(",").flatMap((name) => ownList(name) ?? []).filter((list) => list.bytes);
  for (const list of held) {
    let last = resendings.get(list.id);
    if (!last || last.ended < asked) {
      const own = { sent: resend(list), ended: Infinity };
      own.sent = own.sent.finally(() => (own.ended = performance.now()));
      resendings.set(list.id, (last = own));
    }
    await last.sent;
  }
  return held.length > 0;
}

// Release 0.1.0 kept one list, in localStorage, and of a file over 1.5 MiB only the name.
const releasedUpload = () => load("upload", (saved) => isStrings([saved.name, saved.filename]));

async function migrate() {
  await refresh();
  const old = releasedUpload();
  if (!old) return;
  const { name, filename, words, notes, base64, saved: added } = old;
  const list = { id: name, added, title: freeTitle(filename), filename, bytes: decoded(base64), options: {} };
  const kept = ownList(name) ?? (await keep({ ...list, name, formerNames: [], words, notes }));
  if (!kept.fleeting) forget("upload");
}

/** @param {string | null} base64 */
function decoded(base64) {
  try {
    return base64 ? Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)) : null;
  } catch {
    return null;
  }
}

export const listsLoaded = migrate();
