// The dialog that gives a puzzle: the day's, a new one, or any two words.

import { go } from "../address.js";
import { explained, hasJobs } from "../api.js";
import { $, element, fill, isolated, latestOnly, onSubmit } from "../dom.js";
import { chosenList, listLine } from "../lists/chosen.js";
import { toast } from "../telling.js";
import { today } from "./calendar.js";
import { pairs } from "./data.js";
import { isUsual, misspelt, refereeFor, wordsIn } from "./referee.js";
import { fold } from "./rules.js";
import { listPuzzle, usualPuzzle } from "./setting.js";

const nextChoice = latestOnly();

// A list may have been chosen while the site still had jobs.
const otherList = () => (hasJobs && !isUsual(chosenList()) ? chosenList() : undefined);

async function newPuzzle(fields) {
  const order = Object.fromEntries(fields);
  const { puzzle, exact } = await (otherList() ? listPuzzle(otherList(), order) : usualPuzzle(order));
  if (!exact) toast("There is none just like that, so this is the nearest.", 4);
  return puzzle;
}

/** Nothing, if a word is questioned first. */
async function ownPuzzle(fields, sure) {
  const puzzle = { words: otherList(), moves: fields.has("resize") ? "change,add,drop" : undefined };
  for (const name of ["start", "via", "end"]) puzzle[name] = wordsIn(fields.get(name)).join();
  const doubt = !sure && puzzle.start !== puzzle.end && (await misspelt(puzzle));
  if (doubt) return question(doubt);
  const { start, via, end } = await (await refereeFor(puzzle)).play([]);
  return { start, via, end, words: puzzle.words, moves: puzzle.moves };
}

function question({ word, near }) {
  const offer = (label, click) => element("button", { type: "button", click }, label);
  const respell = (other) => {
    for (const input of $("pair").querySelectorAll("input:not([type])")) {
      input.value = wordsIn(input.value).map((typed) => (fold(typed) === word ? other : typed)).join(" ");
    }
    $("pair").requestSubmit();
  };
  fill($("chooser-doubt"),
    element("p", {}, "“", isolated(word), "” is not in the word list.", near.length > 0 && " Did you mean one of these?"),
    element("div", { class: "actions" }, near.map((other) => offer(other, () => respell(other))),
      offer("Play it anyway", () => begin(ownPuzzle(new FormData($("pair")), true)))));
  $("chooser-doubt").scrollIntoView({ block: "nearest" });
}

function clearRemarks() {
  fill($("chooser-fault"));
  fill($("chooser-doubt"));
}

async function begin(pending) {
  const signal = nextChoice();
  clearRemarks();
  $("chooser").setAttribute("aria-busy", true);
  try {
    const puzzle = await pending;
    if (puzzle && !signal.aborted && $("chooser").open) go("play", puzzle);
  } catch (error) {
    fill($("chooser-fault"), explained(error));
    $("chooser-fault").scrollIntoView({ block: "nearest" });
  } finally {
    $("chooser").removeAttribute("aria-busy");
  }
}

async function open() {
  clearRemarks();
  fill($("chooser-list"), otherList() && listLine(otherList()));
  $("resize").hidden = !hasJobs;
  $("chooser").showModal();
  const { themes = {} } = await pairs().catch(() => ({})); // setting a puzzle will say what is wrong
  if ($("themes").children.length) return;
  fill($("themes"), Object.keys(themes).map((name) =>
    element("option", { value: name }, name[0].toUpperCase() + name.slice(1).replaceAll("-", " "))));
}

$("new").addEventListener("click", open);
$("another").addEventListener("click", open);
$("today").addEventListener("click", () => go("play", { date: today() }));
$("pair").addEventListener("input", clearRemarks);
onSubmit($("fresh"), (fields) => begin(newPuzzle(fields)));
onSubmit($("pair"), (fields) => begin(ownPuzzle(fields)));
