// The user's own list. The browser keeps a copy, to send again whenever the server has lost it.

import { query, Refusal, send } from "../http.js";
import { isStrings, load, save } from "../storage.js";

const MOST_BYTES = 8 * 2 ** 20;
const MOST_SAVED_BYTES = 1.5 * 2 ** 20; // leaves room in the browser's store for games

let held = null; // this visit's upload, whatever its size

export const ownList = () =>
  load("upload", (saved) => isStrings([saved.name, saved.filename]) && isStrings(saved.notes) && saved.words > 0);

const post = async (filename, body) => (await send(`lists?${query({ filename })}`, { method: "POST", body })).json();

export async function upload(filename, blob) {
  if (blob.size > MOST_BYTES) throw new Refusal("too-large", "the file is over 8 MiB: choose a smaller one");
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const { name, words, notes } = await post(filename, bytes);
  const base64 = bytes.length > MOST_SAVED_BYTES ? null : encoded(bytes);
  held = { name, bytes };
  save("upload", { name, filename, words, notes, base64 });
  return ownList();
}

/** Send the list of this name again. False if there is no copy of it. */
export async function restoreUpload(name) {
  const own = ownList();
  if (!own || own.name !== name) return false;
  const bytes = held?.name === name ? held.bytes : decoded(own.base64);
  return bytes !== null && (await post(own.filename, bytes)).name === name;
}

const encoded = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

function decoded(base64) {
  try {
    return base64 ? Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)) : null;
  } catch {
    return null;
  }
}
