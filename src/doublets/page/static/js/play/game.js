// A game in progress. The server knows the rules; this keeps the moves and sends them all each time.

import { demand } from "../api.js";
import { loadProgress, NO_PROGRESS, saveProgress } from "./saved.js";

const rulesOf = ({ start, via, end, words, moves, tiles, avoid }) =>
  ({ puzzle: [start, via, end].filter(Boolean), words, moves, tiles, avoid });

const stateAfter = (puzzle, { played, gaveUp }, signal) =>
  demand("play", { ...rulesOf(puzzle), played, reveal: gaveUp }, signal);

export class Game {
  hinted = null; // the last hint, until the ladder changes

  /** `puzzle` is as in the address; `state` is the server's last answer. */
  constructor(puzzle, progress, state) {
    Object.assign(this, { puzzle, progress, state });
  }

  static async open(puzzle, signal) {
    const progress = loadProgress(puzzle);
    const state = await stateAfter(puzzle, progress, signal);
    return new Game(puzzle, { ...progress, played: playedIn(state) }, state);
  }

  get over() {
    return this.state.won || this.progress.gaveUp;
  }

  async #follow(progress) {
    const state = await stateAfter(this.puzzle, progress);
    const played = playedIn(state);
    if (played.join() !== this.progress.played.join() || progress.hints < this.progress.hints) this.hinted = null;
    this.state = state;
    this.progress = { ...progress, played };
  }

  async #become(progress) {
    await this.#follow(progress);
    saveProgress(this.puzzle, this.progress);
  }

  /** Take up what another tab has played. Saving it would send it back there. */
  catchUp = () => this.#follow(loadProgress(this.puzzle));

  play = (word) => this.#become({ ...this.progress, played: [...this.progress.played, word] });

  undo = () => this.#become({ ...this.progress, played: this.progress.played.slice(0, -1) });

  giveUp = () => this.#become({ ...this.progress, gaveUp: true });

  restart = () => this.#become(NO_PROGRESS);

  /** First where to change, and if asked again the word. */
  async hint() {
    if (this.hinted && (this.hinted.reveal || !this.hinted.next)) return;
    const reveal = this.hinted !== null;
    const answer = this.state.rows.map((row) => row.word);
    this.hinted = { ...(await demand("hint", { ...rulesOf(this.puzzle), answer, reveal })), reveal };
    this.progress = { ...this.progress, hints: this.progress.hints + 1 };
    saveProgress(this.puzzle, this.progress);
  }
}

const playedIn = (state) => state.rows.slice(1).map((row) => row.word);
