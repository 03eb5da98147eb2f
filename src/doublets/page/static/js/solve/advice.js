// What to try next, as links to the same question with something changed.

import { link, picked } from "../address.js";
import { ask } from "../api.js";
import { element, isolated } from "../dom.js";
import { sentence } from "../wording.js";

/** @import { Asked } from "../address.js" */

const WORDS = ["start", "end", "via", "slots", "bank", "avoid"];
export const items = (text = "") => text.split(/[\s,]+/).filter(Boolean);
/** @type {(a: string, b: string) => boolean} */
const same = (a, b) => a.localeCompare(b, undefined, { sensitivity: "accent" }) === 0;

/**
 * Each piece of advice as a link. The answer stands without this help, so a failure to get it is not told.
 * @type {(asked: Asked, words: string | undefined, signal: AbortSignal) => Promise<HTMLElement[]>}
 */
export async function adviceLinks(asked, words, signal) {
  const shared = { ...picked(asked, ["avoid", "tiles", "moves"]), words };
  const { start = "", end = "" } = asked;
  const { results } = await (asked.slots
    ? ask("fill_advice", { ...shared, ...picked(asked, ["slots", "bank"]) }, signal)
    : ask("advice", { ...shared, start, end, ...picked(asked, ["via", "method"]) }, signal)
  ).catch(() => ({ results: [] }));
  return results.map(({ change, message }) =>
    element("p", {}, element("a", { href: link("solve", { ...asked, ...change }) }, sentence(message))));
}

/**
 * A line for each typed word that the list lacks, with its near spellings to tap.
 * @type {(asked: Asked, words: string | undefined, signal: AbortSignal) => Promise<HTMLElement[]>}
 */
export async function spellingLines(asked, words, signal) {
  const typed = WORDS.flatMap((name) => items(asked[name]));
  const stops = WORDS.filter((name) => name !== "avoid").flatMap((name) => items(asked[name]));
  const { results } = await ask("spellings", { typed, stops, ...picked(asked, ["tiles", "moves"]), words }, signal).catch(() => ({ results: [] }));
  return results.map(({ word, near }) => {
    /** @param {string} other */
    const mended = (other) => Object.fromEntries(WORDS.map((name) =>
      [name, items(asked[name]).map((each) => (same(each, word) ? other : each))]));
    const links = near.map((other) =>
      element("a", { class: "spelling", href: link("solve", { ...asked, ...mended(other) }) }, isolated(other)));
    return element("p", {}, isolated(word), " is not in the word list.", near.length > 0 && [" Near spellings: ", links]);
  });
}
