import { demand, explained } from "../api.js";
import { $, element, fill, latestOnly, onSubmit } from "../dom.js";
import { Refusal } from "../http.js";
import { chosenList, listLine } from "../lists/chosen.js";
import { speak } from "../telling.js";
import { counted, sentence } from "../wording.js";
import { drawGraphemes, taught } from "./graphemes.js";
import { showSheet } from "./sheet.js";

const SPARE_CHAINS = 5;
const form = $("order");
const nextSheet = latestOnly();

// `seen` has every puzzle that has been on this sheet, so that a swap never brings one back.
let sheet = null; // { route, order, puzzles, seen }

export function showClassroom() {
  fill($("classroom-list"), listLine(chosenList()));
  if (!sheet || sheet.order.words !== chosenList()) makeSheet();
}

async function readOrder() {
  const { kind, ...fields } = Object.fromEntries(new FormData(form));
  const order = { ...fields, words: chosenList() };
  if (kind === "ladders") return { route: "generate", order };
  if (!$("graphemes").hasChildNodes()) await drawGraphemes();
  if (!taught().length) throw new Refusal("bad-graphemes", "tick the graphemes that have been taught");
  return { route: "phonics", order: { ...order, graphemes: taught() } };
}

async function makeSheet() {
  const signal = nextSheet();
  fill($("classroom-fault"));
  fill($("classroom-status"), "Setting puzzles…");
  try {
    const { route, order } = await readOrder();
    const { results, message } = await demand(route, order, signal);
    sheet = { route, order, puzzles: results, seen: [...results] };
    fill($("classroom-status"), message && sentence(message));
    speak(`The sheet has ${counted(results.length, "puzzle")}.`);
    draw();
  } catch (error) {
    if (signal.aborted) return;
    fill($("classroom-status"));
    fill($("classroom-fault"), explained(error));
  }
}

const identity = ({ ladder }) => [...ladder].sort().join();

async function swap(number) {
  const own = sheet;
  const { route, order, seen } = own;
  const more = route === "generate"
    ? { count: 1, exclude: seen.map(({ start, end }) => [start, end]) }
    : { count: SPARE_CHAINS };
  fill($("classroom-fault"));
  try {
    const { results } = await demand(route, { ...order, ...more });
    const other = results.find((puzzle) => !seen.map(identity).includes(identity(puzzle)));
    if (!other) throw new Refusal("no-puzzle", "no other chain was found: tick more graphemes, or ask for fewer steps");
    if (own !== sheet) return;
    seen.push((own.puzzles[number] = other));
    draw();
    $("sheet-puzzles").children[number].querySelector("button").focus();
    speak(`Puzzle ${number + 1} is now ${other.start} to ${other.end}.`);
  } catch (error) {
    fill($("classroom-fault"), explained(error));
  }
}

function draw() {
  const { route, order, puzzles } = sheet;
  fill($("sheet-puzzles"), puzzles.map(({ start, end, ladder, harder = [] }, number) =>
    element("li", {},
      element("div", {},
        element("p", { dir: "auto" }, element("b", {}, start), " to ", element("b", {}, end)),
        element("p", { class: "small", dir: "auto" }, ladder.slice(1, -1).join(", ")),
        harder.length > 0 && element("p", { class: "small" }, `Check that the class knows: ${harder.join(", ")}`)),
      element("button", { "aria-label": `Swap ${start} to ${end}`, click: () => swap(number) }, "Swap"))));
  $("chosen").hidden = false;
  showSheet({ puzzles, words: order.words, title: route === "phonics" ? "Word chains" : "Word ladders" });
}

function showKind() {
  for (const kind of ["ladders", "phonics"]) {
    $(`order-${kind}`).hidden = $(`order-${kind}`).disabled = form.elements.kind.value !== kind;
  }
}

onSubmit(form, makeSheet);
form.addEventListener("change", ({ target }) => {
  if (target.name !== "kind") return;
  showKind();
  makeSheet();
});
