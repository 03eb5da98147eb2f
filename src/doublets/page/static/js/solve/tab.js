import { go, here, link, picked, settle } from "../address.js";
import { ask, explained } from "../api.js";
import { $, element, fill, latestOnly, onSubmit } from "../dom.js";
import { copy } from "../feedback.js";
import { chosenList, isChosen, listLine } from "../lists/chosen.js";
import { adviceLinks, spellingLines } from "./advice.js";
import { fillForm, NAMES, readForm } from "./form.js";
import { clearGrid, markSlot } from "./grid.js";
import { fillings, fillingSummary, isSolved, ladderCard, noPicture, pictureCard, summary } from "./solution.js";
import { watchCard } from "./watch.js";

/** @import { Asked } from "../address.js" */
/** @import { Solved } from "./solution.js" */
/** @typedef {Asked & { start: string, end: string }} Pair */
/** @typedef {"ladder" | "none" | "unknown"} Outcome A time limit or a fault leaves it unknown. */
/** @typedef {(asked: Asked, words: string | undefined, signal: AbortSignal) => Promise<Outcome>} Search */

const DEFAULT_LIST = "standard";
const MOST_FILLINGS = 30;
const nextSearch = latestOnly();

/** @type {{ asked: Asked, words?: string } | null} The question on the screen, and the list that it was answered from. */
let shown = null;

/** @param {Asked} parameters */
export function showSolve(parameters) {
  const asked = picked(parameters, [...NAMES, "words"]);
  const words = asked.words ?? chosenList();
  const bare = !Object.keys(asked).length;
  fill($("solve-list"), listLine(words ?? DEFAULT_LIST), !isChosen(words) && ". This list is for this search alone.");
  if (bare && shown && shown.words === words) return settle("solve", shown.asked);
  const signal = nextSearch();
  for (const id of ["solve-fault", "solve-status", "solve-advice", "solution", "solve-shorter", "solve-watch"]) fill($(id));
  if (!bare) fillForm(asked);
  markSlot();
  shown = asked.slots || (asked.start && asked.end) ? { asked, words } : null;
  $("solve-share").hidden = !shown;
  if (shown) answer(asked, words, signal);
}

/**
 * The answer is asked for first, and any help only once it is shown: a site has one worker for both.
 * @type {(asked: Asked, words: string | undefined, signal: AbortSignal) => Promise<void>}
 */
async function answer(asked, words, signal) {
  fill($("solve-status"), "Searching…");
  /** @type {Outcome} */
  let outcome;
  try {
    outcome = await (asked.slots ? fillGrid : search)(asked, words, signal);
  } catch (error) {
    if (signal.aborted) return;
    fill($("solve-status"));
    fill($("solve-fault"), explained(error));
    markSlot(error.slot);
    reveal($("solve-fault"), "nearest");
    if (error.code !== "different-sizes") return;
    outcome = "none";
  }
  const lines = await spellingLines(asked, words, signal);
  if (signal.aborted) return;
  fill($("solve-advice"), lines);
  if (outcome === "unknown" || (outcome === "ladder" && asked.slots)) return;
  const waiting = element("p", { class: "small" }, "Looking for something to try…");
  if (outcome === "none") $("solve-advice").append(waiting);
  const links = await adviceLinks(asked, words, signal);
  if (signal.aborted) return;
  waiting.remove();
  // Below a ladder, so that the ladder does not move while it is being read.
  $(outcome === "none" ? "solve-advice" : "solve-shorter").append(...links);
  if (outcome === "none") reveal($("solve-advice"), "nearest");
}

/** @type {Search} */
async function fillGrid(asked, words, signal) {
  const grid = { slots: asked.slots ?? "", ...picked(asked, ["bank", "avoid", "tiles", "moves"]) };
  const found = await ask("fill", { ...grid, words, limit: MOST_FILLINGS, explain: true }, signal);
  markSlot(found.slot);
  fill($("solve-status"), fillingSummary(found, MOST_FILLINGS));
  fill($("solution"), fillings(found.results));
  // The marked row stays in sight, if there is room for it too.
  reveal($("solve-status"), found.results.length ? "start" : "nearest");
  return found.results.length ? "ladder" : found.truncated ? "unknown" : "none";
}

/** @type {Search} */
async function search(asked, words, signal) {
  const { start = "", end = "" } = asked;
  const puzzle = { start, end, ...picked(asked, ["via", "avoid", "tiles", "moves"]), words };
  // A link may name any method. The job refuses one that it does not know.
  const method = /** @type {import("../api.js").Request<"solve">["method"]} */ (asked.method);
  const found = await ask("solve", { ...puzzle, method, rows: true }, signal);
  fill($("solve-status"), summary(found));
  fill($("solution"), isSolved(found) && ladderCard(found, puzzle));
  reveal($("solve-status"));
  if (asked.via) {
    if (found.ladder) $("solution").append(noPicture("Ladders that pass through given words are not counted or drawn."));
  } else if (found.steps !== 0) {
    fill($("solve-watch"), watchCard(puzzle, asked.method, signal));
    if (isSolved(found)) await draw(found, puzzle, signal);
  }
  return found.ladder ? "ladder" : found.reason === "time-limit" ? "unknown" : "none";
}

/** @type {(found: Solved, pair: Pair, signal: AbortSignal) => Promise<void>} */
async function draw(found, pair, signal) {
  try {
    const [count, drawing] = await Promise.all([ask("count", pair, signal), ask("drawing", pair, signal)]);
    if (count.count === 1 && found.steps === count.steps) {
      return fill($("solve-standing"), "It is the only ladder so short in this list.");
    }
    $("solution").append(pictureCard(count, drawing, found.ladder));
  } catch (error) {
    if (!signal.aborted) $("solution").append(noPicture("The shortest ladders could not be counted or drawn. ", explained(error)));
  }
}

/**
 * On a phone, the open options push the answer off the screen.
 * @param {HTMLElement} node
 * @param {ScrollLogicalPosition} block
 */
function reveal(node, block = "start") {
  if (node.getBoundingClientRect().bottom > innerHeight) node.scrollIntoView({ block });
}

/** @param {Asked} asked */
function endsOf({ start, end, slots }) {
  const words = slots ? slots.split(",") : [start, end];
  return [words[0], words.at(-1)].join();
}

/**
 * The list that a link or advice named holds while its search is refined, but not for other ends.
 * @param {Asked} asked
 */
function linkedList(asked) {
  const { parameters } = here();
  const isAnother = shown && endsOf(asked) !== endsOf(parameters);
  return isAnother ? undefined : parameters.words;
}

onSubmit($("solver", HTMLFormElement), (fields) => {
  const asked = readForm(fields);
  if (asked) go("solve", { ...asked, words: linkedList(asked) });
  else fill($("solve-fault"), "Tick at least one kind of move.");
});

// The old grid stays in the history, so Back undoes this.
$("solve-clear").addEventListener("click", () => {
  fillForm({ slots: "_" });
  clearGrid();
  shown = null;
  go("solve");
});

// The link names the list, since whoever opens it may have chosen another.
$("solve-share").addEventListener("click", () => {
  const words = shown?.words ?? DEFAULT_LIST;
  copy(new URL(link("solve", { ...shown?.asked, words }), location.href).href,
    words.startsWith("upload-") ? "Link copied. Whoever opens it may need your list too." : "Link copied");
});
