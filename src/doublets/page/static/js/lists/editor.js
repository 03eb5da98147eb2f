// One list, open to view, rename and edit, and to say how its file is read.

import { CAPITALS, LAYOUTS } from "../choices.js";
import { $, addOptions, control, element, fill, isolated, onSubmit, saveFile } from "../dom.js";
import { present, Refusal } from "../http.js";
import { counted, sentence } from "../wording.js";
import { chooseList, isChosen } from "./chosen.js";
import { freeTitle, keep, ownList, ownLists, read, upload } from "./own.js";
import { editedText, setText } from "./parts.js";
import { FLEETING, nowUsing, report, reportError, working } from "./report.js";

/** @import { Draft, List } from "./own.js" */

const OPTIONS = ["column", "language", "encoding", "layout", "capitals"];
const form = $("list-editor", HTMLFormElement);
const [titleBox, language] = ["title", "language"].map((name) => control(form, name, HTMLInputElement));
const [allFields, reading] = ["all", "reading"].map((name) => control(form, name, HTMLFieldSetElement));
const textBox = control(form, "text", HTMLTextAreaElement);
/** @param {string} name */
const option = (name) => /** @type {HTMLInputElement | HTMLSelectElement} */ (control(form, name, HTMLElement));

/** @type {Draft | null} As it was when opened or last saved. A file that was refused has no id. */
let list = null;
let isText = false; // whether the box holds the file itself, or only the words that were read from it

export const openList = () => list;

/** @param {(name: string) => string | undefined} value */
const optionsOf = (value) => present(Object.fromEntries(OPTIONS.map((name) => [name, value(name)])));
const setOptions = () => optionsOf((name) => option(name).value);
const areOptionsChanged = () => JSON.stringify(setOptions()) !== JSON.stringify(optionsOf((name) => list?.options[name]));
const isChanged = () => list && (editedText() !== null || titleBox.value !== list.title || areOptionsChanged());

export const mayClose = () => !isChanged() || confirm(`Drop your unsaved changes to ${list?.title}?`);

export function closeEditor() {
  list = null;
  form.hidden = true;
}

/** @param {Draft} list */
function textOf({ bytes, affSize, options }) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes ?? undefined);
    return affSize != null || text.includes("\0") || (options.encoding ?? "utf-8") !== "utf-8" ? null : text;
  } catch {
    return null;
  }
}

/** @param {Draft} opened */
export async function openEditor(opened) {
  list = opened;
  const text = textOf(list);
  isText = text !== null;
  form.hidden = reading.disabled = false;
  titleBox.value = list.title;
  fill($("list-editor-title"), isolated(list.title));
  fill($("list-about"), list.id && about(list));
  const { notes = [], columns = [] } = list;
  drawColumn(columns, list.options.column);
  for (const name of OPTIONS) option(name).value = list.options[name] ?? "";
  language.placeholder = list.language && list.language !== "und" ? `Automatic: ${list.language}` : "Automatic";
  $("list-column").hidden = $("list-layout").hidden = list.affSize != null;
  $("list-download").hidden = list.affSize != null || !list.id;
  $("list-reading", HTMLDetailsElement).open = !list.id || notes.length > 0 || columns.length > 1 || Object.keys(list.options).length > 0;
  $("list-text").hidden = !isText && !list.id;
  textBox.readOnly = !isText;
  $("list-copy-note").hidden = isText;
  setText(text ?? "");
  if (isText || !list.id) return;
  try {
    const { listing } = await upload(list, { listing: true });
    if (list !== opened) return;
    setText(`${(listing ?? []).join("\n")}\n`);
    textBox.readOnly = false;
  } catch (error) {
    if (list === opened) reportError(form, error);
  }
}

/** @param {Draft} list */
function about({ words = 0, sample = [], notes = [] }) {
  const some = sample.map((word, place) => [place ? ", " : words > sample.length ? ", such as " : ": ", isolated(word)]);
  return [element("p", {}, counted(words, "word"), some, "."), notes.map((note) => element("p", { class: "small" }, sentence(note)))];
}

/**
 * A choice of the table's headers. Of a file that was refused they are not known, so one is typed.
 * @type {(headers: string[], chosen?: string) => void}
 */
function drawColumn(headers, chosen) {
  const choices = new Map(headers.map((header, place) => {
    const isPlain = /\p{L}/u.test(header) && headers.indexOf(header) === headers.lastIndexOf(header);
    return [isPlain ? header : String(place + 1), header || `Column ${place + 1}`];
  }));
  if (chosen && !choices.has(chosen)) choices.set(chosen, chosen);
  fill($("list-column"), "Column", headers.length
    ? element("select", { name: "column" }, [["", "Automatic"], ...choices].map(([value, text]) => element("option", { value }, text)))
    : element("input", { name: "column", placeholder: "Automatic", autocomplete: "off" }));
}

/**
 * The list as the form now has it. Where saving it would destroy something, it is a new one.
 * @type {(list: Draft) => Draft}
 */
function drafted(list) {
  const text = editedText();
  const title = titleBox.value.trim() || list.title;
  const bytes = text === null ? list.bytes : new TextEncoder().encode(text);
  const copy = title === list.title ? `${title} (edited)` : title;
  if (text !== null && !isText) {
    return { title: copy, filename: `${freeTitle(copy)}.txt`, bytes, options: present({ language: list.language }) };
  }
  const { filename, affSize } = list;
  const file = { filename, affSize, bytes, options: setOptions() };
  const stored = ownLists().find(({ id }) => id === list.id);
  // Another window may have edited it meanwhile.
  return stored && stored.name !== list.name ? { ...file, title: copy } : { ...(stored ?? {}), ...file, title };
}

/** @param {Draft} opened */
async function save(opened) {
  const draft = drafted(opened);
  const isRenaming = draft.id && editedText() === null && !areOptionsChanged();
  const wanted = isRenaming ? /** @type {List} */ (draft) : await read(draft);
  const twin = ownList(wanted.name);
  if (twin?.name === wanted.name && twin.id !== wanted.id) {
    throw new Refusal("twin", `you have this list already, as ${twin.title}`);
  }
  const isUsed = !opened.id || isChosen(opened.name);
  const saved = await keep({ ...wanted, title: freeTitle(wanted.title, wanted.id) });
  if (isUsed) chooseList(saved.name);
  form.dispatchEvent(new Event("saved"));
  if (list !== opened) return;
  const how = opened.id && saved.id !== opened.id ? ["Saved as a new list, beside ", isolated(opened.title), ". "] : "Saved. ";
  const opening = openEditor(saved);
  report(form, [how, isUsed && nowUsing(saved)], saved.fleeting && FLEETING);
  await opening;
}

addOptions(control(form, "layout", HTMLSelectElement), LAYOUTS, {
  lines: "One a line", runs: "Many a line", definitions: "Definitions", hooks: "Scrabble hooks", table: "Table",
  json: "JSON", html: "HTML", knuth: "Knuth’s words.dat", stems: "Dictionary stems",
});
addOptions(control(form, "capitals", HTMLSelectElement), CAPITALS.filter((name) => name !== "auto"), { keep: "Keep", skip: "Skip" });
onSubmit(form, () => working(form, async () => {
  if (!list) return;
  const focused = document.activeElement;
  allFields.disabled = true; // what was typed meanwhile would be lost
  await save(list).finally(() => (allFields.disabled = false));
  if (document.activeElement === document.body && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}));
$("list-download").addEventListener("click", () => {
  if (!list?.bytes) return;
  if (isChanged()) return report(form, null, "Save your changes first.");
  saveFile(new Blob([list.bytes]), list.filename.includes(".") ? list.filename : `${list.title}.txt`);
});
// A copy of the words alone has no columns or encoding to set.
textBox.addEventListener("input", () => (reading.disabled = !isText && editedText() !== null));
addEventListener("beforeunload", (event) => isChanged() && event.preventDefault());
