// The streak, worked out from the stored results, so that nothing that a site publishes later can change it.
//
// Each daily result holds the date of the `previous` puzzle that the player had to solve, and carries on the streak of
// any win since that date. So results from two devices join up, in whatever order they arrive. The calendar is asked
// only whether a puzzle has been missed since the last result.

import { load, save } from "../storage.js";
import { daysAfter, hasBegunSomewhere, today } from "./calendar.js";
import { dailyResults, loadProgress, nameOf, resultOf, saveResult } from "./saved.js";

/** @typedef {import("./calendar.js").Calendar} Calendar */
/** @typedef {ReturnType<typeof dailyResults>[number]} Daily */

/** @type {(date: string, begun: string) => boolean} Whether a game of that date would be late if it ended now. */
export const isLate = (date, begun) => begun > date || today() > daysAfter(date, 1);

/** @param {Daily} result */
const isWin = ({ gaveUp, late }) => !gaveUp && !late;

/** @type {() => string} */
const storedDue = () => load("due", ({ date }) => typeof date === "string")?.date ?? "";

/**
 * The date of the last puzzle before `date` that the player could have played on its day, or "" if there is none.
 * @type {(date: string, calendar: Calendar, results: Daily[]) => string}
 */
function dueBefore(date, calendar, results) {
  const known = storedDue() < date ? storedDue() : ""; // the site may have dropped that day since
  const last = results.filter((result) => result.date < date && !result.late).at(-1);
  for (const day of calendar.before(date)) {
    // The player was told when the next puzzle would be, and had no reason to look sooner.
    const isUnannounced = last?.next && last.date < day.date && day.date < last.next;
    if (!day.backdated && !isUnannounced) return day.date > known ? day.date : known;
  }
  return known;
}

/**
 * The earliest date whose streak is still alive on `date`.
 * @type {(date: string, calendar: Calendar, results: Daily[]) => string}
 */
function aliveSince(date, calendar, results) {
  const due = dueBefore(date, calendar, results);
  // Several wins may lie after it, if their days are not in this calendar. The last lives, and any that expected no puzzle since.
  const wins = results.filter((result) => isWin(result) && due <= result.date && result.date < date);
  return (wins.find(({ next = "" }) => next >= date) ?? wins.at(-1))?.date ?? due;
}

/**
 * The daily results. Any that lacks its place in the calendar, being new or from an earlier version, is given it for good.
 * @param {Calendar} calendar
 */
export function placedResults(calendar) {
  const results = dailyResults();
  for (const result of results.filter(({ previous }) => previous === undefined)) {
    const [{ date }, name] = [result, nameOf(result.puzzle)];
    const day = calendar.on(date);
    if (!day || nameOf(day.puzzle) !== name) continue;
    const place = { number: day.number, title: day.title, previous: aliveSince(date, calendar, results), next: calendar.nextDate(date) };
    saveResult(name, Object.assign(result, place));
  }
  return results;
}

/** @param {Calendar} calendar Gives the first date whose puzzle may yet be won: an earlier one has been won or missed. */
function firstOpenDate(calendar) {
  const [before, now] = [calendar.on(daysAfter(today(), -1)), calendar.on(today())];
  if (now && resultOf(now.puzzle)) return daysAfter(now.date, 1);
  const isUnderWay = before && !resultOf(before.puzzle) && !isLate(before.date, loadProgress(before.puzzle).begun ?? today());
  return isUnderWay ? before.date : today();
}

/** @param {Calendar} calendar Gives the daily `results`, the present `streak` and the `longest`. */
export function recordOf(calendar) {
  // Not by the player's own date, or flying west would take a result away.
  const results = placedResults(calendar).filter(({ date }) => hasBegunSomewhere(date));
  /** @type {{ date: string, streak: number }[]} */
  const wins = [];
  /** @type {(from: string, before?: string) => number} */
  const best = (from, before) => Math.max(0, ...wins.filter(({ date }) => from <= date && (!before || date < before)).map(({ streak }) => streak));
  // Of a result that could never be placed, all that is sure is that it follows a win on the day before.
  for (const { date, previous = daysAfter(date, -1) } of results.filter(isWin)) wins.push({ date, streak: best(previous, date) + 1 });

  const open = firstOpenDate(calendar);
  const due = dueBefore(open, calendar, results);
  if (results.length && due !== storedDue()) save("due", { date: due });
  return { results, streak: best(aliveSince(open, calendar, results)), longest: best("") };
}
