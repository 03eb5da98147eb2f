// The sheet as it prints. The preview, the PDF, the page and the file all come from the one `verdict`.

import { call, explained, granted, hasPdf, openSheet } from "../api.js";
import { $, element, fill, latestOnly, onSubmit, saveFile } from "../dom.js";
import { Refusal } from "../http.js";
import { currentName } from "../lists/own.js";
import { counted, sentence } from "../wording.js";
import { isPageful, lookParameters, onItsList, setPuzzles, taught } from "./setting.js";
import { change, complete, KINDS, markWorked, sheet, titleOf } from "./state.js";

const PAPER_PIXELS = 840;
const PAUSE = 250; // milliseconds without a change, before a job is started
const TICKS = ["shade", "word_bank", "clues"];
const LOST_LIST = "the word list of this sheet is no longer here, so the answer key counts other answers in the usual one";
const look = $("look");
const nextCheck = latestOnly();

/**
 * What the jobs said of the open sheet: the request that was `asked`, with its `html`, `pages` and finished `puzzles`;
 * or else a `fault`, and any `problems` with rungs. It is empty while they are at work.
 */
export let verdict = {};
let checking = null;
let checked = null; // the sheet that it is about
let told = () => {};

export const onVerdict = (listener) => (told = listener);

/** A puzzle without what only this page keeps: unchecked typing, and clues to words that have left its ladder. */
function record({ typed, origin, clues = {}, ...puzzle }) {
  const own = Object.entries(clues).filter(([word, clue]) => puzzle.ladder.includes(word) && clue.trim());
  return own.length ? { ...puzzle, clues: Object.fromEntries(own) } : puzzle;
}

async function file(asked, format, signal) {
  const response = await call("worksheet", { ...asked, format }, signal);
  if (response.headers.get("Content-Type") === "application/json") granted(await response.json());
  return response;
}

/** Take the sheet one stage on: set its puzzles, or check a typed ladder, or else give the verdict. */
async function advance(signal) {
  const finish = (fields, typing) => signal.aborted || complete(fields, typing);
  if (!sheet.puzzles) return finish({ ...(await setPuzzles(sheet, signal)), keep: null });
  const { puzzles, notes: setting = [] } = sheet;
  if (!puzzles.length) throw new Refusal("unfinished", "this sheet has no puzzles: choose Undo, or make a new sheet");

  const number = puzzles.findIndex(({ typed }) => typed);
  if (number >= 0) {
    const { typed, clues, origin } = puzzles[number];
    const parameters = { puzzle: JSON.stringify(record(puzzles[number])), ladder: typed, ...taught(sheet) };
    const { puzzle, problems } = (await onItsList(sheet, "amend", parameters, signal)).answer;
    if (puzzle) return finish({ puzzles: puzzles.with(number, { ...puzzle, clues, origin }) }, true);
    const fault = new Refusal("bad-rung", `puzzle ${number + 1} cannot be printed yet: ${problems[0].message}`);
    return { fault, problems: problems.map((problem) => ({ ...problem, number })) };
  }

  const parameters = { ...lookParameters(sheet), title: titleOf(sheet), puzzles: puzzles.map(record), format: "json" };
  const { asked, answer } = await onItsList(sheet, "worksheet", parameters, signal);
  const html = await (await file(asked, "html", signal)).text();
  return { ...answer, asked, html, notes: new Set([...setting, ...(asked.add ? [LOST_LIST] : []), ...answer.notes]) };
}

async function check(signal, pause) {
  await new Promise((resolve) => setTimeout(resolve, pause));
  const result = signal.aborted || (await advance(signal).catch((fault) => ({ fault })));
  if (signal.aborted) return;
  verdict = result;
  const { fault, html, notes = [] } = verdict;
  const isPrompt = fault?.code === "unfinished";
  fill($("sheet-fault"), fault && !isPrompt && [explained(fault), fault.code === "offline" && [" ", retry()]]);
  const isMending = $("sheet").classList.toggle("mending", Boolean(verdict.problems));
  if (!isMending) fill($("sheet-notes"), (isPrompt ? [fault.message] : [...notes]).map((note) => element("p", {}, sentence(note))));
  fill($("sheet-pages"), html ? pagesLine(verdict) : "Nothing to print yet");
  for (const id of ["download", "printable", "download-records"]) $(id).ariaDisabled = !html;
  $("paper").hidden = !html && !isMending;
  told();
  if (html) await Promise.race([openSheet(html, { within: $("paper") }), aborted(signal)]);
  else fill($("paper"));
  if (!signal.aborted) $("paper").ariaBusy = null;
}

const aborted = (signal) => new Promise((resolve) => signal.addEventListener("abort", resolve));
const retry = () => element("button", { class: "link", click: () => recheck(0) }, "Try again");
const pagesLine = ({ pages }) => `${counted(pages, "page")}, then the answers`;

function recheck(pause) {
  verdict = {};
  $("paper").ariaBusy = "true";
  fill($("sheet-pages"), sheet.puzzles ? "Checking…" : "Setting puzzles…");
  checking = check(nextCheck(), pause);
}

export function drawSheet(typing) {
  const { title, paper, clues } = look.elements;
  if (title.value !== sheet.look.title) title.value = sheet.look.title;
  title.placeholder = KINDS[sheet.kind];
  paper.value = sheet.look.paper;
  for (const name of TICKS) look.elements[name].checked = sheet.look[name];
  clues.parentNode.hidden = sheet.kind !== "ladders"; // a lesson always has clues, and a chain has its prompts
  const now = { ...sheet, words: currentName(sheet.words) }; // a list has a new name once it is edited
  if (["id", "words", "order", "look", "puzzles"].every((name) => now[name] === checked?.[name])) return;
  const isSame = sheet.id === checked?.id;
  if (!isSame || !sheet.puzzles) {
    for (const id of ["paper", "sheet-fault", "sheet-notes"]) fill($(id));
  }
  checked = now;
  recheck(isSame && (typing || !sheet.puzzles) ? PAUSE : 0);
}

/** Give `use` the verdict on the sheet as it now stands, waiting for that if need be. */
export async function handOut(use) {
  for (let awaited; !verdict.html && awaited !== checking;) await (awaited = checking);
  try {
    if (verdict.html) {
      fill($("sheet-fault"));
      markWorked();
      return await use(verdict);
    }
  } catch (error) {
    const unprintable = "The PDF cannot show some of these letters. Choose “Open as a page”, and print that.";
    fill($("sheet-fault"), error.code === "unprintable" ? unprintable : explained(error));
  }
  $("sheet-fault").scrollIntoView({ block: "nearest" });
}

const download = () => handOut(async ({ asked }) => saveFile(await (await file(asked, "pdf")).blob(), `${asked.title}.pdf`));

function inWindow(print) {
  if (verdict.fault) return $("sheet-fault").scrollIntoView({ block: "nearest" });
  // The window must open at the click, which may be before the sheet is ready.
  const html = handOut((ready) => ready.html).then((text) => text ?? Promise.reject(verdict.fault));
  openSheet(html, { print }).catch((error) => fill($("sheet-fault"), explained(error)));
}

look.addEventListener("input", ({ target }) => {
  const value = target.type === "checkbox" ? target.checked : target.value;
  const isTitle = target.name === "title";
  // Clues and paper change how many puzzles make a pageful. Its id is its seed, which brings the same ones first.
  const refit = !isTitle && isPageful(sheet) && !sheet.worked && { puzzles: null };
  change({ look: { ...sheet.look, [target.name]: value }, ...refit }, isTitle ? target : null);
});
onSubmit(look, hasPdf ? download : () => inWindow(true));
if (!hasPdf) fill($("download"), "Print");
$("printable").addEventListener("click", (event) => {
  event.preventDefault();
  inWindow(false);
});
new ResizeObserver(([{ contentRect }]) => {
  // In the next frame, since the paper's own height follows from it.
  requestAnimationFrame(() => $("paper").style.setProperty("--scale", contentRect.width / PAPER_PIXELS));
}).observe($("sheet"));
