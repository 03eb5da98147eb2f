// One file for all that a person has earned or made: results, unfinished games, sheets and lists.
// Its format is in docs/architecture.md. Restoring one adds to what the browser holds.

import * as database from "./database.js";
import { element, fill, saveFile } from "./dom.js";
import { Refusal } from "./http.js";
import { today } from "./play/calendar.js";
import { allResults, isSoundGame, isSoundResult, nameOf, saveResult, unfinished } from "./play/saved.js";
import { announce, isPersistent, isStrings, load, save, watchPersistence } from "./storage.js";
import { counted, sentence } from "./wording.js";

/** @typedef {Record<string, any>} Item One result, game, sheet or list of a file. */
/** @typedef {{ noun: string, kept: boolean } | null} Change What an item added, and whether the browser saved it; or null if it was here. */

const FORMAT = 1;
const COPY = " (from a backup)";

/** @param {Uint8Array} bytes */
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

async function saveBackup() {
  const backup = {
    format: FORMAT,
    results: allResults(),
    games: unfinished().map(({ puzzle, progress }) => ({ puzzle: nameOf(puzzle), ...progress, words: puzzle.words })),
    sheets: await database.all("sheets"),
    lists: (await database.all("lists")).map((list) => ({ ...list, bytes: list.bytes && toBase64(list.bytes) })),
  };
  saveFile(new Blob([JSON.stringify(backup)], { type: "application/json" }), `doublets-backup-${today()}.json`);
}

/** @type {(text: string) => Record<"results" | "games" | "sheets" | "lists", Item[]>} Takes all of a file or none. */
function readBackup(text) {
  try {
    const { format, results, games = [], sheets = [], lists = [] } = JSON.parse(text);
    if (format > FORMAT) throw new Refusal("bad-file", "that file is from a later version of this page: reload, then try again");
    /** @type {[Item[], (item: Item) => unknown][]} */
    const checks = [
      [results, (result) => isStrings([result.puzzle]) && isSoundResult(result)],
      [games, (game) => isStrings([game.puzzle]) && isSoundGame(game)],
      [sheets, ({ id, sheet }) => isStrings([id, sheet.look.title])],
      [lists, ({ id, name, title }) => isStrings([id, name, title])],
    ];
    const decoded = (/** @type {Item} */ list) => ({ ...list, bytes: list.bytes && fromBase64(list.bytes) });
    if (checks.every(([items, isSound]) => items.every(isSound))) return { results, games, sheets, lists: lists.map(decoded) };
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  throw new Refusal("bad-file", "that is not a backup, or it is damaged, so nothing was changed. A single sheet’s file opens in the Classroom tab");
}

/** @type {(result: any) => Change} Of two results for one puzzle, the earlier stands. */
function restoreResult(result) {
  const own = load(`result:${result.puzzle}`, isSoundResult);
  if (own && own.finished <= result.finished) return null;
  const isDaily = /\|\d{4}-\d\d-\d\d$/.test(result.puzzle);
  return { noun: own ? "earlier result" : isDaily ? "daily result" : "practice result", kept: saveResult(result.puzzle, result) };
}

/** @type {(game: Item) => Change} */
function restoreGame({ puzzle, format, ...progress }) {
  if (load(`game:${puzzle}`, isSoundGame)?.played.length || load(`result:${puzzle}`, isSoundResult)) return null;
  return { noun: "unfinished game", kept: save(`game:${puzzle}`, progress) };
}

/** @type {(entry: Item) => Promise<Change>} */
async function restoreSheet(entry) {
  const content = (/** @type {Item} */ { sheet }) => JSON.stringify([sheet?.puzzles, sheet?.look]);
  const own = await database.get("sheets", entry.id);
  if (!own) return { noun: "sheet", kept: await database.put("sheets", entry.id, entry) };
  const id = `${entry.id}-${entry.saved}`; // restoring the same file again finds this copy, and adds no other
  if (content(own) === content(entry) || (await database.get("sheets", id))) return null;
  const sheet = { ...entry.sheet, id, look: { ...entry.sheet.look, title: (entry.sheet.look.title + COPY).trim() } };
  return { noun: "sheet", kept: await database.put("sheets", id, { ...entry, sheet, past: [] }) };
}

/** @type {(list: Item) => Promise<Change>} A list's `name` is a hash of its file, so the same name means the same words. */
async function restoreList(list) {
  const own = await database.all("lists");
  if (own.some(({ name }) => name === list.name)) return null;
  const id = own.some((each) => each.id === list.id) ? `${list.id}-${list.saved}` : list.id;
  if (own.some((each) => each.id === id)) return null;
  const title = own.some((each) => each.title === list.title) ? list.title + COPY : list.title;
  return { noun: "list", kept: await database.put("lists", id, { ...list, title, fleeting: false }) };
}

/** @param {string} text A backup, or a file of results from an earlier version. Gives what came of restoring it. */
async function restore(text) {
  const { results, games, sheets, lists } = readBackup(text);
  const changes = [...results.map(restoreResult), ...games.map(restoreGame)];
  for (const list of lists) changes.push(await restoreList(list));
  for (const sheet of sheets) changes.push(await restoreSheet(sheet));
  for (const key of ["results", "lists", "sheets"]) announce(key);

  const nouns = changes.flatMap((change) => change?.noun ?? []);
  const added = [...new Set(nouns)].map((noun) => counted(nouns.filter((each) => each === noun).length, noun));
  return [
    added.length ? `Added ${new Intl.ListFormat("en-GB").format(added)}.` : "Nothing was added.",
    nouns.includes("earlier result") && "An earlier result takes the place of your later one.",
    nouns.length < changes.length && `You had ${changes.length - nouns.length} already.`,
    changes.some((change) => change?.kept === false) && "This browser would not save them, so keep the file.",
  ].filter(Boolean).join(" ");
}

/** @param {Element} panel It gets the two buttons, and a warning for as long as the browser may clear its storage. */
function drawPanel(panel) {
  const warning = element("p", { class: "small", hidden: true }, "This browser may clear what it keeps for this site, so keep a backup.");
  const status = element("p", { class: "status", role: "status" });
  const picker = element("input", { type: "file", accept: ".json,application/json", hidden: true, change: async () => {
    const [file] = picker.files ?? [];
    if (file) fill(status, await file.text().then(restore).catch((error) => sentence(error.message)));
    picker.value = ""; // or the same file could not be picked again
  } });
  fill(panel, warning, element("div", { class: "actions" },
    element("button", { type: "button", click: saveBackup }, "Save a backup"),
    element("button", { type: "button", click: () => picker.click() }, "Restore…")), picker, status);
  const warn = async () => {
    warning.hidden = await isPersistent();
    panel.classList.toggle("at-risk", !warning.hidden);
  };
  watchPersistence(warn);
  warn();
}

document.querySelectorAll(".backup").forEach(drawPanel);
