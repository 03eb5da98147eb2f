// Getting a puzzle: the day's, a new one, or any two words.

import { go } from "../address.js";
import { demand, explained } from "../api.js";
import { $, fill, onSubmit } from "../dom.js";
import { Refusal } from "../http.js";
import { chosenList } from "../lists/chosen.js";
import { today } from "./days.js";

// A short list of one's own may have no puzzle of the usual size, so others are tried in turn.
const DAILY_SIZES = [{}, ...[4, 3, 5, 2, 6].map((letters) => ({ letters, steps: "2-12" }))];
const STEPS = { easy: ["3-5", "2-8"], medium: ["4-6", "3-9"], hard: ["6-8", "4-14"] };

async function firstPuzzle(orders, signal) {
  for (const order of orders) {
    try {
      const [{ start, end }] = (await demand("generate", order, signal)).results;
      return { start, end, words: order.words };
    } catch (error) {
      if (error.code !== "no-puzzle" || order === orders.at(-1)) throw error;
    }
  }
}

export async function dailyPuzzle(date, words, signal) {
  try {
    return { ...(await firstPuzzle(DAILY_SIZES.map((size) => ({ ...size, date, words })), signal)), date };
  } catch (error) {
    if (error.code !== "no-puzzle") throw error;
    throw new Refusal(error.code, "these words make no daily puzzle: try any two of them, or another list");
  }
}

function newPuzzle(fields) {
  const { letters, difficulty } = Object.fromEntries(fields);
  return firstPuzzle(STEPS[difficulty].map((steps) => ({ letters, difficulty, steps, words: chosenList() })));
}

async function ownPuzzle(fields) {
  const rules = { words: chosenList(), moves: fields.has("resize") ? "change,add,drop" : undefined };
  const puzzle = [fields.get("start"), fields.get("end")];
  const { start, via, end } = await demand("play", { puzzle, ...rules });
  return { start, via, end, ...rules };
}

async function begin(pending) {
  fill($("chooser-fault"));
  $("chooser").ariaBusy = "true";
  try {
    go("play", await pending);
  } catch (error) {
    fill($("chooser-fault"), explained(error));
    $("chooser-fault").scrollIntoView({ block: "nearest" });
  } finally {
    $("chooser").ariaBusy = null;
  }
}

function open() {
  fill($("chooser-fault"));
  $("chooser").showModal();
}

$("new").addEventListener("click", open);
$("another").addEventListener("click", open);
$("today").addEventListener("click", () => begin(dailyPuzzle(today(), chosenList())));
onSubmit($("fresh"), (fields) => begin(newPuzzle(fields)));
onSubmit($("pair"), (fields) => begin(ownPuzzle(fields)));
