// What the browser keeps that is too large for storage.js: entries by id, in named stores such as "lists".
// Where the browser will not keep an entry, it lasts for this visit, and `put` says so.

import { storageName } from "./site.js";
import { askToPersist } from "./storage.js";

const FORMAT = 1;
const TABLE = "entries"; // keyed by [store, id], so that a new store needs no upgrade of the database

/** @typedef {string | number} Id */
/** @typedef {{ id: Id, format: number, saved: number, [field: string]: any }} Entry Its other fields are for its reader to check. */

/** @type {Record<string, Map<Id, Entry>>} */
const unsaved = {};
/** @param {string} store */
const inMemory = (store) => (unsaved[store] ??= new Map());

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

const open = () => (opened ??= new Promise((resolve, reject) => {
  const request = indexedDB.open(storageName, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
  request.onerror = () => reject(request.error);
  request.onsuccess = () => {
    const database = request.result;
    // Clearing the site's data closes it, and so must a later version's upgrade.
    database.onclose = database.onversionchange = () => {
      database.close();
      opened = null;
    };
    resolve(database);
  };
}));

/**
 * The result of one request once it is committed, or null if storage is full or switched off.
 * @type {<T>(mode: IDBTransactionMode, ask: (table: IDBObjectStore) => IDBRequest<T>) => Promise<T | null>}
 */
async function attempt(mode, ask) {
  try {
    const transaction = (await open()).transaction(TABLE, mode);
    const request = ask(transaction.objectStore(TABLE));
    return await new Promise((resolve) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => resolve(null);
    });
  } catch {
    return null;
  }
}

/** @type {(store: string, id: Id) => Promise<any>} */
const read = (store, id) => attempt("readonly", (table) => table.get([store, id]));

/**
 * The entry, or null if it is missing or of another format.
 * @type {(store: string, id: Id) => Promise<Entry | null>}
 */
export async function get(store, id) {
  const entry = inMemory(store).get(id) ?? (await read(store, id));
  return entry?.format === FORMAT ? entry : null;
}

/**
 * A store's entries, oldest first. Each has its `id`, and the time when it was last `saved`.
 * @type {(store: string) => Promise<Entry[]>}
 */
export async function all(store) {
  // An array sorts after every string and number, so this range holds all of the store's ids.
  const kept = await attempt("readonly", (table) => table.getAll(IDBKeyRange.bound([store], [store, []])));
  const byId = new Map([...(kept ?? []), ...inMemory(store).values()].map((entry) => [entry?.id, entry]));
  return [...byId.values()].filter((entry) => entry?.format === FORMAT).sort((a, b) => a.saved - b.saved);
}

/**
 * Save an entry. False if it will be gone when the page closes, which the user should be told.
 * @type {(store: string, id: Id, fields: object) => Promise<boolean>}
 */
export async function put(store, id, fields) {
  const entry = { ...fields, id, format: FORMAT, saved: Date.now() };
  const later = (await read(store, id))?.format > FORMAT; // a later version's work is not ours to overwrite
  const kept = !later && (await attempt("readwrite", (table) => table.put(entry, [store, id]))) !== null;
  if (kept) inMemory(store).delete(id);
  else inMemory(store).set(id, entry);
  if (kept) askToPersist();
  return kept;
}

/** @type {(store: string, id: Id) => Promise<void>} */
export async function remove(store, id) {
  inMemory(store).delete(id);
  await attempt("readwrite", (table) => table.delete([store, id]));
}
