// The only rules that the page holds: the usual words, changed a letter at a time. They answer as the jobs `play`
// and `hint` do, and tests/web/test_play_rules.py holds them to that.

import { Refusal } from "../http.js";
import { counted } from "../wording.js";
import { differences, LEAST_OBSCURE } from "./search.js";

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

export const fold = (word) => word.normalize("NFKC").toLowerCase();

export const rowsOf = (words) =>
  words.map((word, step) => ({ word, letters: [...word], changed: step ? differences(words[step - 1], word) : [] }));

export class Rules {
  /** `stops` are the start, any words to pass through, and the end. Throws a refusal if they have no ladder. */
  constructor(list, stops, avoid = []) {
    Object.assign(this, { list, stops, avoid });
    const odd = stops.find((word) => word.length !== stops[0].length);
    if (odd) throw new Refusal("different-sizes", `${sizesDiffer(stops[0], odd)}: give words of one size`);
    const twice = stops.find((word, place) => stops.indexOf(word) < place);
    if (twice) throw new Refusal("repeated-word", `“${twice}” is given twice, and no ladder holds a word twice`);
    const clash = stops.find((word) => avoid.includes(word));
    if (clash) throw new Refusal("avoided-word", `“${clash}” is both given and avoided: leave it out of one`);

    this.shortest = list.through(stops, (word) => !avoid.includes(word));
    if (!this.shortest) throw this.#whyNot();
    this.plainest = this.#everyday(stops, avoid);
    this.best = this.plainest ?? this.#leastObscure(stops, avoid);
  }

  #everyday(stops, used) {
    return this.list.through(stops, (word) => this.list.standing(word) === "everyday" && !used.includes(word));
  }

  #leastObscure(stops, used) {
    const allowed = (word) => this.list.standing(word) !== "never-set" && !used.includes(word);
    return stops.length > 2 ? this.list.through(stops, allowed) : this.list.ladder(...stops, allowed, LEAST_OBSCURE);
  }

  #isRare = (word) => !this.stops.includes(word) && this.list.standing(word) !== "everyday";

  #whyNot() {
    const { list, stops } = this;
    const opening = `no ladder leads from ${stops[0]} to ${stops.at(-1)}`;
    const lone = stops.find((word) => !list.neighbours(word).length && stops.every((stop) => differences(stop, word).length !== 1));
    if (lone) return new Refusal("no-neighbours", `${opening}: no word is one letter away from ${lone}`);
    const plain = stops.length === 2 && !this.avoid.length;
    return new Refusal("no-ladder", plain ? `${opening}: try another pair` : `${opening} by these rules, with no word twice`);
  }

  /** What is wrong with a next word, if anything. */
  #slip(words, word) {
    const [last, goal] = [words.at(-1), this.stops.find((stop) => !words.includes(stop))];
    const changes = differences(last, word).length;
    if (!goal) return "the ladder is finished";
    if (word === last) return `${word} changes nothing`;
    if ([...word].length !== last.length) return sizesDiffer(last, word);
    if (changes > 1) return `${last} to ${word} changes ${changes} letters, not one`;
    if (words.includes(word)) return `${word} has been used already`;
    if (this.stops.includes(word)) return word === goal ? null : `the ladder must pass through ${goal} first`;
    if (this.avoid.includes(word)) return `${word} is ruled out in this puzzle`;
    return this.list.standing(word) ? null : `${word} is not in the word list`;
  }

  /** The game after some moves, up to the first slip. */
  play(played) {
    const { stops, best } = this;
    const words = [stops[0]];
    let message = null;
    for (const word of played.map(fold)) {
      if ((message = this.#slip(words, word))) break;
      words.push(word);
    }
    return {
      start: stops[0],
      via: stops.length > 2 ? stops.slice(1, -1) : undefined,
      end: stops.at(-1),
      rows: rowsOf(words),
      ahead: stops.filter((stop) => !words.includes(stop)).flatMap((stop) => rowsOf([stop])),
      slip: message && { message },
      won: words.at(-1) === stops.at(-1),
      steps: words.length - 1,
      par: this.shortest.length - 1,
      everyday_par: this.plainest && this.plainest.length - 1,
      best: best && rowsOf(best),
      rare: best?.filter(this.#isRare) ?? [],
      alphabet: ALPHABET,
    };
  }

  /** The way on from an unfinished ladder: the `next` word and its `position`, or how many words to take `back`. */
  hint(words, reveal) {
    for (let back = 0; this.best && back < words.length; back++) {
      const kept = words.slice(0, words.length - back);
      const stops = [kept.at(-1), ...this.stops.filter((stop) => !kept.includes(stop))];
      const used = [...kept, ...this.avoid];
      const way = this.#everyday(stops, used) ?? (this.plainest ? null : this.#leastObscure(stops, used));
      if (!way) continue;
      if (back) return { back, message: `this is a dead end: take back ${back === 1 ? "the last word" : `${back} words`}` };
      const [next, position, rare] = [way[1], differences(way[0], way[1])[0] + 1, this.#isRare(way[1])];
      const made = [reveal && next, rare && "a rare word"].filter(Boolean).join(", ");
      return { next, position, rare, steps_left: way.length - 1, message: `change letter ${position}${made && `, to make ${made}`}` };
    }
    throw new Refusal("blocked", "every ladder needs a word that is unfit to show, so there is no hint");
  }
}

const sizesDiffer = (a, b) => `${a} has ${counted(a.length, "letter")}, but ${b} has ${[...b].length}`;
