// Drawing a game.

import { link } from "../address.js";
import { hasJobs } from "../api.js";
import { $, element, fill, find, isolated } from "../dom.js";
import { tileRow } from "../ladder.js";
import { chosenList, isChosen, listLabel } from "../lists/chosen.js";
import { dayName, isDate, today } from "./calendar.js";
import { lettersOf, shapeEntry } from "./entry.js";
import { drawKeyboard } from "./keyboard.js";
import { withMeaning } from "./meaning.js";
import { wordsIn } from "./referee.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("../ladder.js").Row} Row */

const MOST_BLANKS = 12;

/**
 * `fresh` animates the last word, which has just been played.
 * @param {Game} game
 */
export function drawBoard(game, fresh = false) {
  const { rows, ahead, won, steps, alphabet, via = [], moves = ["change"], tiles = [] } = game.state;
  const toward = (ahead[0] ?? rows[steps]).letters;
  /** @type {(row: Row, kinds: Parameters<typeof tileRow>[1]) => HTMLElement} */
  const rung = (row, kinds) => withMeaning(tileRow(row, kinds), row.word, game);
  drawHeading(game);
  fill($("played"), rows.map((row, step) => rung(row, {
    step, toward, given: step === 0, goal: (won && step === steps) || via.includes(row.word), fresh: fresh && step === steps,
  })));
  fill($("ahead"), blanksAhead(game).map((length, place) => [
    Array.from({ length }, () => element("li", { class: "row blank", "aria-hidden": "true" })),
    rung(ahead[place], { goal: true }),
  ]));

  $("board").hidden = false;
  $("ahead").hidden = won;
  shapeEntry({
    size: rows[steps].letters.length,
    spare: moves.includes("add") && !game.over ? 1 : 0,
    widest: Math.max(...[...rows, ...ahead].map((row) => row.letters.length)),
    groups: tiles,
    hinted: game.hinted?.next && game.hinted.move !== "anagram" ? Number(game.hinted.position) - 1 : -1,
  }, getComputedStyle(find($("played"), ".tiles")).direction);
  drawKeyboard(alphabet);
  showControls(game);
}

/**
 * Before each word still to reach, a bare rung for each word that par leaves to find, less the one being typed.
 * @param {Game} game
 */
function blanksAhead({ state: { rows, ahead, best, start, via = [], end }, about, par, over }) {
  const stops = [start, ...via, end];
  const answer = about.ladder ?? best?.map((row) => row.word);
  const depth = (/** @type {string} */ word) => (word === end ? par : answer?.indexOf(word) ?? 0);
  return ahead.map(({ word }, place) => {
    const before = stops[stops.indexOf(word) - 1];
    const filled = place ? 0 : rows.length - 1 - rows.findIndex((row) => row.word === before) + (over ? 0 : 1);
    return Math.max(0, Math.min(depth(word) - depth(before) - 1 - filled, MOST_BLANKS));
  });
}

/**
 * Words that have been entered, and wait for the referee.
 * @param {string[]} words
 */
export function drawWaiting(words) {
  fill($("waiting"), words.map((word) => tileRow({ word, letters: lettersOf(word), changed: [] }, {})));
}

/**
 * With no game, only the way to a new one is left.
 * @param {Game | null} game
 */
export function showControls(game) {
  const playing = game !== null && !game.over;
  for (const id of ["entry", "keyboard", "undo", "hint", "give-up", "share"]) $(id).hidden = !playing;
  $("dock").hidden = Boolean(game?.over);
  $("undo").setAttribute("aria-disabled", String(!game?.state.steps));
  $("tab-play").classList.toggle("over", !playing);
}

/**
 * A title, with the ends picked out where it has them in capitals.
 * @type {(title: string | undefined, ends: { start?: string, end?: string }) => import("../dom.js").Children}
 */
export const titleOf = (title, { start = "", end = "" }) => (title
  ? title.split(/(\p{L}+)/u).map((part) => ([start, end].some((word) => word.toUpperCase() === part) ? isolated(part) : part))
  : ["Turn ", isolated(start), " into ", isolated(end)]);

/** @param {string[] | undefined} via */
export const through = (via) => via?.map((word, i) => [i ? " then " : ", through ", isolated(word)]);

/**
 * What to say beside par: that it needs rare words, or that it can be beaten.
 * @param {Game} game
 */
function aboutPar({ par, state: { par: fewest, everyday_par: everyday, best } }) {
  if (everyday && everyday < par) return ` It can be done in ${everyday}.`;
  if (fewest < par) return ` It can be done in ${fewest} with rare words.`;
  if (everyday) return "";
  const hinted = best ? best.length - 1 : 0; // hints pass over words that are unfit to show
  return hinted > par ? ` It needs rare words, and the hints take ${hinted}.` : " It needs rare words.";
}

/** @param {Game} game */
export function drawHeading(game) {
  const { puzzle, about, state, par, earlier } = game;
  const date = puzzle.day ?? puzzle.date;
  const kind = [
    about.number && `No. ${about.number}`,
    puzzle.day === today() ? "Today" : date && isDate(date) ? dayName(date, "short") : about.theme ?? "Word ladder",
    puzzle.words && isolated(listLabel(puzzle.words)),
    earlier && "Replay",
  ];
  fill($("play-kind"), kind.filter(Boolean).map((part, i) => [i > 0 && " · ", part]));
  const chosen = chosenList();
  fill($("play-list"), hasJobs && chosen && !isChosen(puzzle.words ?? "large") && [
    "This puzzle does not use your chosen list. ",
    element("a", { href: link("play", { words: chosen }) }, "Play with ", isolated(listLabel(chosen))),
  ]);
  fill($("play-title"), titleOf(about.title, state));
  const without = wordsIn(puzzle.avoid).map((word, i) => [i ? " or " : ", without ", isolated(word)]);
  fill($("play-rule"), rule(state.moves ?? ["change"]), through(state.via), without, ". ",
    element("span", {}, element("strong", {}, `Par\u00a0${par}.`), aboutPar(game)));
}

// The moves that do not act on one letter.
/** @type {Record<string, string>} */
const OTHER_MOVES = { anagram: "rearrange the letters", chunk: "change, add or drop up to three letters in a row" };

/** @param {string[]} moves */
function rule(moves) {
  const verbs = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(moves.filter((move) => !OTHER_MOVES[move]));
  const text = [verbs && `${verbs} one letter at a time`, ...moves.map((move) => OTHER_MOVES[move])]
    .filter(Boolean).join(", or ");
  return text[0].toUpperCase() + text.slice(1);
}

/** Keep the row being typed, and if there is room the goal, above the keyboard. */
export function revealEntry() {
  const [board, dock] = [$("board"), $("dock")].map((node) => node.getBoundingClientRect());
  const hidden = board.bottom - (dock.left < board.right ? dock.top : innerHeight); // sideways, the keys are beside it
  const spare = find($("played"), ":scope > :last-child").getBoundingClientRect().top - 8;
  if (hidden > 0 || spare < 0) scrollBy(0, Math.min(hidden, spare));
}
