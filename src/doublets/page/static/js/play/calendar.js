// Dates, as YYYY-MM-DD in the player's own time zone, and the puzzle of each.

const DAY = 86_400_000;

export function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((n) => String(n).padStart(2, "0")).join("-");
}

// Dates are parsed as UTC, where no day is short or long.
export const daysAfter = (date, count) => new Date(Date.parse(date) + count * DAY).toISOString().slice(0, 10);

export const isDate = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && daysAfter(text, 0) === text;

/** Such as "Friday 25 December", or if `short` "Fri 25 Dec". Another year is named. */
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

/** The built-in calendar `repeats`. A site's own may leave out any date. */
export class Calendar {
  constructor({ days, repeats, sizes }) {
    Object.assign(this, { days, repeats, sizes, byDate: new Map(days.map((day) => [day.date, day])) });
  }

  /** { date, number, title, ladder, clues, puzzle }, or null. */
  on(date) {
    const offset = this.repeats && (Date.parse(date) - Date.parse(this.days[0].date)) / DAY;
    const day = this.repeats ? this.days.at(offset % this.days.length) : this.byDate.get(date);
    if (!day) return null;
    const [start, ...via] = day.stops.split(" ");
    const end = via.pop();
    return { ...day, date, ladder: day.ladder?.split(" "), puzzle: { start, via: via.join() || undefined, end, day: date } };
  }

  /** The days that have come, the latest first. */
  past() {
    const now = today();
    if (!this.repeats) return this.days.filter(({ date }) => date <= now).map(({ date }) => this.on(date)).reverse();
    const count = Math.max((Date.parse(now) - Date.parse(this.days[0].date)) / DAY, 0) + 1;
    return Array.from({ length: count }, (_, back) => this.on(daysAfter(now, -back)));
  }

  /** The date of the next puzzle, if there is one. */
  nextDate() {
    return this.repeats ? daysAfter(today(), 1) : this.days.find(({ date }) => date > today())?.date;
  }
}
