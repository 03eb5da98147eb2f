// Dates as YYYY-MM-DD, in the player's own time zone.

export function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((n) => String(n).padStart(2, "0")).join("-");
}

/** Such as "Friday 25 December"; empty for anything that is no date. */
export function dayName(date) {
  const noon = new Date(`${date}T12:00`);
  if (Number.isNaN(noon.getTime())) return "";
  const locale = navigator.language.startsWith("en") ? undefined : "en-GB";
  return noon.toLocaleDateString(locale, { weekday: "long", day: "numeric", month: "long" });
}
