// What a search found.

import { link } from "../address.js";
import { element, isolated } from "../dom.js";
import { fitLadder, flow, tileRow } from "../ladder.js";
import { counted, figure, sentence } from "../wording.js";
import { picture } from "./picture.js";

/** @import { Answer } from "../api.js" */
/** @import { Child } from "../dom.js" */
/** @import { Row } from "../ladder.js" */
/** @typedef {Answer<"solve"> & { ladder: string[], steps: number }} Solved */

const MOST_TILED = 30; // words

/** @param {Child[]} text */
const small = (...text) => element("p", { class: "small" }, text);

/**
 * @param {Answer<"solve">} found
 * @returns {found is Solved}
 */
export const isSolved = (found) => found.ladder !== null;

/** @param {Solved} found */
function standing({ method, optimal, bound, par, steps }) {
  if (method === "longest") {
    if (optimal) return "No ladder is longer.";
    return `The longest found in the time. None has more than ${counted(bound ?? steps, "step")}.`;
  }
  if (optimal) return "No ladder is shorter in this list.";
  return par === null ? "Time ran out, so there may be a shorter one." : `That is ${steps - par} over par.`;
}

/** @param {Answer<"solve">} found */
export function summary(found) {
  const ends = [isolated(found.start ?? ""), " to ", isolated(found.end ?? "")];
  /** @type {(title: Child, line: string) => HTMLElement[]} */
  const told = (title, line) => [element("h2", {}, title), element("p", { id: "solve-standing" }, line)];
  if (isSolved(found)) return told(["From ", ends, ` in ${counted(found.steps, "step")}`], standing(found));
  if (found.reason === "time-limit") return told(["No ladder found from ", ends], "Time ran out before one was found or ruled out.");
  return told("There is no ladder", sentence(found.message ?? ""));
}

/**
 * A `puzzle`'s ladder is numbered by steps, and may be played. A grid's is numbered by rows, as the grid is.
 * @type {(found: { rows?: Row[], steps: number }, puzzle?: object) => HTMLElement}
 */
export function ladderCard({ rows = [], steps }, puzzle) {
  let ladder = flow(rows);
  if (rows.length > MOST_TILED) {
    Object.assign(ladder, { tabIndex: 0, role: "group", ariaLabel: "The ladder" }); // so that keys can scroll it
  } else {
    const tiled = rows.map((row, step) => tileRow(row, { step: puzzle ? step : step + 1, given: step === 0, goal: step === steps }));
    ladder = element("div", { class: "ladder" }, element("ol", {}, tiled));
    fitLadder(ladder, rows.map((row) => row.letters.length));
  }
  return element("div", { class: "card" }, element("h3", {}, "The ladder"), ladder,
    puzzle && steps > 0 && small(element("a", { href: link("play", puzzle) }, "Play this puzzle")));
}

/** @type {(counted: Answer<"count">, drawing: Answer<"drawing">, ladder: string[]) => HTMLElement} */
export function pictureCard({ count, steps }, drawing, ladder) {
  if (count === 1) {
    return element("div", { class: "card" }, element("h3", {}, "The only shortest ladder"), picture(drawing, []));
  }
  return element("div", { class: "card" },
    element("h3", {}, `${figure(count)} shortest ladders`),
    picture(drawing, ladder.length - 1 === steps ? ladder : []),
    small(drawing.truncated ? "They are too many to draw, so here are some." : "Each way down is one of them."));
}

/** @param {Child[]} why */
export const noPicture = (...why) => element("p", { class: "small why" }, why);

/** @type {(found: Answer<"fill">, most: number) => Child} */
export function fillingSummary({ results, truncated, message = "" }, most) {
  if (!results.length) {
    return [element("h2", {}, truncated ? "The grid was not filled in time" : "The grid cannot be filled"), element("p", {}, sentence(message))];
  }
  if (!truncated) {
    const title = results.length === 1 ? "Just one ladder fits" : `${figure(results.length)} ladders fit`;
    return [element("h2", {}, title), results.length > 1 && element("p", {}, "The most familiar comes first.")];
  }
  const rest = results.length < most ? "Time ran out, so there may be more." : "Give more letters to narrow them down.";
  return [element("h2", {}, results.length < most ? "The grid is filled" : `More than ${most} ladders fit`),
    element("p", {}, `The most familiar comes first. ${rest}`)];
}

/** @param {Answer<"fill">["results"]} results */
export const fillings = ([first, ...others]) => first && [
  ladderCard(first),
  others.length > 0 && element("div", { class: "card" }, element("h3", {}, "Others that fit"),
    element("ol", { class: "others", start: 2, tabindex: 0, "aria-label": "Others that fit" },
      others.map(({ rows = [] }) => element("li", {}, flow(rows))))),
];
