// The sheet as it prints. The paper on the screen, the PDF, the page and the file all come from the one `preview`.

import { call, explained, granted, hasPdf, openSheet } from "../api.js";
import { PAPERS } from "../choices.js";
import { $, addOptions, control, element, fill, latestOnly, onSubmit, saveFile } from "../dom.js";
import { Refusal } from "../http.js";
import { currentName } from "../lists/own.js";
import { counted, sentence } from "../wording.js";
import { isPageful, lookParameters, onItsList, resized, solved, taught } from "./generate.js";
import { change, complete, isBlank, markWorked, sheet, titleOf, usualTitle } from "./sheets.js";

/** @import { Answer, Request } from "../api.js" */
/** @import { Puzzle, Sheet } from "./sheets.js" */
/** @typedef {{ asked: Request<"worksheet">, html: string, pages: number, puzzles: Puzzle[], notes: string[] }} Ready */
/** @typedef {Answer<"amend">["problems"][number] & { number: number }} Problem `number` is the puzzle's place. */
/** @typedef {{ ready?: Ready, fault?: Refusal, problems?: Problem[] }} Preview */

const PAPER_PIXELS = 840;
const PAUSE = 250; // milliseconds without a keystroke, before a job is started
const TICKS = /** @type {const} */ (["shade", "word_bank", "clues"]);
const PRINTED = /** @type {const} */ (["id", "words", "look", "puzzles", "notes", "refit"]);
const LOST_LIST = "the word list of this sheet is no longer here, so the answer key counts other answers in the usual one";
const look = $("look", HTMLFormElement);
const [title, paper] = [control(look, "title", HTMLInputElement), control(look, "paper", HTMLSelectElement)];
/** @param {string} name */
const tick = (name) => control(look, name, HTMLInputElement);
const nextCheck = latestOnly();

/** @type {Preview} What the jobs said of the open sheet. It is empty while they are at work. */
export let preview = {};
/** @type {Sheet | undefined} The sheet that `preview` is about. */
let checked;
let checking = Promise.resolve();
let told = () => {};

/** @param {() => void} listener */
export const onPreview = (listener) => (told = listener);

/**
 * A puzzle without what only this page keeps: unchecked typing, and clues to words that have left its ladder.
 * @param {Puzzle} puzzle
 */
function record({ typed, origin, clues, ...puzzle }) {
  const own = Object.entries(clues ?? {}).filter(([word, clue]) => puzzle.ladder.includes(word) && clue.trim());
  return own.length ? { ...puzzle, clues: Object.fromEntries(own) } : puzzle;
}

/** @type {(asked: Request<"worksheet">, format: "html" | "pdf", signal?: AbortSignal) => Promise<Response>} */
async function file(asked, format, signal) {
  const response = await call("worksheet", { ...asked, format }, signal);
  if (response.headers.get("Content-Type") === "application/json") granted(await response.json());
  return response;
}

/**
 * Take the sheet one stage on: refit it to its page, or check a typed ladder, or else print it.
 * Either of the first two changes the sheet, which starts the next check and aborts this one.
 * @type {(signal: AbortSignal) => Promise<Preview>}
 */
async function advance(signal) {
  /** @type {(fields: Partial<Sheet>, typing?: boolean) => Preview} */
  const finish = (fields, typing) => {
    if (!signal.aborted) complete(fields, typing);
    return {};
  };
  const { puzzles, notes = [] } = sheet;
  if (isBlank()) return {};
  if (!puzzles.length) throw new Refusal("unfinished", "this sheet has no puzzles: choose Undo, or “Change this sheet”");
  // A sheet that cannot be refitted still prints, with the puzzles that it has.
  if (sheet.refit) return finish({ ...(!sheet.worked && (await resized(sheet, signal).catch(() => null))), refit: false });

  const number = puzzles.findIndex(({ typed }) => typed);
  if (number >= 0) {
    const { typed = [], clues, origin } = puzzles[number];
    const parameters = { puzzle: JSON.stringify(record(puzzles[number])), ladder: typed, ...taught(sheet) };
    const { puzzle, problems } = (await onItsList(sheet, "amend", parameters, signal)).answer;
    if (puzzle) return finish({ puzzles: puzzles.with(number, { ...solved([puzzle])[0], clues, origin }) }, true);
    const fault = new Refusal("bad-rung", `puzzle ${number + 1} cannot be printed yet: ${problems[0].message}`);
    return { fault, problems: problems.map((problem) => ({ ...problem, number })) };
  }

  const { asked, answer } = await onItsList(sheet, "worksheet",
    { ...lookParameters(sheet), title: titleOf(sheet), puzzles: puzzles.map(record), format: "json" }, signal);
  const html = await (await file(asked, "html", signal)).text();
  const allNotes = new Set([...notes, ...(asked.add ? [LOST_LIST] : []), ...answer.notes]);
  return { ready: { asked, html, pages: answer.pages ?? 0, puzzles: solved(answer.puzzles), notes: [...allNotes] } };
}

/** @type {(signal: AbortSignal, pause: number) => Promise<void>} */
async function check(signal, pause) {
  await new Promise((resolve) => setTimeout(resolve, pause));
  const result = signal.aborted ? {} : await advance(signal).catch((fault) => ({ fault }));
  if (signal.aborted) return;
  preview = result;
  const { ready, fault, problems } = preview;
  const isPrompt = fault?.code === "unfinished";
  fill($("sheet-fault"), fault && !isPrompt && [explained(fault), fault.code === "offline" && [" ", retry()]]);
  const isMending = $("sheet").classList.toggle("mending", Boolean(problems));
  if (!isMending) fill($("sheet-notes"), (isPrompt ? [fault.message] : ready?.notes)?.map((note) => element("p", {}, sentence(note))));
  fill($("sheet-pages"), ready ? `${counted(ready.pages, "page")}, then the answers` : "Nothing to print yet");
  for (const id of ["download", "printable", "download-records"]) $(id).ariaDisabled = String(!ready);
  $("paper").hidden = !ready && !isMending;
  told();
  const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve));
  if (ready) await Promise.race([openSheet(ready.html, { within: $("paper") }), aborted]);
  else fill($("paper"));
  if (!signal.aborted) $("paper").ariaBusy = null;
}

const retry = () => element("button", { class: "link", click: () => recheck(0) }, "Try again");

/** @param {number} pause */
function recheck(pause) {
  preview = {};
  $("paper").ariaBusy = "true";
  fill($("sheet-pages"), "Checking…");
  checking = check(nextCheck(), pause);
}

/** @param {boolean} typing */
export function drawPreview(typing) {
  if (title.value !== sheet.look.title) title.value = sheet.look.title;
  title.placeholder = usualTitle(sheet);
  paper.value = sheet.look.paper;
  for (const name of TICKS) tick(name).checked = sheet.look[name];
  $("look-clues").hidden = sheet.kind !== "ladders"; // a lesson always has clues, and a chain has its prompts
  const now = { ...sheet, words: currentName(sheet.words) }; // a list has a new name once it is edited
  if (PRINTED.every((name) => now[name] === checked?.[name])) return;
  const isSame = sheet.id === checked?.id;
  if (!isSame) {
    for (const id of ["paper", "sheet-fault", "sheet-notes"]) fill($(id));
  }
  checked = now;
  recheck(isSame && typing ? PAUSE : 0);
}

const showFault = () => $("sheet-fault").scrollIntoView({ block: "nearest" });

/**
 * Give `use` the sheet as it now stands, waiting for its check if need be.
 * @type {<T>(use: (ready: Ready) => T | Promise<T>) => Promise<T | undefined>}
 */
export async function handOut(use) {
  for (let awaited; !preview.ready && awaited !== checking;) await (awaited = checking);
  try {
    if (preview.ready) {
      fill($("sheet-fault"));
      markWorked();
      return await use(preview.ready);
    }
  } catch (error) {
    const unprintable = "The PDF cannot show some of these letters. Choose “Open as a page”, and print that.";
    fill($("sheet-fault"), error.code === "unprintable" ? unprintable : explained(error));
  }
  showFault();
}

const download = () => handOut(async ({ asked }) => saveFile(await (await file(asked, "pdf")).blob(), `${asked.title}.pdf`));

/** @param {boolean} print */
function inWindow(print) {
  if (preview.fault || isBlank()) return showFault();
  // The window must open at the click, which may be before the sheet is ready.
  const html = handOut((ready) => ready.html).then((text) => text ?? Promise.reject(preview.fault));
  openSheet(html, { print }).catch((error) => fill($("sheet-fault"), explained(error)));
}

/**
 * Paper and clues change how many puzzles make a pageful, but a sheet that has been worked on keeps its number.
 * @param {Partial<Sheet["look"]>} fields
 */
const restyle = (fields) => change({ look: { ...sheet.look, ...fields }, refit: isPageful(sheet) && !sheet.worked && !isBlank() });

addOptions(paper, PAPERS, { a4: "A4", letter: "Letter" });
title.addEventListener("input", () => change({ look: { ...sheet.look, title: title.value } }, title));
paper.addEventListener("input", () => restyle({ paper: PAPERS[paper.selectedIndex] }));
for (const name of TICKS) tick(name).addEventListener("input", () => restyle({ [name]: tick(name).checked }));
onSubmit(look, hasPdf ? download : () => inWindow(true));
if (!hasPdf) fill($("download"), "Print");
$("printable").addEventListener("click", (event) => {
  event.preventDefault();
  inWindow(false);
});
new ResizeObserver(([{ contentRect }]) => {
  // In the next frame, since the paper's own height follows from it.
  requestAnimationFrame(() => $("paper").style.setProperty("--scale", String(contentRect.width / PAPER_PIXELS)));
}).observe($("sheet"));
