// A lesson's spelling words, and which of them its ladders ask for.

import { counted } from "../wording.js";

/** @import { Order, Puzzle, Sheet } from "./sheets.js" */

const WORD = /[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*/gu;
// A line that ends in a colon, or a numbered label such as `Week 3:`.
const HEADING = /^[^,\n]*:[ \t]*$|^\p{L}[^:,\n]*\d[^:,\n]*:/gmu;
const OPTIONAL_ENDING = /([\p{L}\p{M}]+)\(([\p{L}\p{M}]+)\)/gu;
const REMARK = /(?<=[\p{L}\p{M}]) +\([^()\n]*\)/gu;
// An English ladder may spell a word without the accents that were typed. In other languages they tell schön from schon.
const [ANY_ACCENTS, SAME_ACCENTS] = /** @type {const} */ (["base", "accent"]).map((sensitivity) => new Intl.Collator("en", { sensitivity }));

/**
 * The words in pasted text, without its headings, numbering, punctuation and bracketed remarks. As on the command line,
 * `forward(s)` is two words, and a pair between commas or on a line of its own, such as `ice cream`, is one.
 * @type {(order: Order) => string[]}
 */
export function spellingWords({ source, through }) {
  if (source !== "through" || !through) return [];
  const text = String(through).replace(HEADING, "").replace(OPTIONAL_ENDING, "$1/$1$2").replace(REMARK, "");
  const pieces = text.trim().split(/[,;\t\r\n]/);
  return [...new Set(pieces.flatMap((piece) => {
    const words = [...piece.match(WORD) ?? []];
    return pieces.length > 1 && words.length === 2 && piece.includes(words.join(" ")) ? words.join(" ") : words;
  }))];
}

/** @type {(puzzles: Puzzle[], word: string) => boolean} */
export const isBlankIn = (puzzles, word) => puzzles.some(({ ladder, language }) => {
  const { compare } = (language ?? "en").startsWith("en") ? ANY_ACCENTS : SAME_ACCENTS;
  return ladder.slice(1).some((rung) => !compare(rung, word.replace(/['’ -]/g, "")));
});

/**
 * Said of the sheet as it stands, since an edit may take a spelling word off it.
 * @param {Sheet} sheet
 */
export function spellingsLine({ order, puzzles }) {
  const words = spellingWords(order);
  if (!puzzles.length || !words.length) return "";
  const missing = words.filter((word) => !isBlankIn(puzzles, word));
  const line = `Pupils write ${words.length - missing.length} of your ${counted(words.length, "spelling word")}.`;
  return missing.length ? `${line} Left out: ${missing.join(", ")}.` : line;
}
