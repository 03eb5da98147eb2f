// Drawing a game.

import { link } from "../address.js";
import { hasJobs } from "../api.js";
import { $, element, fill, isolated } from "../dom.js";
import { tileRow } from "../ladder.js";
import { chosenList, isChosen, listLabel } from "../lists/chosen.js";
import { dayName, isDate, today } from "./calendar.js";
import { lettersOf, shapeEntry } from "./entry.js";
import { drawKeyboard } from "./keyboard.js";
import { withMeaning } from "./meaning.js";
import { wordsIn } from "./referee.js";

const MOST_BLANKS = 12;

/** `fresh` animates the last word, which has just been played. */
export function drawBoard(game, fresh = false) {
  const { rows, ahead, won, steps, alphabet, via = [], moves = ["change"], tiles = [] } = game.state;
  const toward = (ahead[0] ?? rows.at(-1)).letters;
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
    size: rows.at(-1).letters.length,
    spare: moves.includes("add") && !game.over ? 1 : 0,
    widest: Math.max(...[...rows, ...ahead].map((row) => row.letters.length)),
    groups: tiles,
    hinted: game.hinted?.next && game.hinted.move !== "anagram" ? game.hinted.position - 1 : -1,
  }, getComputedStyle($("played").querySelector(".tiles")).direction);
  drawKeyboard(alphabet);
  showControls(game);
}

/** Before each word still to reach, a bare rung for each word that par leaves to find, less the one being typed. */
function blanksAhead({ state: { rows, ahead, best, start, via = [], end }, par, over }) {
  const stops = [start, ...via, end];
  const depth = (word) => (via.length && best ? best.findIndex((row) => row.word === word) : word === end ? par : 0);
  return ahead.map(({ word }, place) => {
    const before = stops[stops.indexOf(word) - 1];
    const filled = place ? 0 : rows.length - 1 - rows.findIndex((row) => row.word === before) + (over ? 0 : 1);
    return Math.max(0, Math.min(depth(word) - depth(before) - 1 - filled, MOST_BLANKS));
  });
}

/** Words that have been entered, and wait for the referee. */
export function drawWaiting(words) {
  fill($("waiting"), words.map((word) => tileRow({ word, letters: lettersOf(word), changed: [] }, {})));
}

/** With no game, only the way to a new one is left. */
export function showControls(game) {
  const playing = Boolean(game) && !game.over;
  for (const id of ["entry", "keyboard", "undo", "hint", "give-up", "share"]) $(id).hidden = !playing;
  $("dock").hidden = Boolean(game?.over);
  $("undo").setAttribute("aria-disabled", !game?.state.steps);
  $("tab-play").classList.toggle("over", !playing);
}

/** A title, with the ends picked out where it has them in capitals. */
export const titleOf = (title, { start, end }) => (title
  ? title.split(/(\p{L}+)/u).map((part) => ([start, end].some((word) => word.toUpperCase() === part) ? isolated(part) : part))
  : ["Turn ", isolated(start), " into ", isolated(end)]);

export const through = (via) => via?.map((word, i) => [i ? " then " : ", through ", isolated(word)]);

export function drawHeading({ puzzle, about, state, par, earlier }) {
  const date = puzzle.day ?? puzzle.date;
  const kind = [
    about.number && `No. ${about.number}`,
    puzzle.day === today() ? "Today" : isDate(date) ? dayName(date, "short") : about.theme ?? "Word ladder",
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
  const rare = state.par < par ? ` It can be done in ${state.par} with rare words.` : state.rare.length > 0 && " It needs rare words.";
  fill($("play-rule"), rule(state.moves ?? ["change"]), through(state.via), without, ". ",
    element("span", {}, element("strong", {}, `Par\u00a0${par}.`), rare));
}

// The moves that do not act on one letter.
const OTHER_MOVES = { anagram: "rearrange the letters", chunk: "change, add or drop up to three letters in a row" };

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
  const spare = $("played").lastElementChild.getBoundingClientRect().top - 8;
  if (hidden > 0 || spare < 0) scrollBy(0, Math.min(hidden, spare));
}
