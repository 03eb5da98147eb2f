// A game in progress. The referee knows the rules; this keeps the moves, the hints and the first result.

import { Refusal } from "../http.js";
import { today } from "./calendar.js";
import { refereeFor } from "./referee.js";
import { loadProgress, MOST_MOVES, nameOf, NO_PROGRESS, resultOf, saveProgress, saveResult } from "./saved.js";
import { isLate } from "./streak.js";

/** @typedef {import("./saved.js").Puzzle} Puzzle */
/** @typedef {import("./saved.js").Progress} Progress */
/** @typedef {Partial<import("./calendar.js").Day> & { theme?: string }} About The calendar's day, or a pair's title or theme. */

const [PLACE, WORD] = [1, 2]; // how much a hint tells

/** @param {string[]} played Gives the key in `asked`, which remembers the hints given at each point, so that none is counted twice. */
const pointOf = (played) => `after ${played.join(" ")}`;

export class Game {
  /** @type {(import("./referee.js").Hint & { reveal: boolean }) | null} The hint for the ladder as it stands, if one was asked for. */
  hinted = null;
  kept = true; // whether the browser saved the last change
  progress = NO_PROGRESS;
  #openedOn = today();
  #referee;

  /** @type {(puzzle: Puzzle, about: About) => Promise<Game>} */
  static async open(puzzle, about) {
    const [referee, progress] = [await refereeFor(puzzle), loadProgress(puzzle)];
    const game = new Game(puzzle, about, referee, await referee.play(progress.played));
    await game.#adopt(progress, game.state);
    return game;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {About} about
   * @param {import("./referee.js").Referee} referee
   * @param {import("./referee.js").State} state The referee's last answer.
   */
  constructor(puzzle, about, referee, state) {
    this.puzzle = puzzle;
    this.about = about;
    this.#referee = referee;
    this.state = state;
  }

  get over() {
    return this.state.won || this.progress.gaveUp;
  }

  /** The par to meet: everyday par if there is one, or the setter's own ladder if that is longer. A result keeps its own. */
  get par() {
    const { everyday_par: everyday, par } = this.state;
    return resultOf(this.puzzle)?.par ?? Math.max(everyday ?? par, (this.about.ladder?.length ?? 0) - 1);
  }

  /** The result that counts, if this is a later try. */
  get earlier() {
    const [first, { played, gaveUp, replay }] = [resultOf(this.puzzle), this.progress];
    return first && (replay || first.gaveUp !== gaveUp || first.played.join() !== played.join()) ? first : null;
  }

  /** @type {(progress: Progress, state: import("./referee.js").State) => Promise<void>} */
  async #adopt(progress, state) {
    const words = state.rows.map((row) => row.word);
    const played = words.slice(1);
    const told = !state.won && progress.asked[pointOf(played)];
    this.hinted = told ? { ...(await this.#referee.hint(words, told === WORD)), reveal: told === WORD } : null;
    const begun = progress.begun ?? this.#openedOn;
    this.state = state;
    this.progress = { ...progress, played, begun };
    if (!this.over || resultOf(this.puzzle)) return;
    const late = this.puzzle.day !== undefined && isLate(this.puzzle.day, begun);
    saveResult(nameOf(this.puzzle), { ...this.progress, par: this.par, late, finished: Date.now() });
  }

  /** @param {Progress} progress */
  #follow = async (progress) => this.#adopt(progress, await this.#referee.play(progress.played));

  /** @param {Partial<Progress>} changes */
  async #become(changes) {
    await this.#follow({ ...this.progress, ...changes });
    this.kept = saveProgress(this.puzzle, this.progress);
  }

  /** Take up what is saved, as by another tab. Saving it would send it back there. */
  catchUp = () => this.#follow(loadProgress(this.puzzle));

  /** @param {string} word */
  async play(word) {
    const played = [...this.progress.played, word];
    if (played.length > MOST_MOVES) throw new Refusal("too-long", `a ladder may have ${MOST_MOVES} steps at most: take some back`);
    await this.#become({ played });
  }

  undo = () => this.#become({ played: this.progress.played.slice(0, -1) });

  giveUp = () => this.#become({ gaveUp: true });

  restart = () => this.#become({ ...NO_PROGRESS, replay: true });

  /** First where to change, and if asked again the word. */
  async hint() {
    if (this.hinted && (this.hinted.reveal || !this.hinted.next)) return;
    const { played, asked, hints } = this.progress;
    await this.#become({ hints: hints + 1, asked: { ...asked, [pointOf(played)]: this.hinted ? WORD : PLACE } });
  }
}
