// The methods side by side, and two of them word by word.

import { ask, demand, explained } from "../api.js";
import { TRACED_METHODS } from "../choices.js";
import { element, fill, latestOnly, saveFile } from "../dom.js";
import { figure } from "../wording.js";
import { METHOD_NAMES, searchView } from "./search-view.js";

/** @import { Answer } from "../api.js" */
/** @import { Attributes, Child } from "../dom.js" */
/** @import { Pair } from "./tab.js" */
/** @typedef {typeof TRACED_METHODS[number]} Method */
/** @typedef {Answer<"watch">} Search */

const TICK = 350; // milliseconds

/** @type {(text: string, click: () => unknown, more?: Attributes) => HTMLElement} */
const button = (text, click, more = {}) => element("button", { type: "button", click, ...more }, text);

/**
 * The first turn, from 1, at which two searches take different words or only one goes on; 0 if there is none.
 * @param {Search[]} searches
 */
function parting([one, other]) {
  if (!other) return 0;
  const longer = one.turns.length < other.turns.length ? other : one;
  return 1 + longer.turns.findIndex((_, turn) => one.turns[turn]?.word !== other.turns[turn]?.word);
}

/**
 * One set of controls for one or two `searches`. `place.turn` outlasts the player, so that another can go on from it.
 * @type {(searches: Search[], place: { turn: number }, signal: AbortSignal) => Child}
 */
function player(searches, place, signal) {
  const views = searches.map(searchView);
  const last = Math.max(1, ...searches.map(({ turns }) => turns.length));
  const parts = parting(searches);
  const told = element("p", { class: "told", role: "status" });
  /** @type {HTMLInputElement} */
  const slider = element("input", {
    type: "range", min: 1, max: last, value: 1, "aria-label": "Words taken", input: () => stopAt(slider.valueAsNumber),
  });
  const play = button("Play", () => (timer ? stopAt(place.turn) : start()), { class: "primary" });
  let timer = 0;

  /** @param {number} turn */
  function standing(turn) {
    if (views.length === 1) return "";
    if (!parts) return " They take the same words throughout.";
    return turn < parts ? " They agree so far." : turn === parts ? " Here they part." : ` They parted at word ${figure(parts)}.`;
  }

  /** @param {number} number */
  function show(number) {
    const turn = (slider.valueAsNumber = place.turn = Math.min(Math.max(number, 1), last));
    const said = views.map((view) => view.show(turn));
    fill(told, `Word ${figure(turn)} of ${figure(last)}.`, element("b", {}, standing(turn)),
      element("span", { class: "unseen" }, said.map((text) => ` ${text}`)));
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
    if (place.turn === last) show(1);
    play.textContent = "Pause";
    told.setAttribute("aria-live", "off"); // it changes faster than it could be read out
    // It gathers speed, so that thousands of words take half a minute.
    timer = setInterval(() => {
      const next = place.turn + Math.ceil(place.turn / 12);
      if (signal.aborted) clearInterval(timer);
      else (next >= last || !told.offsetParent ? stopAt : show)(next);
    }, TICK);
  }

  show(place.turn);
  return [
    element("div", { class: "actions" },
      button("Back", () => stopAt(place.turn - 1)), play, button("Next", () => stopAt(place.turn + 1)),
      parts > 0 && button("Where they part", () => stopAt(parts))),
    slider, told,
    element("div", { class: "turns" }, views.map(({ panel }) => panel)),
    element("div", { class: "maps" }, views.map(({ map }) => map)),
  ];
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

  const place = { turn: 1 };
  /** @type {Map<string, Search>} */
  const kept = new Map();
  const menus = [0, 1].map(() => element("select", { change: trying(follow) }));

  async function follow() {
    const own = nextTrace();
    const names = /** @type {Method[]} */ ([...new Set(menus.map((menu) => menu.value))].filter(Boolean));
    if (!stage.firstChild) fill(stage, element("p", { class: "small" }, "Searching…"));
    stage.ariaBusy = "true";
    try {
      const searches = await Promise.all(names.map((name) => kept.get(name) ?? ask("watch", { ...pair, method: name }, own)));
      for (const search of searches) kept.set(search.method, search);
      if (!own.aborted) fill(stage, player(searches, place, own));
    } catch (error) {
      if (own.aborted) return;
      fill(stage);
      throw error;
    } finally {
      if (!own.aborted) stage.ariaBusy = null;
    }
  }

  async function compare() {
    const { results } = await ask("compare", pair, signal);
    const runs = TRACED_METHODS.flatMap((name) => results.filter((run) => run.method === name).map((run) => ({ ...run, method: name })));
    const first = runs.find((run) => run.method === method)?.method ?? "bfs";
    for (const [number, menu] of menus.entries()) {
      fill(menu, runs.map((run) => element("option", { value: run.method }, METHOD_NAMES[run.method])),
        number > 0 && element("option", { value: "" }, "Nothing"));
      menu.value = number === 0 ? first : first === "astar" ? "bfs" : "astar";
    }
    /** @param {number | null} number */
    const cell = (number) => element("td", {}, number === null ? "none" : figure(number));
    fill(table, element("table", {},
      element("tr", {}, ["Method", "Steps", "Words looked at"].map((text) => element("th", { scope: "col" }, text))),
      runs.map((run) =>
        element("tr", {}, element("th", { scope: "row" }, METHOD_NAMES[run.method]), cell(run.steps), cell(run.expanded)))),
    button("Save a picture of them all", trying(() => savePicture(pair)), { class: "link" }),
    element("div", { class: "fields" }, element("label", {}, "Follow", menus[0]), element("label", {}, "Beside", menus[1])));
    await follow();
  }

  /** @type {HTMLDetailsElement} */
  const card = element("details", { class: "card", toggle: trying(async () => card.open && !table.firstChild && compare()) },
    element("summary", {}, "Watch the search, and compare methods"), table, fault, stage);
  return card;
}
