// The methods side by side, and one of them word by word.

import { ask, demand, explained } from "../api.js";
import { TRACED_METHODS } from "../choices.js";
import { classes, element, fill, isolated, latestOnly, saveFile } from "../dom.js";
import { counted, figure } from "../wording.js";

/** @import { Answer } from "../api.js" */
/** @import { Attributes, Child } from "../dom.js" */
/** @import { Pair } from "./tab.js" */
/** @import { Visited as Visit } from "../routes.js" */
/** @typedef {typeof TRACED_METHODS[number]} Method */

/** @type {Record<Method, [name: string, explanation: string]>} */
const METHODS = {
  shortest: ["Shortest", "It works from both ends. It takes a whole row from whichever has fewer words waiting, until the two sides touch."],
  bfs: ["Breadth-first", "It takes every word that is one step away, then every word that is two, and so on."],
  astar: ["A*", "It takes the word with the lowest score: its steps so far, plus the least that it could still need."],
  greedy: ["Greedy", "It takes the word that looks most like the end, however many steps that word took."],
};
const MOST_IN_A_ROW = 24;
const TICK = 350; // milliseconds

/** @type {(text: string, click: () => unknown, more?: Attributes) => HTMLElement} */
const button = (text, click, more = {}) => element("button", { type: "button", click, ...more }, text);
/** @param {Visit} visit */
const spelled = ({ word, crude }) => (crude ? "·".repeat(word.length) : word);

/**
 * A row for each number of steps. A long row shows its latest words, and those that are `marked`.
 * @type {(taken: Visit[], marked: Set<string>, current: Visit) => HTMLElement[]}
 */
function rows(taken, marked, current) {
  /** @type {Record<Visit["side"], Visit[][]>} */
  const sides = { start: [], end: [] };
  for (const visit of taken) (sides[visit.side][visit.steps] ??= []).push(visit);
  return [...sides.start, ...sides.end.reverse()].map((row) => {
    const shown = row.filter(({ word }, place) => marked.has(word) || place >= row.length - MOST_IN_A_ROW);
    const [{ side, steps }] = row;
    return element("li", { class: side },
      element("span", { class: "small" }, counted(steps, "step"), side === "end" && " to go"),
      element("p", {},
        shown.length < row.length && element("span", { class: "small" }, `${figure(row.length - shown.length)} others`),
        shown.map((visit) =>
          element("bdi", { class: classes({ marked: marked.has(visit.word), current: visit === current }) }, spelled(visit)))));
  });
}

/** @type {(visit: Visit, method: string) => string} */
function scored({ steps, score }, method) {
  if (score == null) return "";
  return ` Its score is ${score}${method === "astar" ? `: ${steps} so far, and at least ${score - steps} to go` : ""}.`;
}

/** @param {Answer<"solve">} found */
function ending({ steps, truncated }) {
  if (truncated) return " The search goes on, but is too long to show.";
  return steps !== null ? ` Done: a ladder of ${counted(steps, "step")}.` : " No word is left to try, so there is no ladder.";
}

/** @type {(found: Answer<"solve">, signal: AbortSignal) => Child} */
function player(found, signal) {
  const { trace = [], method } = found;
  if (!trace.length) return element("p", {}, "This method can tell at once that there is no ladder, so it looks at no word.");
  const visits = new Map(trace.map((visit) => [visit.word, visit]));
  /** @param {Visit} visit */
  const parentOf = (visit) => visits.get(visit.parent ?? "");
  const told = element("p", { class: "told", role: "status" });
  const list = element("ol", { class: "levels" });
  /** @type {HTMLInputElement} */
  const slider = element("input", {
    type: "range", min: 1, max: trace.length, value: 1, "aria-label": "Words taken", input: () => stopAt(slider.valueAsNumber),
  });
  const play = button("Play", () => (timer ? stopAt(at) : start()), { class: "primary" });
  let at = 1;
  let timer = 0;

  /** @param {number} number */
  function show(number) {
    slider.valueAsNumber = at = Math.min(Math.max(number, 1), trace.length);
    const current = trace[at - 1];
    const done = at === trace.length;
    const way = [];
    for (let visit = visits.get(current.word); visit; visit = parentOf(visit)) way.push(visit.word);
    const parent = parentOf(current);
    fill(list, rows(trace.slice(0, at), new Set((done && found.ladder) || way), current));
    fill(told, `Word ${figure(at)} of ${figure(trace.length)}: `, element("b", {}, isolated(spelled(current))),
      parent && [", reached from ", isolated(spelled(parent))], ".",
      scored(current, method), done && ending(found));
  }

  /** @param {number} number */
  function stopAt(number) {
    clearInterval(timer);
    timer = 0;
    play.textContent = "Play";
    told.setAttribute("aria-live", "polite");
    show(number);
  }

  function start() {
    if (at === trace.length) show(1);
    play.textContent = "Pause";
    told.setAttribute("aria-live", "off"); // it changes faster than it could be read out
    // It gathers speed, so that thousands of words take half a minute.
    timer = setInterval(() => {
      const next = at + Math.ceil(at / 12);
      (next >= trace.length || signal.aborted || !list.offsetParent ? stopAt : show)(next);
    }, TICK);
  }

  show(1);
  const steps = [button("Back", () => stopAt(at - 1)), play, button("Next", () => stopAt(at + 1))];
  return [element("div", { class: "actions" }, steps), slider, told, list];
}

/** @param {Pair} pair */
async function savePicture(pair) {
  const { svg } = await demand("comparison", pair);
  saveFile(new Blob([svg ?? ""], { type: "image/svg+xml" }), `${pair.start}-${pair.end}.svg`);
}

/**
 * A card that asks for nothing until it is opened.
 * @type {(pair: Pair, method: string | undefined, signal: AbortSignal) => HTMLElement}
 */
export function watchCard(pair, method, signal) {
  const [table, stage] = [element("div"), element("div", { class: "stage" })];
  const fault = element("div", { class: "notice", role: "alert" });
  const nextTrace = latestOnly();
  /** @param {() => Promise<unknown>} job */
  const trying = (job) => async () => {
    fill(fault);
    await job().catch((error) => signal.aborted || fill(fault, explained(error)));
  };

  /** @param {Method} name */
  async function follow(name) {
    const own = nextTrace();
    fill(stage, element("p", { class: "small" }, "Searching…"));
    try {
      const found = await ask("solve", { ...pair, method: name, trace: true }, own);
      if (!own.aborted) fill(stage, element("p", { class: "small" }, METHODS[name][1]), player(found, own));
    } catch (error) {
      if (own.aborted) return;
      fill(stage);
      throw error;
    }
  }

  async function compare() {
    const { results } = await ask("compare", pair, signal);
    const runs = TRACED_METHODS.flatMap((name) => results.filter((run) => run.method === name).map((run) => ({ ...run, method: name })));
    const first = runs.find((run) => run.method === method)?.method ?? "bfs";
    /** @param {Method} name */
    const choice = (name) => element("label", { class: "tick" },
      element("input", { type: "radio", name: "watched", checked: name === first, change: trying(() => follow(name)) }),
      METHODS[name][0]);
    /** @param {number | null} number */
    const cell = (number) => element("td", {}, number === null ? "none" : figure(number));
    fill(table, element("table", {},
      element("tr", {}, ["Method", "Steps", "Words looked at"].map((text) => element("th", { scope: "col" }, text))),
      runs.map((run) =>
        element("tr", {}, element("th", { scope: "row" }, choice(run.method)), cell(run.steps), cell(run.expanded)))),
    button("Save a picture of them all", trying(() => savePicture(pair)), { class: "link" }));
    await follow(first);
  }

  /** @type {HTMLDetailsElement} */
  const card = element("details", { class: "card", toggle: trying(async () => card.open && !table.firstChild && compare()) },
    element("summary", {}, "Watch the search, and compare methods"), table, fault, stage);
  return card;
}
