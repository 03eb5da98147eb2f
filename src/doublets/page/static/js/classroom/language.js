// The language of a sheet, the list that goes with it, and words as that language writes them.

import { ownList } from "../lists/own.js";

/** @import { Puzzle, Sheet } from "./sheets.js" */

/** @param {string} code */
export const languageName = (code) => new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;

/**
 * The list that a sheet's jobs use. A chosen language has its children's words, unless the teacher's list is in it.
 * @type {(sheet: Pick<Sheet, "words" | "order">) => { words?: string, language?: string }}
 */
export function listOf({ words, order: { language } }) {
  const isOwn = words && ownList(words)?.language?.split(/[-_]/)[0].toLowerCase() === language;
  return language && !isOwn ? { words: "children", language } : { words };
}

/**
 * A puzzle's words, with their capitals and apostrophes.
 * @param {Puzzle} puzzle
 */
export const writtenLadder = ({ ladder, written }) => ladder.map((word) => (written && Object.hasOwn(written, word) ? written[word] : word));
