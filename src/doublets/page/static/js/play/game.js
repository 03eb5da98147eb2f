// A game in progress. The referee knows the rules; this keeps the moves, the hints and the first result.

import { Refusal } from "../http.js";
import { today } from "./calendar.js";
import { refereeFor } from "./referee.js";
import { loadProgress, MOST_MOVES, NO_PROGRESS, resultOf, saveProgress, saveResult } from "./saved.js";

const [PLACE, WORD] = [1, 2]; // how much a hint tells

/** The key in `asked`, which remembers the hints given at each point, so that none is counted twice. */
const pointOf = (played) => `after ${played.join(" ")}`;

export class Game {
  hinted = null; // the hint for the ladder as it stands, if one was asked for
  kept = true; // whether the browser saved the last change
  #openedOn = today(); // a game that runs past midnight still counts for its day
  #referee;

  /** `puzzle` is as in the address. `about` has any `title` and `theme`, or is the calendar's day. */
  static async open(puzzle, about) {
    const game = Object.assign(new Game(), { puzzle, about });
    game.#referee = await refereeFor(puzzle);
    await game.catchUp();
    return game;
  }

  get over() {
    return this.state.won || this.progress.gaveUp;
  }

  /** The par to meet: in everyday words, if they can do it. */
  get par() {
    return this.state.everyday_par ?? this.state.par;
  }

  /** The result that counts, if this is a later try. */
  get earlier() {
    const [first, { played, gaveUp, replay }] = [resultOf(this.puzzle), this.progress];
    return first && (replay || first.gaveUp !== gaveUp || first.played.join() !== played.join()) ? first : null;
  }

  /** `state` is the referee's last answer. */
  async #follow(progress) {
    const state = await this.#referee.play(progress.played);
    const words = state.rows.map((row) => row.word);
    const played = words.slice(1);
    const told = !state.won && progress.asked[pointOf(played)];
    const hinted = told ? { ...(await this.#referee.hint(words, told === WORD)), reveal: told === WORD } : null;
    Object.assign(this, { state, hinted, progress: { ...progress, played } });
    if (this.over) saveResult(this.puzzle, { ...this.progress, par: this.par, late: this.#openedOn > this.puzzle.day });
  }

  async #become(changes) {
    await this.#follow({ ...this.progress, ...changes });
    this.kept = saveProgress(this.puzzle, this.progress);
  }

  /** Take up what is saved, as by another tab. Saving it would send it back there. */
  catchUp = () => this.#follow(loadProgress(this.puzzle));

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
