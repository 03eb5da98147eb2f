// Drawing the player's record of daily puzzles: the figures and the chart.

import { $, element, fill } from "../dom.js";
import { today } from "./calendar.js";
import { resultOf } from "./saved.js";
import { recordOf } from "./streak.js";

/** @typedef {import("./saved.js").Outcome & { par: number }} Scored */

const BARS = ["Under par", "Par", "1 over", "2 over", "3+ over", "Gave up"];

/** @param {Scored} result */
const barOf = ({ played, par, gaveUp }) => (gaveUp ? 5 : Math.min(Math.max(played.length - par, -1), 3) + 1);

/** @param {Scored} result Gives such as "1 over par". */
export function score({ played, par, gaveUp }) {
  const over = played.length - par;
  return gaveUp ? "gave up" : over ? `${Math.abs(over)} ${over > 0 ? "over" : "under"} par` : "par";
}

/** @param {Record<string, number>} named */
export const figures = (named) =>
  Object.entries(named).map(([name, figure]) => element("div", {}, element("dt", {}, name), element("dd", {}, figure)));

/** @type {(results: Scored[], latest: Scored | null) => HTMLElement} The bar that holds `latest` stands out. */
export function chart(results, latest) {
  const counts = BARS.map((_, bar) => results.filter((result) => barOf(result) === bar).length);
  return element("table", { class: "chart" },
    element("caption", {}, "Daily puzzles against par"),
    counts.map((count, bar) => {
      const node = element("span", { class: latest && barOf(latest) === bar ? "latest" : null }, count);
      node.style.setProperty("--share", String(count / Math.max(...counts, 1)));
      return element("tr", {}, element("th", { scope: "row" }, BARS[bar]), element("td", {}, node));
    }));
}

/** @param {import("./calendar.js").Calendar} calendar */
export function drawRecord(calendar) {
  const { results, streak, longest } = recordOf(calendar);
  const [day, solved] = [calendar.on(today()), results.filter((result) => !result.gaveUp).length];
  fill($("record-figures"), figures({ Played: results.length, Solved: solved, Streak: streak, "Best streak": longest }));
  fill($("record-chart"), chart(results, day && resultOf(day.puzzle)));
}
