import { picked, settle } from "../address.js";
import { explained } from "../api.js";
import { $, fill, latestOnly, onSubmit } from "../dom.js";
import { chosenList } from "../lists/chosen.js";
import { watch } from "../storage.js";
import { copy, speak } from "../telling.js";
import { counted, sentence } from "../wording.js";
import { drawBoard, revealEntry, showControls } from "./board.js";
import { dailyPuzzle } from "./choosing.js";
import { today } from "./days.js";
import { focusEntry, markSlip, setTyped, typedWord } from "./entry.js";
import { Game } from "./game.js";
import { drawResult, resultText, shareLink } from "./result.js";
import { keyOf } from "./saved.js";

const NAMES = ["start", "via", "end", "words", "moves", "tiles", "avoid", "date"];
const SURE = "Press Give up again to see an answer.";
const nextOpening = latestOnly();

let game = null;
let listThen; // the chosen list when the game was opened
let turns = Promise.resolve();

export async function showPlay(parameters) {
  const signal = nextOpening();
  let puzzle = picked(parameters, NAMES);
  // Coming back from another tab finds the game as it was left.
  const stale = !game || listThen !== chosenList() || (game.over && game.puzzle.date < today());
  if (!Object.keys(puzzle).length && !stale) puzzle = game.puzzle;
  game = null;
  $("board").ariaBusy = "true";
  fill($("play-fault"));
  try {
    if (!puzzle.start && !puzzle.end) {
      puzzle = await dailyPuzzle(puzzle.date ?? today(), puzzle.words ?? chosenList(), signal);
    }
    const opened = await Game.open(puzzle, signal);
    if (signal.aborted) return;
    game = opened;
    listThen = chosenList();
    settle("play", puzzle);
    setTyped("");
    draw();
    if (!game.over) focusEntry();
  } catch (error) {
    if (!signal.aborted) showFault(error);
  }
  if (!signal.aborted) $("board").ariaBusy = null;
}

function showFault(error) {
  $("board").hidden = true;
  fill($("play-kind"));
  fill($("play-rule"));
  fill($("play-title"), "No puzzle to play");
  fill($("play-fault"), explained(error));
  showControls(null);
  drawResult(null);
}

function draw(fresh = false) {
  drawBoard(game, fresh);
  drawResult(game);
  const hint = game.over ? null : game.hinted;
  const more = hint?.next && !hint.reveal ? " Ask again for the word." : "";
  fill($("remark"), hint && sentence(hint.message) + more);
  markSlip(false);
  if (game.over) $("result").focus();
  else revealEntry();
}

function slip(message) {
  fill($("remark"), message);
  markSlip(true);
  revealEntry();
}

/** Act on the game after any earlier action, unless another game has been opened meanwhile. */
function turn(act, show = () => draw()) {
  const own = game;
  turns = turns.then(async () => {
    if (!own || own !== game) return;
    try {
      const skipped = (await act()) === false;
      if (own === game && !skipped) show();
    } catch (error) {
      if (own === game) slip(explained(error));
    }
  });
}

function play(word) {
  // Cleared now, so that a quick typist can go on; a word that was not played comes back.
  const giveBack = () => typedWord() || setTyped(word);
  setTyped("");
  turn(() => !game.over && game.play(word).catch((error) => { giveBack(); throw error; }), () => {
    const { slip: problem, rows, steps, won, ahead } = game.state;
    if (problem) giveBack();
    draw(!problem);
    if (problem) return slip(`${problem.message}.`);
    const after = won ? `Solved in ${counted(steps, "step")}.` : `On to ${ahead[0].word}.`;
    speak(`Step ${steps}: ${rows.at(-1).word}. ${after}`);
  });
}

function undo() {
  turn(() => game.state.steps > 0 && !game.over && game.undo(), () => {
    setTyped("");
    draw();
    speak(`Back to ${game.state.rows.at(-1).word}.`);
  });
}

/** It shows the answer, so one stray tap must not do it. */
function giveUp() {
  if ($("remark").textContent === SURE) return turn(() => game.giveUp());
  markSlip(false);
  fill($("remark"), SURE);
  revealEntry();
}

const hint = () => turn(() => !game.over && game.hint());

onSubmit($("board"), () => game && typedWord() && play(typedWord()));
$("undo").addEventListener("click", undo);
$("hint").addEventListener("click", hint);
$("give-up").addEventListener("click", giveUp);
$("again").addEventListener("click", () => turn(() => game.restart(), () => { draw(); focusEntry(); }));
$("share").addEventListener("click", () => game && copy(shareLink(game), "Link copied"));
$("copy-result").addEventListener("click", () => game && copy(resultText(game), "Result copied"));

// Otherwise this tab's next move would overwrite another's.
watch((key) => game && key === keyOf(game.puzzle) && turn(() => game.catchUp()));

// After a click or a tap on these, Enter should still play the word.
for (const id of ["undo", "hint", "give-up", "share"]) {
  $(id).addEventListener("mousedown", (event) => event.preventDefault());
}

// Typing goes to the word wherever the focus is.
addEventListener("keydown", (event) => {
  if ($("tab-play").hidden || $("chooser").open || !game || game.over || event.isComposing) return;
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (event.key === "?" || (command && event.key.toLowerCase() === "z" && !event.shiftKey && !typedWord())) {
    event.preventDefault();
    (command ? undo : hint)();
  } else if (!command && /^(\p{L}|Backspace|Dead|Process)$/u.test(event.key)) focusEntry();
  else if (event.key === "Enter" && event.target === document.body) $("board").requestSubmit();
});
