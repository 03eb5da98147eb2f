// Ladders that change one letter at a time. Ties fall as in the library: see search/shortest.py, familiar.py, via.py.

import { Refusal } from "../http.js";

// What a step costs, beside a word's obscurity.
export const FEWEST_STEPS = 1e11; // more than any ladder's obscurity, which then only breaks ties
export const LEAST_OBSCURE = 1e5;

const MOST_PLANS = 200;

const patterns = (word) => Array.from(word, (_, place) => `${word.slice(0, place)}_${word.slice(place + 1)}`);

/** The places where two words of one size differ. */
export const differences = (a, b) => [...b].flatMap((letter, place) => (letter === a[place] ? [] : [place]));

/** The words of one size, from a file of data/. */
export class WordList {
  #words = new Map();
  #byPattern = new Map();

  constructor(text) {
    for (const line of text.split("\n")) {
      const [standing, obscurity, ...words] = line.trim().split(" ");
      const about = { standing, obscurity: Number(obscurity) };
      for (const word of words) {
        this.#words.set(word, about);
        for (const pattern of patterns(word)) this.#byPattern.get(pattern)?.push(word) ?? this.#byPattern.set(pattern, [word]);
      }
    }
  }

  /** "everyday", "rare" or "never-set"; undefined for a word that is not listed. */
  standing = (word) => this.#words.get(word)?.standing;

  obscurity = (word) => this.#words.get(word)?.obscurity ?? 0;

  neighbours = (word) => patterns(word).flatMap((pattern) => this.#byPattern.get(pattern) ?? []).filter((other) => other !== word);

  /** The cheapest ladder whose rungs are all `allowed`, or null. The ends need not be listed. */
  ladder(start, end, allowed, stepCost = FEWEST_STEPS) {
    // Dijkstra's search. The cost lies in words, so the first way found to a word is its best; and going
    // backwards makes ties fall to the ladder that is alphabetically first.
    const onward = new Map([[end, null]]);
    const byCost = new Map([[0, [end]]]);
    const first = new Set([...this.neighbours(start), ...(differences(start, end).length === 1 ? [end] : [])]);
    while (byCost.size) {
      const cost = Math.min(...byCost.keys());
      for (const word of byCost.get(cost).sort()) {
        if (first.has(word)) {
          const ladder = [start];
          for (let rung = word; rung; rung = onward.get(rung)) ladder.push(rung);
          return ladder;
        }
        for (const other of this.neighbours(word)) {
          if (onward.has(other) || !allowed(other)) continue;
          onward.set(other, word);
          const total = cost + stepCost + this.obscurity(other);
          byCost.get(total)?.push(other) ?? byCost.set(total, [other]);
        }
      }
      byCost.delete(cost);
    }
    return null;
  }

  /**
   * The shortest ladder through `stops` in order, with no word twice, or null. Each portion is solved alone. Where
   * two share a word, one must do without it, so both ways are tried, the cheapest plan first.
   */
  through(stops, allowed) {
    const portion = (number, bans) => this.ladder(stops[number], stops[number + 1],
      (word) => allowed(word) && !stops.includes(word) && !bans.includes(`${number}${word}`))?.slice(1);
    const plans = [];
    const consider = (portions, bans) => {
      if (!portions.every(Boolean)) return;
      const words = portions.flat();
      const cost = words.reduce((sum, word) => sum + FEWEST_STEPS + this.obscurity(word), 0);
      plans.push({ portions, bans, words, cost });
    };
    consider(stops.slice(1).map((_, number) => portion(number, [])), []);
    for (let tried = 0; plans.length; tried++) {
      if (tried === MOST_PLANS) throw new Refusal("tangled", "the ways through those words cross too often: try fewer of them");
      const { portions, bans, words } = plans.sort((a, b) => b.cost - a.cost || (a.words.join() < b.words.join() ? 1 : -1)).pop();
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
