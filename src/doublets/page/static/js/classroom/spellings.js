// A lesson's spelling words, and which of them its ladders ask for.

import { counted } from "../wording.js";

/** @import { Order, Puzzle, Sheet } from "./sheets.js" */

const WORD = /[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*/gu;
// A ladder spells a word as its list does, which may be without the capitals, accents and apostrophes that were typed.
const { compare } = new Intl.Collator("en", { sensitivity: "base" });

/**
 * The words in pasted text, without its numbering, bullets and punctuation. As on the command line, `forward(s)` is
 * two words, and a pair between commas or on a line of its own, such as `ice cream`, is one.
 * @type {(order: Order) => string[]}
 */
export function spellingWords({ source, through }) {
  if (source !== "through" || !through) return [];
  /** @type {string[]} */
  const pieces = through.trim().replace(/(\p{L}+)\((\p{L}+)\)/gu, "$1/$1$2").split(/[,;\t\r\n]/);
  return [...new Set(pieces.flatMap((piece) => {
    const words = [...piece.match(WORD) ?? []];
    return pieces.length > 1 && words.length === 2 && piece.includes(words.join(" ")) ? words.join(" ") : words;
  }))];
}

/** @type {(puzzles: Puzzle[], word: string) => boolean} */
export const isBlankIn = (puzzles, word) => puzzles.some(({ ladder }) => ladder.slice(1).some((rung) => !compare(rung, word.replace(/['’ -]/g, ""))));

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
