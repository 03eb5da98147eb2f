// The user's own lists. The browser keeps each file, to send again whenever the server has lost it.
//
// The server names a list after its bytes and options, so an edit changes its `name`. Its `id` stays, and
// its `formerNames` let games, sheets and addresses from before the edit find it.

import * as database from "../database.js";
import { present, query, Refusal, send } from "../http.js";
import { forget, isStrings, load, save, watch } from "../storage.js";

const STORE = "lists";
const MOST_BYTES = 8 * 2 ** 20;

const watchers = [];
let lists = [];

export const ownLists = () => lists;

export const ownList = (name) =>
  lists.find((list) => list.name === name) ?? lists.find((list) => list.formerNames.includes(name));

/** What the server now calls a list, or several that are parted by commas. */
export const currentName = (names) =>
  names && String(names).split(",").map((name) => ownList(name)?.name ?? name).join();

const isSound = ({ name, title, filename, notes, formerNames }) =>
  [[name, title, filename], notes, formerNames].every(isStrings);

async function refresh() {
  lists = (await database.all(STORE)).filter(isSound).sort((a, b) => a.added - b.added);
}

/** Tell `changed` once another window has changed the lists, or the choice among them. */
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

/** The server's answer for a list's file. `extra` asks for more, and does not change the name. */
export async function upload({ filename, bytes, affSize, options }, extra = {}) {
  checkSize(bytes.length);
  const parameters = query({ filename, ...options, aff_size: affSize, ...extra });
  return (await send(`lists?${parameters}`, { method: "POST", body: bytes })).json();
}

export function checkSize(size) {
  if (size > MOST_BYTES) throw new Refusal("too-large", "a list may have at most 8 MiB: shorten it, or zip it");
}

/** The list with what the server makes of its file. */
export async function read(list) {
  const { name, words, language, notes, columns, sample } = await upload(list);
  const formerNames = [...new Set([...(list.formerNames ?? []), list.name])].filter((old) => old && old !== name);
  return { ...list, options: present(list.options), name, formerNames, words, language, notes, columns, sample };
}

/** Keep a list that has been read. It comes back `fleeting` if it will be gone when the page closes. */
export async function keep(list) {
  const { id = crypto.getRandomValues(new Uint32Array(2)).join("-"), added = Date.now() } = list;
  const entry = { ...list, id, added, fleeting: false };
  if (!(await database.put(STORE, id, entry))) await database.put(STORE, id, { ...entry, fleeting: true });
  await announce();
  return lists.find((each) => each.id === id);
}

export async function discard(list) {
  if (ownList(releasedUpload()?.name)?.id === list.id) forget("upload");
  await database.remove(STORE, list.id);
  await announce();
}

/** A title that no other list has. */
export function freeTitle(wanted, id) {
  const isTaken = (title) => lists.some((list) => list.title === title && list.id !== id);
  let title = wanted;
  for (let number = 2; isTaken(title); number++) title = `${wanted} ${number}`;
  return title;
}

/** Send the lists of these names again. False if there is no copy of any. */
export async function restoreUpload(names) {
  await listsLoaded;
  const held = String(names).split(",").map(ownList).filter((list) => list?.bytes);
  for (const list of held) {
    const sent = await read(list);
    if (sent.name !== list.name && lists.includes(list)) await keep(sent); // another version may name it otherwise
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
  if (kept?.fleeting === false) forget("upload");
}

function decoded(base64) {
  try {
    return base64 ? Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)) : null;
  } catch {
    return null;
  }
}

export const listsLoaded = migrate();
