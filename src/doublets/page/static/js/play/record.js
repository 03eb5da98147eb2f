// The player's record of daily puzzles: the streak, the chart, and moving results between browsers.

import { $, element, fill, saveFile } from "../dom.js";
import { counted, sentence } from "../wording.js";
import { today } from "./calendar.js";
import { exportResults, importResults, resultOf } from "./saved.js";

const BARS = ["Under par", "Par", "1 over", "2 over", "3+ over", "Gave up"];

const barOf = ({ played, par, gaveUp }) => (gaveUp ? 5 : Math.min(Math.max(played.length - par, -1), 3) + 1);

/** Such as "1 over par". */
export function score({ played, par, gaveUp }) {
  const over = played.length - par;
  return gaveUp ? "gave up" : over ? `${Math.abs(over)} ${over > 0 ? "over" : "under"} par` : "par";
}

/** A streak is of puzzles solved on their own day. Today's does not break it until it is given up or gone. */
export function recordOf(calendar) {
  const record = { results: [], streak: 0, longest: 0 };
  for (const { date, puzzle } of calendar.past().reverse()) {
    const result = resultOf(puzzle);
    if (result) record.results.push(result);
    if (result || date !== today()) record.streak = result && !result.gaveUp && !result.late ? record.streak + 1 : 0;
    record.longest = Math.max(record.longest, record.streak);
  }
  return record;
}

export const figures = (named) =>
  Object.entries(named).map(([name, figure]) => element("div", {}, element("dt", {}, name), element("dd", {}, figure)));

/** The bar that holds `latest` stands out. */
export function chart(results, latest) {
  const counts = BARS.map((_, bar) => results.filter((result) => barOf(result) === bar).length);
  return element("table", { class: "chart" },
    element("caption", {}, "Daily puzzles against par"),
    counts.map((count, bar) => {
      const node = element("span", { class: latest && barOf(latest) === bar ? "latest" : null }, count);
      node.style.setProperty("--share", count / Math.max(...counts, 1));
      return element("tr", {}, element("th", { scope: "row" }, BARS[bar]), element("td", {}, node));
    }));
}

export function drawRecord(calendar) {
  const { results, streak, longest } = recordOf(calendar);
  const [day, solved] = [calendar.on(today()), results.filter((result) => !result.gaveUp).length];
  fill($("record-figures"), figures({ Played: results.length, Solved: solved, Streak: streak, "Best streak": longest }));
  fill($("record-chart"), chart(results, day && resultOf(day.puzzle)));
  fill($("record-status"));
}

$("export").addEventListener("click", () => {
  saveFile(new Blob([exportResults()], { type: "application/json" }), `doublets-results-${today()}.json`);
});

/** Import the file that was picked, and say what came of it. */
export async function importPicked() {
  const [file] = $("import-file").files;
  try {
    const { added, known, kept } = importResults(await file.text());
    const lost = kept ? "" : " This browser would not save them, so keep the file.";
    return `Added ${counted(added, "result")}.${known ? ` You had ${known} already.` : ""}${lost}`;
  } catch (error) {
    return sentence(error.message);
  } finally {
    $("import-file").value = ""; // or the same file could not be picked again
  }
}

$("import").addEventListener("click", () => $("import-file").click());
