// Past days, and the games that were left unfinished.

import { link } from "../address.js";
import { $, element, fill } from "../dom.js";
import { listLabel } from "../lists/chosen.js";
import { counted } from "../wording.js";
import { through, titleOf } from "./board.js";
import { dayName, today } from "./calendar.js";
import { score } from "./record.js";
import { wordsIn } from "./referee.js";
import { dailyResults, nameOf, resultOf, unfinished } from "./saved.js";

/** @typedef {import("./saved.js").Puzzle} Puzzle */
/** @typedef {{ puzzle: Puzzle, title?: string, number?: number }} Listing */

const AT_ONCE = 28;

/** @type {(puzzle: Puzzle) => Puzzle} A day is named by its date alone, which spoils nothing and stays short. */
export const addressOf = ({ day, ...rules }) => (day ? { date: day } : rules);

/** @type {(listing: Listing, status: string, kind: string, isPlayable?: boolean) => HTMLElement} */
function entry({ puzzle, title, number }, status, kind, isPlayable = true) {
  const when = puzzle.day === today() ? "Today" : puzzle.day && dayName(puzzle.day, "short");
  const label = [number && `No. ${number}`, when, puzzle.words && listLabel(puzzle.words), !isPlayable && "not on this site now"];
  // The address does not change when the game chosen is the one being played.
  const opens = { href: link("play", addressOf(puzzle)), click: () => $("archive", HTMLDialogElement).close() };
  return element("li", {}, element("a", isPlayable ? opens : {},
    element("span", {}, element("span", { class: "small" }, label.filter(Boolean).join(" · ")), titleOf(title, puzzle), !title && through(wordsIn(puzzle.via))),
    element("span", { class: `standing ${kind}` }, status)));
}

/** @param {import("./calendar.js").Calendar} calendar */
export function drawArchive(calendar, shown = AT_ONCE) {
  /** @param {Puzzle} puzzle Gives its day, unless the site has changed or dropped that since. */
  function dayOf(puzzle) {
    const day = puzzle.day ? calendar.on(puzzle.day) : null;
    return day && nameOf(day.puzzle) === nameOf(puzzle) ? day : null;
  }
  const begun = unfinished().filter(({ puzzle }) => !puzzle.day || dayOf(puzzle));
  fill($("unfinished"), begun.map(({ puzzle, progress }) => entry(dayOf(puzzle) ?? { puzzle }, counted(progress.played.length, "step"), "begun")));
  $("unfinished-games").hidden = !begun.length;

  const days = [...calendar.past(), ...dailyResults().filter(({ puzzle }) => !dayOf(puzzle))].sort((a, b) => b.date.localeCompare(a.date));
  fill($("days"), days.slice(0, shown).map((day) => {
    const result = resultOf(day.puzzle);
    if (result) return entry(day, `${result.gaveUp ? "" : "✓ "}${score(result)}`, result.gaveUp ? "lost" : "solved", Boolean(dayOf(day.puzzle)));
    const started = begun.some(({ puzzle }) => puzzle.day === day.date);
    return entry(day, started ? "begun" : "play", started ? "begun" : "");
  }), !days.length && element("li", { class: "small" }, "The first is still to come."));
  $("earlier").hidden = days.length <= shown;
  $("earlier").onclick = () => {
    drawArchive(calendar, shown + AT_ONCE);
    $("days").children[shown].querySelector("a")?.focus();
  };
}
