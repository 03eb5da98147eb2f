// What a search found.

import { link } from "../address.js";
import { element, isolated } from "../dom.js";
import { fitLadder, flow, tileRow } from "../ladder.js";
import { counted, figure, sentence } from "../wording.js";
import { picture } from "./picture.js";

const MOST_TILED = 30; // words

const small = (...text) => element("p", { class: "small" }, text);

function standing({ method, optimal, bound, par, steps }) {
  if (method === "longest") {
    if (optimal) return "No ladder is longer.";
    return `The longest found in the time. None has more than ${counted(bound, "step")}.`;
  }
  if (optimal) return "No ladder is shorter in this list.";
  return par === null ? "Time ran out, so there may be a shorter one." : `That is ${steps - par} over par.`;
}

/** The note on a bigger list comes last, and is a link to that list's ladder. */
function notes({ notes, bigger }, asked) {
  return notes.map((text, place) => small(bigger && place === notes.length - 1
    ? element("a", { href: link("solve", { ...asked, words: bigger.words }) }, sentence(text))
    : `${text}.`));
}

export function summary(found, asked) {
  const ends = [isolated(found.start), " to ", isolated(found.end)];
  let [title, line] = [["No ladder found from ", ends], "Time ran out before one was found or ruled out."];
  if (found.ladder) [title, line] = [["From ", ends, ` in ${counted(found.steps, "step")}`], standing(found)];
  else if (found.reason !== "time-limit") {
    [title, line] = [["No ladder from ", ends], sentence(found.message)];
  }
  return [element("h2", {}, title), element("p", {}, line), notes(found, asked)];
}

export function ladderCard({ rows, steps }, { method, ...puzzle }) {
  let ladder = flow(rows);
  if (rows.length > MOST_TILED) {
    Object.assign(ladder, { tabIndex: 0, role: "group", ariaLabel: "The ladder" }); // so that keys can scroll it
  } else {
    const tiled = rows.map((row, step) => tileRow(row, { step, given: step === 0, goal: step === steps }));
    ladder = element("div", { class: "ladder" }, element("ol", {}, tiled));
    fitLadder(ladder, rows.map((row) => row.letters.length));
  }
  return element("div", { class: "card" }, element("h3", {}, "The ladder"), ladder,
    steps > 0 && small(element("a", { href: link("play", puzzle) }, "Play this puzzle")));
}

export function pictureCard({ count, steps }, drawing, ladder) {
  if (count === 1) {
    if (ladder.length === steps + 1) return null;
    return element("div", { class: "card" }, element("h3", {}, "The only shortest ladder"), picture(drawing, []));
  }
  return element("div", { class: "card" },
    element("h3", {}, `${figure(count)} shortest ladders`),
    picture(drawing, ladder.length === steps + 1 ? ladder : []),
    small(drawing.truncated ? "They are too many to draw, so here are some." : "Each way down is one of them."));
}
