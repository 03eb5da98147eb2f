// Drawing a game.

import { $, element, fill, isolated } from "../dom.js";
import { tileRow } from "../ladder.js";
import { listLabel } from "../lists/chosen.js";
import { counted } from "../wording.js";
import { dayName, today } from "./days.js";
import { shapeEntry } from "./entry.js";
import { drawKeyboard } from "./keyboard.js";

const MOST_BLANKS = 6;

/** `fresh` animates the last word, which has just been played. */
export function drawBoard(game, fresh = false) {
  const { rows, ahead, won, steps, par, alphabet, moves = ["change"], tiles = [] } = game.state;
  const toward = (ahead[0] ?? rows.at(-1)).letters;
  drawHeading(game);
  fill($("played"), rows.map((row, step) =>
    tileRow(row, { step, toward, given: step === 0, goal: won && step === steps, fresh: fresh && step === steps })));
  // A bare rung for each word that par leaves to find, after the one being typed.
  const blanks = Math.max(0, Math.min(par - steps - ahead.length - (game.over ? 0 : 1), MOST_BLANKS));
  fill($("ahead"),
    Array.from({ length: blanks }, () => element("li", { class: "row blank", "aria-hidden": "true" })),
    ahead.map((row) => tileRow(row, { goal: true })));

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

/** With no game, only the way to a new one is left. */
export function showControls(game) {
  const playing = Boolean(game) && !game.over;
  for (const id of ["entry", "keyboard", "undo", "hint", "give-up"]) $(id).hidden = !playing;
  $("share").hidden = !game;
  $("dock").hidden = Boolean(game?.over);
  $("example").hidden = !playing || game.state.steps > 0;
  $("undo").ariaDisabled = game?.state.steps ? null : "true";
  $("tab-play").classList.toggle("over", !playing);
}

function drawHeading({ puzzle, state }) {
  const day = dayName(puzzle.date);
  const kind = puzzle.date === today() ? `Today${puzzle.words ? "" : ` · ${day}`}` : day || "Word ladder";
  fill($("play-kind"), kind, puzzle.words && [" · ", isolated(listLabel(puzzle.words))]);
  fill($("play-title"), "Turn ", isolated(state.start), " into ", isolated(state.end));
  const through = state.via && [", through ", state.via.map((word, i) => [i > 0 && " then ", isolated(word)])];
  const without = puzzle.avoid?.match(/[^\s,]+/g)?.map((word, i) => [i > 0 ? " or " : ", without ", isolated(word)]);
  fill($("play-rule"), rule(state.moves ?? ["change"]), through, without, `. Par is ${counted(state.par, "step")}.`);
}

function rule(moves) {
  const verbs = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(moves.filter((move) => move !== "anagram"));
  const text = [verbs && `${verbs} one letter at a time`, moves.includes("anagram") && "rearrange the letters"]
    .filter(Boolean).join(", or ");
  return text[0].toUpperCase() + text.slice(1);
}

/** Keep the row being typed, and if there is room the goal, above the keyboard. */
export function revealEntry() {
  const hidden = $("board").getBoundingClientRect().bottom - $("dock").getBoundingClientRect().top;
  const spare = $("played").lastElementChild.getBoundingClientRect().top - 8;
  if (hidden > 0 || spare < 0) scrollBy(0, Math.min(hidden, spare));
}
