// The rules that the page holds, for the usual words. They answer as the jobs `play` and `hint` do when referee.js
// asks them, and tests/web/test_play_rules.py holds them to that.

import { Refusal } from "../http.js";
import { counted } from "../wording.js";
import { ALPHABET, differences, firstDifference, moveBetween, MOVES, resizes, rowsOf } from "./moves.js";

/** @param {string} word */
export const fold = (word) => word.normalize("NFKC").toLowerCase();

/** @type {(a: string, b: string) => string} */
const sizesDiffer = (a, b) => `${a} has ${counted(a.length, "letter")}, but ${b} has ${[...b].length}`;

export class Rules {
  /**
   * Throws a refusal if the puzzle has no ladder.
   * @param {import("./search.js").WordList} list
   * @param {string[]} stops The start, any words to pass through, and the end.
   * @param {string[]} avoid
   */
  constructor(list, stops, avoid) {
    this.list = list;
    this.stops = stops;
    this.avoid = avoid;
    this.end = stops[stops.length - 1];
    this.changesOnly = list.moves.join() === "change";
    const odd = !resizes(list.moves) && stops.find((word) => word.length !== stops[0].length);
    if (odd) throw new Refusal("different-sizes", `${sizesDiffer(stops[0], odd)}: give words of one size`);
    const twice = stops.find((word, place) => stops.indexOf(word) < place);
    if (twice) throw new Refusal("repeated-word", `“${twice}” is given twice, and no ladder holds a word twice`);
    const clash = stops.find((word) => avoid.includes(word));
    if (clash) throw new Refusal("avoided-word", `“${clash}” is both given and avoided: leave it out of one`);

    const shortest = list.through(stops, (word) => !avoid.includes(word));
    if (!shortest) throw this.#whyNot();
    this.par = shortest.length - 1;
    this.everyday = list.through(stops, (word) => list.standing(word) === "everyday" && !avoid.includes(word));
    this.best = this.everyday ?? this.#wayToShow(stops, avoid);
  }

  /** @type {(stops: string[], used: string[]) => string[] | null} It has rare words only if the puzzle needs them. */
  #wayToShow(stops, used) {
    const fit = this.everyday ? ["everyday"] : ["everyday", "rare"];
    return this.list.through(stops, (word) => fit.includes(this.list.standing(word) ?? "") && !used.includes(word));
  }

  /** @param {string} word */
  #isRare = (word) => !this.stops.includes(word) && this.list.standing(word) !== "everyday";

  #whyNot() {
    const { list, stops } = this;
    const opening = `no ladder leads from ${stops[0]} to ${this.end}`;
    const lone = this.changesOnly &&
      stops.find((word) => !list.neighbours(word).length && !stops.some((stop) => moveBetween(list.moves, stop, word)));
    if (lone) return new Refusal("no-neighbours", `${opening}: no word is one letter away from ${lone}`);
    const plain = stops.length === 2 && !this.avoid.length;
    return new Refusal("no-ladder", plain ? `${opening}: try another pair` : `${opening} by these rules, with no word twice`);
  }

  /** @type {(last: string, word: string) => string} */
  #whyNoMove(last, word) {
    if (word === last) return `${word} changes nothing`;
    if (!this.changesOnly) return `${word} is not one move (${this.list.moves.join(", ")}) from ${last}`;
    if ([...word].length !== last.length) return sizesDiffer(last, word);
    return `${last} to ${word} changes ${differences(last, word).length} letters, not one`;
  }

  /** @type {(words: string[], word: string) => string | null} What is wrong with `word` as the next after `words`. */
  #slip(words, word) {
    const [last, goal] = [words[words.length - 1], this.stops.find((stop) => !words.includes(stop))];
    if (!goal) return "the ladder is finished";
    if (!moveBetween(this.list.moves, last, word)) return this.#whyNoMove(last, word);
    if (words.includes(word)) return `${word} has been used already`;
    if (this.stops.includes(word)) return word === goal ? null : `the ladder must pass through ${goal} first`;
    if (this.avoid.includes(word)) return `${word} is ruled out in this puzzle`;
    return this.list.standing(word) ? null : `${word} is not in the word list`;
  }

  /** @type {(played: string[]) => import("./referee.js").State} The game after some moves, up to the first slip. */
  play(played) {
    const { stops, best, end } = this;
    const words = [stops[0]];
    let message = null;
    for (const word of played.map(fold)) {
      if ((message = this.#slip(words, word))) break;
      words.push(word);
    }
    return {
      start: stops[0],
      via: stops.length > 2 ? stops.slice(1, -1) : undefined,
      end,
      moves: this.changesOnly ? undefined : this.list.moves,
      rows: rowsOf(words),
      ahead: stops.filter((stop) => !words.includes(stop)).flatMap((stop) => rowsOf([stop])),
      slip: message ? { message } : null,
      won: words.at(-1) === end,
      steps: words.length - 1,
      par: this.par,
      everyday_par: this.everyday && this.everyday.length - 1,
      best: best && rowsOf(best),
      rare: best?.filter(this.#isRare) ?? [],
      alphabet: ALPHABET,
    };
  }

  /** @type {(words: string[], reveal: boolean) => import("./referee.js").Hint} The way on from an unfinished ladder. */
  hint(words, reveal) {
    for (let back = 0; this.best && back < words.length; back++) {
      const kept = words.slice(0, words.length - back);
      const way = this.#wayToShow([...kept.slice(-1), ...this.stops.filter((stop) => !kept.includes(stop))], [...kept, ...this.avoid]);
      if (!way) continue;
      if (back) return { back, message: `this is a dead end: take back ${back === 1 ? "the last word" : `${back} words`}` };
      const [here, next] = way;
      const [move, position, rare] = [moveBetween(this.list.moves, here, next) ?? "change", firstDifference(here, next) + 1, this.#isRare(next)];
      const made = [reveal && next, rare && "a rare word"].filter(Boolean).join(", ");
      return { next, move, position, rare, steps_left: way.length - 1, message: `${MOVES[move].hint(position)}${made && `, to make ${made}`}` };
    }
    throw new Refusal("blocked", "every ladder needs a word that is unfit to show, so there is no hint");
  }
}
