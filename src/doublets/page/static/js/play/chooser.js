// The dialog that gives a puzzle: the day's, a new one, or any two words.

import { go } from "../address.js";
import { explained, hasJobs } from "../api.js";
import { $, element, fill, findAll, isolated, latestOnly, onSubmit } from "../dom.js";
import { toast } from "../feedback.js";
import { chosenList, listLine } from "../lists/chosen.js";
import { today } from "./calendar.js";
import { pairs } from "./data.js";
import { listPuzzle, usualPuzzle } from "./puzzles.js";
import { isUsual, misspelt, refereeFor, wordsIn } from "./referee.js";
import { fold } from "./rules.js";

/** @typedef {import("./saved.js").Puzzle} Puzzle */

const WANT_OTHER_SIZES = ["different-sizes", "no-neighbours", "no-ladder"];
const nextChoice = latestOnly();
const chooser = $("chooser", HTMLDialogElement);
const pair = $("pair", HTMLFormElement);

// A list may have been chosen while the site still had jobs.
const otherList = () => (hasJobs && !isUsual(chosenList()) ? chosenList() : undefined);

/** @param {FormData} fields */
async function newPuzzle(fields) {
  const [order, words] = [Object.fromEntries([...fields].map(([name, value]) => [name, String(value)])), otherList()];
  const { puzzle, exact } = await (words ? listPuzzle(words, order) : usualPuzzle(order));
  if (!exact) toast("There is none just like that, so this is the nearest.", 4);
  return puzzle;
}

/**
 * The puzzle that the player typed; or nothing, if a word is questioned first, as it is unless they are `sure`.
 * @type {(fields: FormData, sure?: boolean) => Promise<Puzzle | void>}
 */
async function ownPuzzle(fields, sure) {
  /** @type {Puzzle} */
  const puzzle = { words: otherList(), moves: fields.has("resize") ? "change,add,drop" : undefined };
  for (const name of ["start", "via", "end"]) puzzle[name] = wordsIn(String(fields.get(name))).join();
  const doubt = !sure && puzzle.start !== puzzle.end && (await misspelt(puzzle));
  if (doubt) return question(doubt);
  const { start, via, end } = await (await refereeFor(puzzle)).play([]);
  return { start, via: via?.join(), end, words: puzzle.words, moves: puzzle.moves };
}

/** @param {{ word: string, near: string[] }} doubt */
function question({ word, near }) {
  /** @type {(label: string, click: () => unknown) => HTMLElement} */
  const offer = (label, click) => element("button", { type: "button", click }, label);
  const respell = (/** @type {string} */ other) => {
    for (const input of findAll(pair, "input:not([type])", HTMLInputElement)) {
      input.value = wordsIn(input.value).map((typed) => (fold(typed) === word ? other : typed)).join(" ");
    }
    pair.requestSubmit();
  };
  fill($("chooser-doubt"),
    element("p", {}, "“", isolated(word), "” is not in the word list.", near.length > 0 && " Did you mean one of these?"),
    element("div", { class: "actions" }, near.map((other) => offer(other, () => respell(other))),
      offer("Play it anyway", () => begin(ownPuzzle(new FormData(pair), true)))));
  $("chooser-doubt").scrollIntoView({ block: "nearest" });
}

function clearRemarks() {
  fill($("chooser-fault"));
  fill($("chooser-doubt"));
}

/** @param {Promise<Puzzle | void>} pending */
async function begin(pending) {
  const signal = nextChoice();
  clearRemarks();
  chooser.setAttribute("aria-busy", "true");
  try {
    const puzzle = await pending;
    if (puzzle && !signal.aborted && chooser.open) go("play", puzzle);
  } catch (error) {
    const mayResize = WANT_OTHER_SIZES.includes(error.code) && !new FormData(pair).has("resize");
    fill($("chooser-fault"), explained(error), mayResize && " You could tick “Allow adding and dropping letters”.");
    $("chooser-fault").scrollIntoView({ block: "nearest" });
  } finally {
    chooser.removeAttribute("aria-busy");
  }
}

async function open() {
  clearRemarks();
  fill($("chooser-list"), otherList() && listLine(otherList()));
  chooser.showModal();
  const { themes } = await pairs().catch(() => ({ themes: {} })); // setting a puzzle will say what is wrong
  if ($("themes").children.length) return;
  fill($("themes"), Object.keys(themes).map((name) =>
    element("option", { value: name }, name[0].toUpperCase() + name.slice(1).replaceAll("-", " "))));
}

$("new").addEventListener("click", open);
$("another").addEventListener("click", open);
$("today").addEventListener("click", () => go("play", { date: today() }));
pair.addEventListener("input", clearRemarks);
onSubmit($("fresh", HTMLFormElement), (fields) => begin(newPuzzle(fields)));
onSubmit(pair, (fields) => begin(ownPuzzle(fields)));
