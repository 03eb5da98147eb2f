// The end of a game, and the ways to share one.

import { link } from "../address.js";
import { $, element, fill } from "../dom.js";
import { flow } from "../ladder.js";
import { counted } from "../wording.js";

export const shareLink = ({ puzzle }) => new URL(link("play", puzzle), location.href).href;

function verdict({ state: { won, steps, par } }) {
  if (!won) return "Here is one way";
  return steps <= par ? "Solved in par" : `Solved, ${steps - par} over par`;
}

export function drawResult(game) {
  $("result").hidden = !game?.over;
  if (!game?.over) return;
  const { state, progress, puzzle } = game;
  const marks = `Marks of ${state.full_marks}`;
  const figures = { Steps: state.steps, Par: state.par, [marks]: state.marks, Hints: progress.hints };
  fill($("result-title"), verdict(game));
  fill($("result-figures"), Object.entries(figures).map(([name, figure]) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, figure))));
  $("result-figures").hidden = $("copy-result").hidden = !state.won;
  $("another").classList.toggle("primary", !state.won);
  fill($("result-best"), state.best && !(state.won && state.steps <= state.par) &&
    [state.won && element("p", { class: "small" }, "A shorter way"), flow(state.best)]);
  const { date, ...rules } = puzzle;
  $("result-all").textContent = puzzle.via ? "See a shortest ladder" : "See every shortest ladder";
  $("result-all").href = link("solve", { words: "large", ...rules });
}

/** It spoils nothing: a square a step shows only whether the step came nearer, not its word or place. */
export function resultText(game) {
  const { rows, start, end, steps, par, marks, full_marks: full } = game.state;
  const goal = rows.at(-1).letters;
  const placed = rows.map(({ letters }) => letters.filter((letter, place) => letter === goal[place]).length);
  const squares = placed.slice(1).map((count, step) => (count > placed[step] ? "🟩" : "🟨")).join("");
  const hints = game.progress.hints ? `, ${counted(game.progress.hints, "hint")}` : "";
  return [
    `Doublets${game.puzzle.date ? ` ${game.puzzle.date}` : ""}: ${start} → ${end}`,
    `${squares} ${counted(steps, "step")}, par ${par}, ${marks}/${full} marks${hints}`,
    shareLink(game),
  ].join("\n");
}
