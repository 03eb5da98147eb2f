// The moves that the page can judge by itself, for words in the letters a to z. They follow the library's moves.py.

/** @typedef {"change" | "add" | "drop" | "anagram"} Move */

export const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

/** @type {(a: string, b: string) => number[]} The places where two words of one size differ. */
export const differences = (a, b) => [...b].flatMap((letter, place) => (letter === a[place] ? [] : [place]));

/** @type {(a: string, b: string) => number} The first place, from 0, at which two words part. */
export const firstDifference = (a, b) => differences(a, b)[0] ?? b.length;

/** @type {(word: string, place: number) => string} */
export const without = (word, place) => word.slice(0, place) + word.slice(place + 1);

/** @param {string} word */
const sortedLetters = (word) => [...word].sort().join("");

/** @type {(a: string, b: string) => boolean} */
const isDrop = (a, b) => a.length === b.length + 1 && without(a, firstDifference(a, b)) === b;

/** @type {Record<Move, { opposite: Move, test: (a: string, b: string) => boolean, hint: (position: number) => string }>} */
export const MOVES = {
  change: { opposite: "change", test: (a, b) => a.length === b.length && differences(a, b).length === 1, hint: (at) => `change letter ${at}` },
  add: { opposite: "drop", test: (a, b) => isDrop(b, a), hint: (at) => `add a letter at position ${at}` },
  drop: { opposite: "add", test: isDrop, hint: (at) => `drop letter ${at}` },
  anagram: { opposite: "anagram", test: (a, b) => a !== b && sortedLetters(a) === sortedLetters(b), hint: () => "rearrange the letters" },
};

/** @type {(names: string[]) => Move[] | null} The moves of those names in their usual order, or null if the page lacks one. */
export function knownMoves(names) {
  const known = /** @type {Move[]} */ (Object.keys(MOVES)).filter((move) => names.includes(move));
  return known.length === new Set(names).size ? known : null;
}

/** @param {Move[]} moves */
export const resizes = (moves) => moves.includes("add") || moves.includes("drop");

/** @type {(moves: Move[], a: string, b: string) => Move | undefined} The move that turns `a` into `b`. */
export const moveBetween = (moves, a, b) => moves.find((move) => MOVES[move].test(a, b));

/** @type {(words: string[]) => import("../ladder.js").Row[]} Each word of a ladder, with the places that its move wrote. */
export const rowsOf = (words) => words.map((word, step) => {
  const before = words[step - 1] ?? word;
  const added = word.length > before.length ? [firstDifference(before, word)] : [];
  return { word, letters: [...word], changed: word.length === before.length ? differences(before, word) : added };
});
