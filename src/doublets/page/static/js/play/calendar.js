// Dates, as YYYY-MM-DD in the player's own time zone, and the puzzle of each.

/** @typedef {{ date: string, number: number, title?: string, clues?: Record<string, string>, backdated?: boolean, stops: string }} Heading */
/** @typedef {Heading & { ladder: string }} Listed A day as days.json has it: see page/schedule.py. */
/** @typedef {Heading & { ladder: string[], puzzle: import("./saved.js").Puzzle }} Day */

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** @param {number} time Milliseconds since 1970. Gives its date in the player's time zone. */
export function dateAt(time) {
  const then = new Date(time);
  return [then.getFullYear(), then.getMonth() + 1, then.getDate()].map((n) => String(n).padStart(2, "0")).join("-");
}

export const today = () => dateAt(Date.now());

/** @param {number} time */
const utcDateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** @param {string} date A friend may send a day's link from as far east as UTC+14. */
export const hasBegunSomewhere = (date) => date <= utcDateAt(Date.now() + 14 * HOUR);

/** @type {(date: string, count: number) => string} Dates are parsed as UTC, where no day is short or long. */
export const daysAfter = (date, count) => utcDateAt(Date.parse(date) + count * DAY);

/** @param {string} text */
export const isDate = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && daysAfter(text, 0) === text;

/** @type {(date: string, length?: "long" | "short") => string} Such as "Friday 25 December". Another year is named. */
export function dayName(date, length = "long") {
  const locale = navigator.language.startsWith("en") ? undefined : "en-GB";
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  return new Date(`${date}T12:00`).toLocaleDateString(locale, { weekday: length, day: "numeric", month: length, year });
}

/** As hours:minutes:seconds. */
export function timeToMidnight() {
  const seconds = Math.floor((new Date().setHours(24, 0, 0, 0) - Date.now()) / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** @type {(listed: Listed, date?: string) => Day} */
function dayOf(listed, date = listed.date) {
  const [start, ...via] = listed.stops.split(" ");
  const end = via.pop();
  return { ...listed, date, ladder: listed.ladder.split(" "), puzzle: { start, via: via.join() || undefined, end, day: date } };
}

/** The built-in calendar `repeats`. A site's own may leave out any date. */
export class Calendar {
  /** @param {{ days: Listed[], repeats: boolean, sizes: number[] }} file `sizes` are those that words have. */
  constructor({ days, repeats, sizes }) {
    this.days = days;
    this.repeats = repeats;
    this.sizes = sizes;
  }

  /** @param {string} date */
  on(date) {
    const { days, repeats } = this;
    const listed = repeats ? days.at(((Date.parse(date) - Date.parse(days[0].date)) / DAY) % days.length) : days.find((day) => day.date === date);
    return listed ? dayOf(listed, date) : null;
  }

  /** @param {string} date Gives the days before it, the latest first. */
  *before(date) {
    if (!this.repeats) for (const listed of this.days.filter((day) => day.date < date).reverse()) yield dayOf(listed);
    else for (let each = daysAfter(date, -1); each >= this.days[0].date; each = daysAfter(each, -1)) yield /** @type {Day} */ (this.on(each));
  }

  /** The days that have come, the latest first. */
  past() {
    return [this.on(today()) ?? [], ...this.before(today())].flat();
  }

  /** The date of the first puzzle after `date`, if there is one. */
  nextDate(date = today()) {
    return this.repeats ? daysAfter(date, 1) : this.days.find((day) => day.date > date)?.date;
  }
}
