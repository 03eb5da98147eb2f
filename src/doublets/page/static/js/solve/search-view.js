// One search at one of its turns: the word that it takes, why, and all that it has taken so far.
// Every word, score and order here is the library's own, from the route `watch`.

import { classes, element, fill, isolated } from "../dom.js";
import { counted, figure, sentence } from "../wording.js";

/** @import { Child } from "../dom.js" */
/** @import { Scored, Turn } from "../routes.js" */
/** @import { Method, Search } from "./watch.js" */

/** @type {Record<Method, string>} */
export const METHOD_NAMES = { shortest: "Shortest", bfs: "Breadth-first", astar: "A*", greedy: "Greedy" };

/** @type {Partial<Record<string, [wins: string, rule: string]>>} The methods that keep no score. */
const UNSCORED = {
  shortest: ["A level at a time, from both ends", "It takes a whole level from the end that has fewer words waiting, until the two sides touch."],
  bfs: ["The longest wait wins", "It takes every word that is one step away, then every word that is two, and so on."],
};
const MOST_IN_A_LEVEL = 24;

/** @param {Child[]} text */
const small = (...text) => element("p", { class: "small" }, text);

/** @param {Search} search */
function ending({ turns, ladder, truncated }) {
  if (truncated) return "It goes on, but is too long to show.";
  if (ladder) return `Done after ${counted(turns.length, "word")}: a ladder of ${counted(ladder.length - 1, "step")}.`;
  return turns.length ? "No word is left to try, so there is no ladder." : "It can tell at once that there is no ladder.";
}

/**
 * `panel` has the turn itself, and `map` the words taken. `show` draws both at a turn, from 1, and puts it in words.
 * @param {Search} search
 */
export function searchView(search) {
  const { turns, method, ladder } = search;
  const name = METHOD_NAMES[/** @type {Method} */ (method)];
  const [wins, rule] = UNSCORED[method] ?? [sentence(`the ${search.wins} score wins`).slice(0, -1), sentence(search.rule ?? "")];
  const crude = new Set(search.crude);
  const byWord = new Map(turns.map((turn) => [turn.word, turn]));
  const body = element("div");
  const levels = element("ol", { class: "levels" });

  /** @param {string} word */
  const spelled = (word) => (crude.has(word) ? "·".repeat(word.length) : word);

  /** @param {Turn} turn */
  function sum({ word, steps, side, score, points = [], terms = [], next }) {
    if (score === undefined) return small(`${counted(steps, "step")} from the ${side}`);
    const isSpelling = terms.join("") === word;
    return [
      element("p", { class: "terms", dir: isSpelling ? "auto" : "ltr" }, terms.map((term, place) =>
        element("span", {}, element("span", {}, isSpelling && crude.has(word) ? "·" : term), " ", element("b", {}, points[place]), " "))),
      element("p", {}, "Score ", element("b", {}, score), next[0]?.score === score && element("span", { class: "small" }, ", a tie")),
    ];
  }

  /** @param {Turn} turn */
  function queueTitle({ waiting, next }) {
    if (!waiting) return "None waiting";
    // Which end goes next is not settled until a level is finished.
    const part = method === "shortest" ? ", such as" : "; the first";
    return `${figure(waiting)} waiting${waiting > next.length ? part : ""}:`;
  }

  /**
   * A score of two terms is short enough to spell out, and its second is what breaks a tie.
   * @param {Scored} waiting
   */
  const queued = ({ word, score, points = [] }) => element("li", {}, isolated(spelled(word)), score !== undefined &&
    element("span", {}, points.length === 2 && element("span", { class: "small" }, ` ${points.join("+")}=`), " ", element("b", {}, score)));

  /**
   * A row for each number of steps. A long row shows its latest words, and those that are `marked`.
   * @type {(taken: Turn[], marked: Set<string>) => HTMLElement[]}
   */
  function rows(taken, marked) {
    /** @type {Record<Turn["side"], Turn[][]>} */
    const sides = { start: [], end: [] };
    for (const turn of taken) (sides[turn.side][turn.steps] ??= []).push(turn);
    return [...sides.start, ...sides.end.reverse()].map((row) => {
      const shown = row.filter(({ word }, place) => marked.has(word) || place >= row.length - MOST_IN_A_LEVEL);
      const [{ side, steps }] = row;
      return element("li", { class: side },
        element("span", { class: "small" }, counted(steps, "step"), side === "end" && " to go"),
        element("p", {},
          shown.length < row.length && element("span", { class: "small" }, `${figure(row.length - shown.length)} others`),
          shown.map((turn) =>
            element("bdi", { class: classes({ marked: marked.has(turn.word), current: turn === taken.at(-1) }) }, spelled(turn.word)))));
    });
  }

  /** @param {number} number */
  function show(number) {
    const taken = turns.slice(0, number);
    const current = turns[number - 1];
    const end = number >= turns.length ? ending(search) : "";
    const way = [];
    for (let turn = taken.at(-1); turn; turn = byWord.get(turn.parent ?? "")) way.push(turn.word);
    fill(levels, rows(taken, new Set((end && ladder) || way)));
    fill(body, current && [
      element("p", { class: "taken" }, isolated(spelled(current.word))),
      small(current.parent ? ["from ", isolated(spelled(current.parent))] : `the ${current.side}`),
      element("div", { class: "sum" }, sum(current)),
      element("p", { class: "small queue" }, queueTitle(current)),
      element("ol", {}, current.next.map(queued)),
    ], end && element("p", { class: "ending" }, end));
    const score = current?.score === undefined ? "" : `, which scores ${current.score}`;
    return `${name}: ${current ? `${spelled(current.word)}${score}. ` : ""}${end}`;
  }

  return {
    panel: element("div", { class: "turn" }, element("h3", {}, name), element("p", { class: "small wins" }, wins), body),
    map: element("div", {}, element("h3", {}, `${name}, so far`), small(rule), levels),
    show,
  };
}
