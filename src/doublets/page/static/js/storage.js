// What the browser keeps. Each thing has a key of its own, so that damage to one loses no other.

import { isEmbedded } from "./address.js";
import { storageName } from "./site.js";

const FORMAT = 1;
// An embedded board keeps its games apart, so that a try on someone's blog never spends a day of a streak.
const PREFIX = `${storageName}${isEmbedded ? "#embed" : ""}:`;

// This visit's own copy, for whatever the browser would not keep.
const unsaved = new Map();

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * What was saved under a key, or null if it is missing, of another format or not `sound`.
 * @type {(key: string, sound: (saved: any) => unknown) => any}
 */
export function load(key, sound) {
  const saved = unsaved.get(key) ?? read(key);
  return saved?.format === FORMAT && sound(saved) ? saved : null;
}

/**
 * False if it will last only for this visit.
 * @type {(key: string, fields: object) => boolean}
 */
export function save(key, fields) {
  const saved = { format: FORMAT, saved: Date.now(), ...fields };
  unsaved.set(key, saved);
  if (read(key)?.format > FORMAT) return false; // a later version's work is not ours to overwrite
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(saved));
    unsaved.delete(key);
    return true;
  } catch {
    return false; // storage is full or switched off
  }
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage is switched off.
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @param {string} beginning */
export const keys = (beginning) =>
  [...new Set([...storedKeys(), ...unsaved.keys()])].filter((key) => key.startsWith(beginning));

/**
 * Tell `changed` each key that another tab or window saves, or that is announced.
 * @param {(key: string) => unknown} changed
 */
export function watch(changed) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && changed(key.slice(PREFIX.length)));
}

/**
 * Tell those who watch, in this window and in others, that what `key` stands for has changed.
 * @param {string} key
 */
export function announce(key) {
  save(key, {});
  dispatchEvent(new StorageEvent("storage", { key: PREFIX + key }));
}

/**
 * Of the keys with that `beginning`, forget all but the newest `most`.
 * @type {(beginning: string, most: number) => void}
 */
export function prune(beginning, most) {
  storedKeys()
    .filter((key) => key.startsWith(beginning))
    .map((key) => ({ key, saved: Number(read(key)?.saved) || 0 }))
    .sort((a, b) => b.saved - a.saved)
    .slice(most)
    .forEach(({ key }) => forget(key));
}

let hasAskedToPersist = false;

/** Ask the browser not to clear this site's storage. Some browsers ask the user, so it is done once a visit. */
export async function askToPersist() {
  if (hasAskedToPersist || isEmbedded) return;
  hasAskedToPersist = true;
  await navigator.storage?.persist?.().catch(() => false);
  dispatchEvent(new Event("persistence"));
}

/** Whether the browser has promised not to clear this site's storage. */
export const isPersistent = async () => Boolean(await navigator.storage?.persisted?.().catch(() => false));

/** @param {() => void} answered It is told once the browser has answered `askToPersist`. */
export const watchPersistence = (answered) => addEventListener("persistence", answered);

/** @type {(value: unknown) => value is string[]} */
export const isStrings = (value) => Array.isArray(value) && value.every((item) => typeof item === "string");
