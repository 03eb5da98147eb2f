// The end of a game, and the ways to share one.

import { isEmbedded, link, wholeLink } from "../address.js";
import { hasJobs } from "../api.js";
import { $, element, fill } from "../dom.js";
import { flow } from "../ladder.js";
import { counted } from "../wording.js";
import { addressOf } from "./archive.js";
import { through, titleOf } from "./board.js";
import { dayName, daysAfter, timeToMidnight, today } from "./calendar.js";
import { withMeaning } from "./meaning.js";
import { rowsOf } from "./moves.js";
import { chart, figures, score } from "./record.js";
import { resultOf } from "./saved.js";
import { recordOf } from "./streak.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./calendar.js").Calendar} Calendar */

/** @param {Game} game */
export const shareLink = ({ puzzle }) => new URL(wholeLink("play", addressOf(puzzle)), location.href).href;

/** @param {import("../dom.js").Children} children */
const small = (...children) => element("p", { class: "small" }, children);

/** @param {Game} game */
function verdict({ state: { won, steps }, progress, par }) {
  if (!won) return "You gave up";
  if (steps < par) return `You beat par by ${par - steps}!`;
  return steps === par ? "Solved in par" : `Solved, ${score({ ...progress, par })}`;
}

/** @type {(rows: import("../ladder.js").Row[], game: Pick<Game, "puzzle" | "about">) => HTMLElement} */
function tappable(rows, game) {
  const node = flow(rows);
  node.querySelectorAll("bdi").forEach((word, step) => withMeaning(word, rows[step].word, game));
  return node;
}

/**
 * The ladder to show, unless it is the player's own.
 * @param {Game} game
 */
function otherWay(game) {
  const { rows, best, rare, won, steps } = game.state;
  const shown = game.about.ladder ? rowsOf(game.about.ladder) : best;
  if (!shown) return !won && small("Every ladder needs a word that is unfit to show.");
  if (shown.map((row) => row.word).join() === rows.map((row) => row.word).join()) return null;
  const label = !won ? "Here is one way" : steps >= shown.length ? "A shorter way" : steps < game.par ? game.about.ladder ? "The setter’s way" : "The everyday way" : "Another way";
  const rarities = rare.filter((word) => shown.some((row) => row.word === word));
  return [small(label), tappable(shown, game), rarities.length > 0 && small(`Rare: ${rarities.join(", ")}`)];
}

/** @type {(game: Game | null, calendar: Calendar) => void} */
export function drawResult(game, calendar) {
  $("result").hidden = !game?.over;
  $("daily").hidden = true;
  if (!game?.over) return;
  const { state, progress, puzzle, par, earlier } = game;
  const record = recordOf(calendar);
  const streakDay = !isEmbedded && puzzle.day;
  fill($("result-title"), earlier && "Replay · ", verdict(game));
  fill($("result-about"),
    state.via && small(titleOf(undefined, state), through(state.via), "."),
    state.won && state.steps < par && small(state.steps === state.par ? "A feat: no ladder is shorter."
      : state.steps < (state.everyday_par ?? Infinity) ? "A feat: it takes rare words." : "That is shorter than the setter’s own."),
    earlier && small(`Your first result stands: ${score(earlier)}.`),
    streakDay && resultOf(puzzle)?.late && small("Played after its day, so it is not part of a streak."));
  fill($("result-figures"), figures({ Steps: state.steps, Par: par, Hints: progress.hints, ...(streakDay && { Streak: record.streak }) }));
  fill($("result-best"), otherWay(game));
  const { date, day, ...rules } = puzzle;
  $("result-solve").hidden = !hasJobs || isEmbedded;
  $("result-all").textContent = puzzle.via ? "See a shortest ladder" : "See every shortest ladder";
  $("result-all", HTMLAnchorElement).href = link("solve", { ...rules, words: rules.words ?? "large" });
  if (!streakDay) return;
  $("daily").hidden = false;
  fill($("daily-chart"), chart(record.results, resultOf(puzzle)));
  fill($("daily-before"), day === today() && dayBefore(calendar));
  drawCountdown(calendar);
}

/**
 * The puzzle before today's. Its answer is folded away while it can still be played.
 * @param {Calendar} calendar
 */
function dayBefore(calendar) {
  const day = calendar.past().find(({ date }) => date < today());
  if (!day) return null;
  const name = day.date === daysAfter(today(), -1) ? "Yesterday" : dayName(day.date);
  const done = Boolean(resultOf(day.puzzle));
  return [
    element("p", {}, `${name}: `, element("a", { href: link("play", addressOf(day.puzzle)) }, titleOf(day.title, day.puzzle))),
    day.ladder && element("details", { open: done }, element("summary", {}, "Its answer"),
      tappable(rowsOf(day.ladder), { puzzle: day.puzzle, about: day })),
  ];
}

/** @param {Calendar} calendar */
export function whenNext(calendar) {
  const next = calendar.nextDate();
  if (!next) return "No more daily puzzles are set.";
  return next === daysAfter(today(), 1) ? ["Next puzzle in ", element("strong", {}, timeToMidnight())] : `The next puzzle is on ${dayName(next)}.`;
}

/** @param {Calendar} calendar */
export const drawCountdown = (calendar) => fill($("countdown"), whenNext(calendar));

/**
 * The result as text to share. It spoils nothing: each square shows only whether a step came nearer the goal.
 * @param {Game} game
 */
export function resultText(game) {
  const { state: { rows, ahead, start, via = [], end, steps, won }, progress: { hints }, about, par } = game;
  const stops = [...rows, ...ahead].filter(({ word }) => via.includes(word) || word === end);
  const squares = rows.slice(1).map((row, step) => {
    const goal = stops.find((stop) => !rows.slice(0, step + 1).includes(stop))?.letters ?? [];
    const placed = (/** @type {{ letters: string[] }} */ { letters }) => letters.filter((letter, place) => letter === goal[place]).length;
    return placed(row) > placed(rows[step]) ? "🟩" : "🟨";
  }).join("");
  const outcome = won ? `${steps < par ? "⭐" : ""} ${counted(steps, "step")}` : `🟥 gave up after ${counted(steps, "step")}`;
  return [
    `Doublets${about.number ? ` No. ${about.number}` : ""}: ${[start, ...via, end].join(" → ")}`,
    `${squares}${outcome}, par ${par}${hints ? `, ${counted(hints, "hint")}` : ""}${game.earlier ? " (replay)" : ""}`,
    shareLink(game),
  ].join("\n");
}
