import { go, picked, settle } from "../address.js";
import { ask, explained } from "../api.js";
import { $, element, fill, latestOnly, onSubmit } from "../dom.js";
import { chosenList, listLine } from "../lists/chosen.js";
import { ladderCard, pictureCard, summary } from "./solution.js";

const TYPED = ["start", "end", "via", "avoid", "tiles"];
const form = $("solver");
const nextSearch = latestOnly();

let shown = {};

export function showSolve(parameters) {
  const asked = picked(parameters, [...TYPED, "moves", "method", "words"]);
  if (asked.start && asked.end) {
    fillForm(asked);
    search(asked);
  } else if (!Object.keys(asked).length && shown.words === chosenList()) {
    settle("solve", shown);
  } else {
    nextSearch();
    if (Object.keys(asked).length) fillForm(asked);
    shown = { words: asked.words ?? chosenList() };
    for (const id of ["solve-fault", "solve-status", "solution"]) fill($(id));
  }
  fill($("solve-list"), listLine(shown.words));
}

function fillForm(asked) {
  for (const name of TYPED) form.elements[name].value = asked[name] ?? "";
  form.elements.method.value = asked.method ?? "shortest";
  for (const box of form.elements.moves) box.checked = (asked.moves ?? "change").split(",").includes(box.value);
  if (["via", "avoid", "tiles", "moves", "method"].some((name) => asked[name])) $("solve-options").open = true;
}

async function search(asked) {
  const signal = nextSearch();
  shown = asked;
  fill($("solve-fault"));
  fill($("solve-status"), "Searching…");
  fill($("solution"));
  try {
    const found = await ask("solve", { ...asked, explain: true }, signal);
    fill($("solve-status"), summary(found, asked));
    fill($("solution"), found.ladder && ladderCard(found, asked));
    reveal($("solve-status"));
    if (!found.steps || asked.via) return;
    const { method, ...pair } = asked;
    const [count, drawing] = await Promise.all([ask("count", pair, signal), ask("drawing", pair, signal)]);
    const card = pictureCard(count, drawing, found.ladder);
    if (!card) return $("solve-status").append(element("p", {}, "It is the only one so short."));
    $("solution").append(card);
    const frame = card.querySelector(".picture");
    frame.scrollLeft = (frame.scrollWidth - frame.clientWidth) / 2;
  } catch (error) {
    if (signal.aborted) return;
    if (!$("solution").hasChildNodes()) fill($("solve-status"));
    fill($("solve-fault"), explained(error));
    if (error.code === "different-sizes") $("solve-options").open = true;
    reveal($("solve-fault"));
  }
}

/** On a phone, the open options push the answer off the screen. */
function reveal(node) {
  if (node.getBoundingClientRect().bottom > innerHeight) node.scrollIntoView({ block: "start" });
}

onSubmit(form, (fields) => {
  const moves = fields.getAll("moves").join(",");
  if (!moves) return fill($("solve-fault"), "Tick at least one kind of move.");
  go("solve", {
    ...Object.fromEntries(TYPED.map((name) => [name, fields.get(name).trim()])),
    moves: moves === "change" ? "" : moves,
    method: fields.get("method") === "shortest" ? "" : fields.get("method"),
    words: shown.words,
  });
});
