// What a word means, shown when it is tapped.

import { BUILTIN_LISTS } from "../choices.js";
import { element } from "../dom.js";
import { toast } from "../feedback.js";
import { meanings } from "./data.js";

// Our clues are for English words, and another list's "chat" or "gift" may be no such thing.
/** @type {(string | undefined)[]} */
const ENGLISH = [undefined, ...BUILTIN_LISTS];

/** @type {(word: string, about: import("./game.js").About) => Promise<void>} */
async function tell(word, { clues = {} }) {
  const clue = Object.hasOwn(clues, word) ? clues[word] : (await meanings(word.length)).get(word);
  toast(clue ? `${word.toUpperCase()}: ${clue.replace(/_{2,}/g, () => word)}` : `We have no meaning for ${word}.`, 5);
}

/**
 * Lay a button over something that shows a word.
 * @type {(node: HTMLElement, word: string, game: Pick<import("./game.js").Game, "puzzle" | "about">) => HTMLElement}
 */
export function withMeaning(node, word, { puzzle, about }) {
  if (!ENGLISH.includes(puzzle.words)) return node;
  node.append(element("button", {
    type: "button",
    class: "meaning",
    "aria-label": `Meaning of ${word}`,
    mousedown: (event) => event.preventDefault(), // Enter should still play the word being typed
    click: () => tell(word, about).catch(() => toast("The meanings could not be fetched.")),
  }));
  return node;
}
