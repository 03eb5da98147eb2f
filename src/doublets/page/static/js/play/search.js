// Shortest ladders in the usual words. Ties fall as in the library's search/: to the most familiar words, and then to
// the ladder that is alphabetically first.

import { Refusal } from "../http.js";
import { moveBetween, MOVES, sortedLetters, without } from "./moves.js";

/** @typedef {import("./moves.js").Move} Move */
/** @typedef {(word: string) => boolean} Allowed */

const MOST_PLANS = 200;

/** @type {(word: string, place: number, width: number) => string} `word` with a blank for `width` letters at `place`. */
const pattern = (word, place, width) => `${word.slice(0, place)}_${word.slice(place + width)}`;

/** @type {(word: string) => string[]} Such as _at, c_t and ca_. */
const patterns = (word) => Array.from(word, (_, place) => pattern(word, place, 1));

/** @type {(words: Iterable<string>, keysOf: (word: string) => string[]) => Map<string, string[]>} */
function grouped(words, keysOf) {
  const groups = new Map();
  for (const word of words) for (const key of keysOf(word)) groups.get(key)?.push(word) ?? groups.set(key, [word]);
  return groups;
}

/** The words of one size, from a file of data/. Its tables are made on first use, since most searches keep to a few sizes. */
export class Shelf {
  /** @type {Map<string, { standing: string, obscurity: number }> | undefined} */
  #words;
  /** @type {Map<string, string[]> | undefined} */
  #byPattern;
  /** @type {Map<string, string[]> | undefined} */
  #byLetters;
  #text;

  /** @param {string} text */
  constructor(text) {
    this.#text = text;
  }

  get words() {
    return (this.#words ??= new Map(this.#text.split("\n").flatMap((line) => {
      const [standing, obscurity, ...words] = line.trim().split(" ");
      const about = { standing, obscurity: Number(obscurity) };
      return words.map((word) => /** @type {const} */ ([word, about]));
    })));
  }

  /** @param {string} blanked A word with _ for one letter. */
  matching = (blanked) => (this.#byPattern ??= grouped(this.words.keys(), patterns)).get(blanked) ?? [];

  /** @param {string} word */
  anagrams = (word) => (this.#byLetters ??= grouped(this.words.keys(), (each) => [sortedLetters(each)])).get(sortedLetters(word)) ?? [];
}

const NO_WORDS = new Shelf("");

/** Words, and the moves between them. */
export class WordList {
  #shelves;

  /**
   * @param {Map<number, Shelf>} shelves By the size of their words.
   * @param {Move[]} moves
   */
  constructor(shelves, moves) {
    this.#shelves = shelves;
    this.moves = moves;
  }

  /** @param {number} size */
  #shelf = (size) => this.#shelves.get(size) ?? NO_WORDS;

  /** @param {string} word Gives "everyday", "rare" or "never-set"; or undefined, if it is not listed. */
  standing = (word) => this.#shelf(word.length).words.get(word)?.standing;

  /** @param {string} word */
  obscurity = (word) => this.#shelf(word.length).words.get(word)?.obscurity ?? 0;

  /** @type {Record<Move, (word: string) => string[]>} */
  #reach = {
    change: (word) => patterns(word).flatMap(this.#shelf(word.length).matching),
    add: (word) => Array.from(`${word}_`, (_, place) => pattern(word, place, 0)).flatMap(this.#shelf(word.length + 1).matching),
    drop: (word) => Array.from(word, (_, place) => without(word, place)).filter(this.standing),
    anagram: (word) => this.#shelf(word.length).anagrams(word),
  };

  /** @type {(word: string, moves?: Move[]) => string[]} The listed words that one move makes from `word`. */
  neighbours = (word, moves = this.moves) => moves.flatMap((move) => this.#reach[move](word)).filter((other) => other !== word);

  /** @type {(start: string, end: string, allowed: Allowed) => string[] | null} The best ladder whose rungs are all `allowed`. */
  ladder(start, end, allowed) {
    // A breadth-first search back from the end. Each level is taken best first, so the first way found to a word is its best.
    const backwards = this.moves.map((move) => MOVES[move].opposite);
    const first = new Set([...this.neighbours(start), ...(moveBetween(this.moves, start, end) ? [end] : [])]);
    /** @typedef {{ word: string, cost: number, onward?: Rung }} Rung */
    /** @type {Rung[]} */
    let level = [{ word: end, cost: 0 }];
    const seen = new Set([end]);
    while (level.length) {
      level.sort((a, b) => a.cost - b.cost || (a.word < b.word ? -1 : 1));
      const ladder = [start];
      for (let rung = level.find(({ word }) => first.has(word)); rung; rung = rung.onward) ladder.push(rung.word);
      if (ladder.length > 1) return ladder;
      level = level.flatMap((onward) => this.neighbours(onward.word, backwards)
        .filter((word) => !seen.has(word) && seen.add(word) && allowed(word))
        .map((word) => ({ word, cost: onward.cost + this.obscurity(word), onward })));
    }
    return null;
  }

  /**
   * The shortest ladder through `stops` in order, with no word twice, or null. Each portion is solved alone. Where
   * two share a word, one must do without it, so both ways are tried, the cheapest plan first.
   * @type {(stops: string[], allowed: Allowed) => string[] | null}
   */
  through(stops, allowed) {
    /** @type {(number: number, bans: string[]) => string[]} With no ladder, it has no words. */
    const portion = (number, bans) => this.ladder(stops[number], stops[number + 1],
      (word) => allowed(word) && !stops.includes(word) && !bans.includes(`${number}${word}`))?.slice(1) ?? [];
    /** @type {{ portions: string[][], bans: string[], words: string[], cost: number }[]} */
    const plans = [];
    /** @type {(portions: string[][], bans: string[]) => void} */
    const consider = (portions, bans) => {
      if (!portions.every((own) => own.length)) return;
      const words = portions.flat();
      plans.push({ portions, bans, words, cost: words.reduce((sum, word) => sum + this.obscurity(word), 0) });
    };
    consider(stops.slice(1).map((_, number) => portion(number, [])), []);
    for (let tried = 0; plans.length; tried++) {
      if (tried === MOST_PLANS) throw new Refusal("tangled", "the ways through those words cross too often: try fewer of them");
      plans.sort((a, b) => a.words.length - b.words.length || a.cost - b.cost || (a.words.join() < b.words.join() ? -1 : 1));
      const [{ portions, bans, words }] = plans.splice(0, 1);
      const shared = words.find((word, place) => words.indexOf(word) < place);
      if (!shared) return [stops[0], ...words];
      for (const number of portions.flatMap((own, n) => (own.includes(shared) ? [n] : [])).slice(0, 2)) {
        const more = [...bans, `${number}${shared}`];
        consider(portions.map((own, n) => (n === number ? portion(number, more) : own)), more);
      }
    }
    return null;
  }
}
