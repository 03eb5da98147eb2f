import { $, control, element, fill, findAll, isolated, onSubmit } from "../dom.js";
import { Refusal, send } from "../http.js";
import { isSite } from "../site.js";
import { counted } from "../wording.js";
import { chooseList, chosenList, isChosen, listLabel } from "./chosen.js";
import { closeEditor, mayClose, openEditor, openList } from "./editor.js";
import { checkSize, discard, freeTitle, keep, ownList, ownLists, read, watchLists } from "./own.js";
import { FLEETING, nowUsing, report, reportError, working } from "./report.js";

/** @import { Child } from "../dom.js" */
/** @import { Draft, List, ListFile } from "./own.js" */
/** @typedef {[name: string, title: string, about: Child]} Choice */

/** @type {Record<typeof import("../choices.js").BUILTIN_LISTS[number], [title: string, about: string]>} Smallest first. */
const DESCRIPTIONS = {
  children: ["Children", "About 13,000 words that a child of ten knows. For primary classes and learners of English."],
  common: ["Common", "About 40,000 that everyone knows. For ladders with no strange word."],
  standard: ["Standard", "About 80,000, as in a desk dictionary. For solving a newspaper’s puzzle."],
  enable: ["ENABLE", "About 170,000: the list of word games such as Weaver. For matching their scores."],
  large: ["Large", "About 250,000, strange ones included. For the shortest ladder of all."],
};
/** @type {Choice[]} */
const BUILT_IN = [["", "The usual words", "Puzzles are set in common words, and any word of the large list may be played."]];
for (const [name, [title, about]] of Object.entries(DESCRIPTIONS)) BUILT_IN.push([name, title, about]);
const NO_COPY = "This browser has no copy of it, so it works only while the server has it. Add its file again.";
const [choices, adder, editor] = ["choices", "own", "list-editor"].map((id) => $(id, HTMLFormElement));
const [pasted, chooser] = [control(adder, "text", HTMLTextAreaElement), control(adder, "file", HTMLInputElement)];

/** @type {string[] | null} The names of the lists that the server offers, or null until it has said. */
let served = isSite ? [] : null;

export async function showLists() {
  if (!document.querySelector("#tab-lists [aria-busy]")) report(choices);
  drawChoices();
  if (isSite) return;
  try {
    /** @type {{ results: import("../api.js").Answer<"lists">[] }} */
    const { results } = await (await send("lists")).json();
    served = results.filter(({ kind }) => kind === "served").map(({ name }) => name);
    drawServed();
  } catch (error) {
    reportError(choices, error);
  }
}

function drawChoices() {
  $("own-choices").hidden = !ownLists().length;
  fill($("own-rows"), ownLists().map(ownRow));
  fill($("built-in-rows"), BUILT_IN.map(choice));
  drawServed();
}

/** A chosen list that is nowhere to be found stays chosen, and says so, until the user picks another. */
function drawServed() {
  /** @type {Choice[]} */
  const rows = (served ?? []).map((name) => [name, name, "Offered by this server."]);
  const chosen = chosenList();
  const isLost = served && chosen && !ownList(chosen) && ![...BUILT_IN, ...rows].some(([name]) => name === chosen);
  if (isLost) rows.push([chosen, listLabel(chosen), warning("This list is no longer here. Add it again, or choose another.")]);
  fill($("served-rows"), rows.map(choice));
}

/** @param {string} text */
const warning = (text) => element("strong", {}, text);

/**
 * It follows a click and not a change, since choosing the chosen list again sets aside one that a link named.
 * @param {string} name
 */
function choose(name) {
  chooseList(name);
  report(choices);
}

/** @param {Choice} choice */
function choice([name, title, about]) {
  return element("label", { class: "choice" },
    element("input", { type: "radio", name: "list", value: name, checked: isChosen(name), click: () => choose(name) }),
    element("span", {}, element("b", {}, isolated(title)), about));
}

/** @param {List} list */
function ownRow(list) {
  /** @type {(text: string, act: (list: List) => unknown) => HTMLElement} */
  const button = (text, act) =>
    element("button", { type: "button", class: "link", "aria-label": `${text} ${list.title}`, click: () => act(list) }, text);
  const about = [`${counted(list.words, "word")}. `, list.bytes ? list.fleeting && warning(FLEETING) : warning(NO_COPY)];
  return element("div", { class: "own-row", "data-id": list.id },
    choice([list.name, list.title, about]), list.bytes && button("Edit", edit), button("Delete", remove));
}

/**
 * False if the user would rather go on with the list that is open.
 * @param {Draft} list
 */
function edit(list) {
  if (!list.id || openList()?.id !== list.id) {
    if (!mayClose()) return false;
    report(editor);
    openEditor(list);
  }
  $("list-editor-title").focus();
  return true;
}

/** @param {List} list */
async function remove(list) {
  const wasChosen = isChosen(list.name);
  if (!confirm(`Delete ${list.title} from this browser? This cannot be undone.`)) return;
  if (openList()?.id === list.id) closeEditor();
  if (wasChosen) chooseList("");
  await discard(list);
  drawChoices();
  findAll(choices, ":checked")[0]?.focus();
  report(choices, ["Deleted ", isolated(list.title), ". ", wasChosen && "Now using the usual words."]);
}

/**
 * Read, keep and choose a list. Where its reading may need a say, it opens in the editor. True unless refused.
 * @param {Omit<ListFile, "title" | "options">} file
 */
async function add(file) {
  const draft = { ...file, title: freeTitle(file.filename), options: {} };
  const sent = await read(draft).catch((error) => {
    const button = element("button", { type: "button", class: "link", click: () => edit(draft) }, "Change how it is read");
    reportError(adder, error, error.code === "bad-input" && [" ", button]);
  });
  if (!sent) return false;
  const twin = ownLists().find(({ name }) => name === sent.name);
  const list = await keep(twin ? { ...twin, ...sent, title: twin.title, formerNames: twin.formerNames } : sent);
  chooseList(list.name);
  drawChoices();
  const isOpened = (list.notes.length > 0 || (list.columns ?? []).length > 1) && edit(list);
  report(isOpened ? editor : adder, nowUsing(list), list.fleeting && FLEETING);
  return true;
}

/**
 * One file, or a Hunspell dictionary's two as one: the .aff, then the .dic.
 * @param {File[]} files
 */
async function joined(files) {
  const [dic, aff] = [/\.dic$/i, /\.aff$/i].map((suffix) => files.find(({ name }) => suffix.test(name)));
  if (files.length > 2 || (files.length === 2 ? !(dic && aff) : aff)) {
    throw new Refusal("files", "choose one file, or a dictionary’s .dic and .aff together");
  }
  const blob = new Blob(aff && dic ? [aff, dic] : files);
  checkSize(blob.size);
  return { filename: (dic ?? files[0]).name, affSize: aff?.size, bytes: new Uint8Array(await blob.arrayBuffer()) };
}

onSubmit(adder, () => working(adder, async () => {
  const text = pasted.value;
  const isAdded = await add({ filename: freeTitle("Pasted words"), bytes: new TextEncoder().encode(text) });
  if (isAdded && pasted.value === text) adder.reset();
}));
chooser.addEventListener("change", () => {
  const files = [...(chooser.files ?? [])];
  chooser.value = ""; // so that the same file, once mended, can be chosen again
  if (files.length) working(adder, async () => add(await joined(files)));
});
watchLists(drawChoices);
editor.addEventListener("saved", drawChoices);
$("list-close").addEventListener("click", () => {
  const id = openList()?.id;
  if (!mayClose()) return;
  closeEditor();
  report(choices);
  (findAll($("own-rows"), ".own-row").find((row) => row.dataset.id === id)?.querySelector("button") ?? chooser).focus();
});
