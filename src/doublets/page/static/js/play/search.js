// Shortest ladders in the usual words. Ties fall as in the library's search/: to the most familiar words, and then to
// the ladder that is alphabetically first.

import { Refusal } from "../http.js";
import { ALPHABET, moveBetween, MOVES, without } from "./moves.js";

/** @typedef {import("./moves.js").Move} Move */
/** @typedef {(word: string) => boolean} Allowed */

const MOST_PLANS = 200;
const SLOT_BITS = 18;

/** @type {(word: string, place: number, width: number) => number} A hash of `word` with a blank for `width` letters at `place`. */
function slot(word, place, width) {
  let hash = place;
  for (let at = 0; at < word.length; at++) {
    if (at < place || at >= place + width) hash = Math.imul(hash ^ (word.charCodeAt(at) << 5), 0x9e3779b1);
  }
  return hash >>> (32 - SLOT_BITS);
}

/** @param {string} word Gives a number that its anagrams share, and few other words do. It is much quicker than sorting. */
function signature(word) {
  let sum = 0;
  for (let place = 0; place < word.length; place++) sum += (word.charCodeAt(place) - 96) ** 5;
  return sum;
}

/** The words of one size, from a file of data/. It is read on first use, since most searches keep to a few sizes. */
export class Shelf {
  /** @type {Map<string, { standing: string, obscurity: number }> | undefined} */
  #words;
  /** @type {Map<number, string[]> | undefined} */
  #bySignature;
  /** @type {Int32Array | undefined} */
  #bits;
  #text;

  /** @param {string} text */
  constructor(text) {
    this.#text = text;
  }

  get words() {
    if (this.#words) return this.#words;
    this.#words = new Map();
    for (const line of this.#text.split("\n")) {
      const [standing, obscurity, ...words] = line.trim().split(" ");
      const about = { standing, obscurity: Number(obscurity) };
      for (const word of words) this.#words.set(word, about);
    }
    return this.#words;
  }

  /**
   * For each pattern such as c_t, by its `slot`, a bit for each letter that fills the blank. Patterns may share a slot, so a
   * bit is only a lead. A map from patterns to words would be exact, but takes a phone many seconds to build.
   */
  get #fillers() {
    if (this.#bits) return this.#bits;
    const bits = (this.#bits = new Int32Array(2 ** SLOT_BITS));
    for (const word of this.words.keys()) {
      for (let place = 0; place < word.length; place++) bits[slot(word, place, 1)] |= 1 << (word.charCodeAt(place) - 97);
    }
    return bits;
  }

  /** @type {(word: string, width: number) => string[]} The words made by putting one letter for any `width` letters of `word`. */
  filling(word, width) {
    const found = [];
    for (let place = 0; place + width <= word.length; place++) {
      for (let bits = this.#fillers[slot(word, place, width)]; bits; bits &= bits - 1) {
        const other = word.slice(0, place) + ALPHABET[31 - Math.clz32(bits & -bits)] + word.slice(place + width);
        if (this.words.has(other)) found.push(other);
      }
    }
    return found;
  }

  /** @param {string} word */
  anagrams(word) {
    if (!this.#bySignature) {
      const groups = (this.#bySignature = new Map());
      for (const each of this.words.keys()) groups.get(signature(each))?.push(each) ?? groups.set(signature(each), [each]);
    }
    return this.#bySignature.get(signature(word))?.filter((other) => MOVES.anagram.test(word, other)) ?? [];
  }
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
    change: (word) => this.#shelf(word.length).filling(word, 1),
    add: (word) => this.#shelf(word.length + 1).filling(word, 0),
    drop: (word) => Array.from(word, (_, place) => without(word, place)).filter(this.standing),
    anagram: (word) => this.#shelf(word.length).anagrams(word),
  };

  /** @type {(word: string, moves?: Move[]) => string[]} The listed words that one move makes from `word`. */
  neighbours = (word, moves = this.moves) => moves.flatMap((move) => this.#reach[move](word)).filter((other) => other !== word);

  /** @type {(start: string, end: string, allowed: Allowed) => string[] | null} The best ladder whose rungs are all `allowed`. */
  ladder(start, end, allowed) {
    // Breadth-first from both ends, by whichever has the smaller level. The search from the start only tells how far off
    // words are. The one from the end takes each level best first, so the first way that it finds to a word is its best.
    const backwards = this.moves.map((move) => MOVES[move].opposite);
    /** @typedef {{ word: string, cost: number, onward?: Rung }} Rung */
    /** @type {(level: Rung[], fits: Allowed) => Rung[]} */
    const stepBack = (level, fits) => level
      .flatMap((onward) => this.neighbours(onward.word, backwards).filter(fits).map((word) => ({ word, cost: onward.cost + this.obscurity(word), onward })))
      .sort((a, b) => a.cost - b.cost || (a.word < b.word ? -1 : 1));
    /** @type {(from: string) => Allowed} A test that passes each allowed word once. */
    const onceEach = (from) => {
      const seen = new Set([from]);
      return (word) => !seen.has(word) && seen.add(word) && allowed(word);
    };

    if (moveBetween(this.moves, start, end)) return [start, end];
    const [isNewAhead, isNewBehind] = [onceEach(start), onceEach(end)];
    /** @type {Set<string>[]} The levels between the start and `front`. */
    const passed = [];
    let front = new Set(this.neighbours(start).filter(isNewAhead));
    /** @type {Rung[]} */
    let back = [{ word: end, cost: 0 }];
    while (!back.some(({ word }) => front.has(word))) {
      if (!back.length || !front.size) return null;
      if (back.length <= front.size) back = stepBack(back, isNewBehind);
      else {
        passed.push(front);
        front = new Set([...front].flatMap((word) => this.neighbours(word).filter(isNewAhead)));
      }
    }
    back = back.filter(({ word }) => front.has(word));
    for (const level of passed.reverse()) back = stepBack(back, (word) => level.delete(word));
    const ladder = [start];
    for (let /** @type {Rung | undefined} */ rung = back[0]; rung; rung = rung.onward) ladder.push(rung.word);
    return ladder;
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
