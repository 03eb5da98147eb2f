// The sheet itself: its preview and its PDF.

import { call, demand, explained, granted } from "../api.js";
import { $, element, fill, latestOnly, onSubmit } from "../dom.js";
import { query } from "../http.js";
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

async function preview() {
  const signal = nextPreview();
  const { puzzles, ...rest } = parameters();
  $("paper").ariaBusy = "true";
  fill($("sheet-fault")); // not afterwards, when it may hold a download's fault
  try {
    // A frame cannot report a refusal, so the sheet is tried first.
    const { notes } = await demand("worksheet", { ...rest, puzzles, format: "json" }, signal);
    const lines = puzzles.map((puzzle) => `&${query({ puzzles: JSON.stringify(puzzle) })}`).join("");
    const src = ($("printable").href = `api/worksheet?${query({ ...rest, format: "html" })}${lines}`);
    // A new frame, since a new address for the old one would be a step for the Back button.
    fill($("paper"), element("iframe", { src, title: "The worksheet" }));
    fill($("sheet-notes"), notes.map((note) => element("p", {}, sentence(note))));
  } catch (error) {
    if (signal.aborted) return;
    fill($("sheet-fault"), explained(error));
  }
  $("paper").ariaBusy = null;
}

async function download() {
  try {
    const asked = parameters();
    const response = await call("worksheet", asked);
    if (response.headers.get("Content-Type") !== "application/pdf") granted(await response.json());
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download: `${asked.title}.pdf` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    const unprintable = "The PDF cannot show some of these letters. Choose “Open as a page”, and print that.";
    fill($("sheet-fault"), error.code === "unprintable" ? unprintable : explained(error));
  }
}

look.elements.paper.value = LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";
look.addEventListener("change", preview);
onSubmit(look, download);
new ResizeObserver(([{ contentRect }]) => {
  // In the next frame, since the paper's own height follows from it.
  requestAnimationFrame(() => $("paper").style.setProperty("--scale", contentRect.width / PAPER_PIXELS));
}).observe($("sheet"));
