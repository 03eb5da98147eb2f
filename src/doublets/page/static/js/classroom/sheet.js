// The sheet itself: its preview and its PDF.

import { call, demand, explained, granted, hasPdf, openSheet } from "../api.js";
import { $, element, fill, latestOnly, onSubmit } from "../dom.js";
import { sentence } from "../wording.js";

const PAPER_PIXELS = 840;
const LETTER_REGIONS = /-(US|CA|MX|PH|PR|CL|CO|CR|VE)\b/;
const look = $("look");
const nextPreview = latestOnly();

let contents = null; // { puzzles, words, title }

function parameters() {
  const fields = new FormData(look);
  return {
    words: contents.words,
    puzzles: contents.puzzles.map(({ ladder, graphemes, solutions }) => ({ ladder, graphemes, solutions })),
    title: fields.get("title").trim() || contents.title,
    paper: fields.get("paper"),
    shade: fields.has("shade"),
    word_bank: fields.has("word_bank"),
    clues: fields.has("clues") ? "wordnet" : undefined,
  };
}

export function showSheet(next) {
  contents = next;
  look.elements.title.placeholder = contents.title;
  $("sheet").hidden = false;
  return preview();
}

async function made(format, signal) {
  const response = await call("worksheet", { ...parameters(), format }, signal);
  if (response.headers.get("Content-Type") === "application/json") granted(await response.json());
  return response;
}

const html = async (signal) => (await made("html", signal)).text();

async function preview() {
  const signal = nextPreview();
  $("paper").ariaBusy = "true";
  fill($("sheet-fault")); // not afterwards, when it may hold a download's fault
  try {
    const { notes } = await demand("worksheet", { ...parameters(), format: "json" }, signal);
    openSheet(await html(signal), { within: $("paper") });
    fill($("sheet-notes"), notes.map((note) => element("p", {}, sentence(note))));
  } catch (error) {
    if (signal.aborted) return;
    fill($("sheet-fault"), explained(error));
  }
  $("paper").ariaBusy = null;
}

async function download() {
  try {
    const href = URL.createObjectURL(await (await made("pdf")).blob());
    element("a", { href, download: `${parameters().title}.pdf` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    const unprintable = "The PDF cannot show some of these letters. Choose “Open as a page”, and print that.";
    fill($("sheet-fault"), error.code === "unprintable" ? unprintable : explained(error));
  }
}

const inWindow = (print) => openSheet(html(), { print }).catch((error) => fill($("sheet-fault"), explained(error)));

look.elements.paper.value = LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";
look.addEventListener("change", preview);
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
