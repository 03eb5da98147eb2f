// The list of the teacher's sheets, and sheets as files of records.

import { explained } from "../api.js";
import { PAPERS } from "../choices.js";
import { $, element, fill, find, saveFile } from "../dom.js";
import { chosenList } from "../lists/chosen.js";
import { counted } from "../wording.js";
import { fullOrder } from "./fields.js";
import { openKind } from "./form.js";
import { readRecords, solved } from "./generate.js";
import { writtenLadder } from "./language.js";
import { handOut } from "./preview.js";
import { forget, isKept, KINDS, newSheet, open, sheet, sheets, titleOf } from "./sheets.js";

/** @import { Kind, Puzzle, Sheet } from "./sheets.js" */

const FILE_FORMAT = 1;
const UNKEPT = "This browser is not keeping your sheets, so they will go when the page closes. Use “Save as a file”.";
const list = $("saved-sheets");
const chooser = $("records-file", HTMLInputElement);

let drawn = "";

/** @param {Sheet} sheet */
function about({ made, puzzles }) {
  const day = new Date(made).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  const first = puzzles[0] && writtenLadder(puzzles[0]);
  return `${day} · ${first ? `${counted(puzzles.length, "puzzle")}: ${first[0]} to ${first.at(-1)}${puzzles.length > 1 ? "…" : ""}` : "no puzzles yet"}`;
}

export function drawSaved() {
  if (!isKept) fill($("saved-fault"), UNKEPT);
  else if ($("saved-fault").textContent === UNKEPT) fill($("saved-fault"));
  const rows = sheets().map((each) => ({ id: each.id, title: titleOf(each), about: about(each), isOpen: each.id === sheet.id }));
  if (drawn === (drawn = JSON.stringify(rows))) return;
  const hadFocus = list.contains(document.activeElement);
  fill(list, rows.map(({ id, title, about, isOpen }) =>
    element("li", { class: "entry" },
      element("div", {},
        element("button", { class: "link", dir: "auto", "aria-current": isOpen && "true", click: () => open(withId(id)) }, title),
        element("p", { class: "small" }, about)),
      element("button", { "aria-label": `Delete ${title}`, click: () => remove(withId(id)) }, "Delete"))));
  if (hadFocus) find(list, "[aria-current]").focus({ preventScroll: true });
}

/** @param {string} id Of a row on show, so there is such a sheet. */
const withId = (id) => /** @type {Sheet} */ (sheets().find((each) => each.id === id));

/** @param {Sheet} gone */
function remove(gone) {
  forget(gone.id);
  if (gone.id !== sheet.id) drawSaved();
  else if (sheets().length) open(sheets()[0]);
  else openKind(gone.kind);
  const bringBack = () => {
    open(gone);
    fill($("saved-status"));
    find(list, "[aria-current]").focus();
  };
  const button = element("button", { class: "link", click: bringBack }, "Bring it back");
  fill($("saved-status"), `“${titleOf(gone)}” is deleted. `, button);
  button.focus();
}

/**
 * A record on each line, as the command writes them. The first also holds the sheet's settings.
 * @param {{ puzzles: Puzzle[] }} printed
 */
function saveRecords({ puzzles }) {
  const { kind, order, look } = sheet;
  const records = [{ ...puzzles[0], classroom: { format: FILE_FORMAT, kind, order, look } }, ...puzzles.slice(1)];
  saveFile(new Blob(records.map((record) => `${JSON.stringify(record)}\n`)), `${titleOf(sheet)}.jsonl`);
}

/** @param {File} file */
async function openFile(file) {
  fill($("saved-fault"));
  try {
    const { results, notes = [], classroom } = await readRecords(file, file.name, { words: chosenList() });
    const puzzles = solved(results);
    /** @type {Record<string, any> | null} */
    const saved = classroom?.format === FILE_FORMAT && Object.hasOwn(KINDS, String(classroom.kind)) ? classroom : null;
    /** @type {Kind} */
    const kind = saved?.kind ?? (puzzles[0].graphemes ? "phonics" : puzzles[0].hide_end ? "lessons" : "ladders");
    const { title = file.name.replace(/\.\w+$/, ""), paper, shade, word_bank, clues } = saved?.look ?? {};
    const look = {
      title: String(title), shade: !!shade, word_bank: !!word_bank, clues: kind === "lessons" || !!clues,
      ...(PAPERS.includes(paper) && { paper }),
    };
    const order = fullOrder(kind, saved?.order ?? { language: puzzles[0].language });
    open(newSheet({ kind, order, words: chosenList(), look, puzzles, notes, worked: true }));
    $("look").scrollIntoView({ block: "nearest" });
  } catch (error) {
    fill($("saved-fault"), explained(error));
  }
}

$("download-records").addEventListener("click", () => handOut(saveRecords));
$("open-records").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", async () => {
  if (chooser.files?.length) await openFile(chooser.files[0]);
  chooser.value = "";
});
