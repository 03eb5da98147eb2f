// Past days, and the games that were left unfinished.

import { link } from "../address.js";
import { $, element, fill } from "../dom.js";
import { listLabel } from "../lists/chosen.js";
import { counted } from "../wording.js";
import { through, titleOf } from "./board.js";
import { dayName, isDate, today } from "./calendar.js";
import { score } from "./record.js";
import { wordsIn } from "./referee.js";
import { keyOf, resultOf, unfinished } from "./saved.js";

const AT_ONCE = 28;

/** A day is named by its date alone, which spoils nothing and stays short. */
export const addressOf = ({ day, ...rules }) => (day ? { date: day } : rules);

function entry(puzzle, { title, number }, status, kind) {
  const when = puzzle.day === today() ? "Today" : puzzle.day && dayName(puzzle.day, "short");
  const label = [number && `No. ${number}`, when, puzzle.words && listLabel(puzzle.words)].filter(Boolean).join(" · ");
  // The address does not change when the game chosen is the one being played.
  return element("li", {}, element("a", { href: link("play", addressOf(puzzle)), click: () => $("archive").close() },
    element("span", {}, element("span", { class: "small" }, label), titleOf(title, puzzle), !title && through(wordsIn(puzzle.via))),
    element("span", { class: `standing ${kind}` }, status)));
}

export function drawArchive(calendar, shown = AT_ONCE) {
  const dayOf = ({ day }) => isDate(day) && calendar.on(day);
  // A site's own days may have been changed since a game was begun.
  const begun = unfinished().filter(({ puzzle }) => !puzzle.day || (dayOf(puzzle) && keyOf(dayOf(puzzle).puzzle) === keyOf(puzzle)));
  fill($("unfinished"), begun.map(({ puzzle, steps }) => entry(puzzle, dayOf(puzzle) || {}, counted(steps, "step"), "begun")));
  $("unfinished").parentNode.hidden = !begun.length;

  const days = calendar.past();
  fill($("days"), days.slice(0, shown).map((day) => {
    const result = resultOf(day.puzzle);
    if (result) return entry(day.puzzle, day, `${result.gaveUp ? "" : "✓ "}${score(result)}`, result.gaveUp ? "lost" : "solved");
    const started = begun.some(({ puzzle }) => puzzle.day === day.date);
    return entry(day.puzzle, day, started ? "begun" : "play", started ? "begun" : "");
  }), !days.length && element("li", { class: "small" }, "The first is still to come."));
  $("earlier").hidden = days.length <= shown;
  $("earlier").onclick = () => {
    drawArchive(calendar, shown + AT_ONCE);
    $("days").children[shown].firstChild.focus();
  };
}
