// The Play tab: which puzzle an address opens, the player's turns, and the turn of midnight. Start reading here.
//
// game.js holds a game, which referee.js judges. saved.js and streak.js keep its result. The other files draw a part each.

import { here, isEmbedded, link, picked, settle } from "../address.js";
import { explained, hasJobs } from "../api.js";
import { $, element, fill, latestOnly, onSubmit } from "../dom.js";
import { copy, speak, toast } from "../feedback.js";
import { Refusal } from "../http.js";
import { watch } from "../storage.js";
import { counted, sentence } from "../wording.js";
import { addressOf, drawArchive } from "./archive.js";
import { drawBoard, drawHeading, drawWaiting, revealEntry, showControls } from "./board.js";
import { dayName, daysAfter, hasBegunSomewhere, isDate, today } from "./calendar.js";
import "./chooser.js";
import { calendar, meanings } from "./data.js";
import { focusEntry, markSlip, setTyped, typedWord } from "./entry.js";
import { Game } from "./game.js";
import { closeHelp, showHelpOnce } from "./help.js";
import { aboutPair, datedPuzzle } from "./puzzles.js";
import { drawRecord } from "./record.js";
import { isUsual } from "./referee.js";
import { drawCountdown, drawResult, resultText, shareLink, whenNext } from "./result.js";
import { isBegun, keyOf, loadProgress, resultOf, RULES } from "./saved.js";
import { recordOf } from "./streak.js";

/** @typedef {import("../address.js").Asked} Asked */
/** @typedef {import("./calendar.js").Day} Day */

// For how many milliseconds after the player's last touch midnight leaves a game, or its result, on the screen.
const STILL_PLAYING = 30 * 60_000;
const STILL_READING = 2 * 60_000;
const SLOW = 300;
const nextOpening = latestOnly();
const board = $("board", HTMLFormElement);
const surrender = $("surrender", HTMLDialogElement);

/** @type {import("./calendar.js").Calendar} */
let days;
/** @type {Game | null} */
let game = null;
/** @type {string | null} The date on the screen, while the address is the bare one that follows today's puzzle. */
let shownDay = null;
let away = false; // on another tab of the page
let lastTouched = 0;
let turns = Promise.resolve();
/** @type {string[]} */
const waiting = [];

/** Yesterday's date, if the player was in the middle of its game a moment ago. */
function interruptedDate() {
  const [before, now] = [days.on(daysAfter(today(), -1)), days.on(today())];
  if (!before || resultOf(before.puzzle) || (now && loadProgress(now.puzzle).begun)) return null;
  const { saved = 0, ...progress } = loadProgress(before.puzzle);
  if (!isBegun(progress) || Date.now() - saved >= STILL_PLAYING) return null;
  lastTouched = Math.max(lastTouched, saved);
  return before.date;
}

/** @type {(parameters: Asked) => Promise<Game | null>} The game that an address names, or null for a date that has none yet. */
async function gameAt(parameters) {
  const { date = today(), ...puzzle } = parameters;
  if (puzzle.start || puzzle.end) return Game.open(parameters, await aboutPair(puzzle).catch(() => ({})));
  if (!isDate(date)) throw new Refusal("bad-date", `“${date}” is not a date: write it as ${today()}`);
  if (hasJobs && puzzle.words && !isUsual(puzzle.words)) return Game.open(await datedPuzzle(puzzle.words, date), {});
  const day = days.on(date);
  return day && (hasBegunSomewhere(date) || resultOf(day.puzzle)) ? Game.open(day.puzzle, day) : null;
}

/** @param {Asked} given */
export async function showPlay(given) {
  const signal = nextOpening();
  let parameters = picked(given, [...RULES, "date"]);
  // Coming back from another tab finds an unfinished game as it was left.
  if (away && !Object.keys(parameters).length && game && !game.over && !shownDay) parameters = addressOf(game.puzzle);
  [game, shownDay, away] = [null, null, false];
  surrender.close(); // it asked about the last game
  board.hidden = true; // or a word might be typed into the last game, and be lost
  drawResult(null, days);
  fill($("play-list"));
  fill($("play-fault"));
  try {
    days = await calendar();
    recordOf(days); // notes what this calendar says of the streak, before a later one can say otherwise
    const interrupted = Object.keys(parameters).length ? null : interruptedDate();
    const opened = await gameAt(interrupted ? { date: interrupted } : parameters);
    if (signal.aborted) return;
    game = opened;
    const date = parameters.date ?? today();
    // Today's address names no date, so that a bookmark or a reload tomorrow finds tomorrow's puzzle.
    shownDay = interrupted ?? ((game ? game.puzzle.day : date) === today() ? today() : null);
    if (location.hash) settle("play", shownDay ? {} : game ? addressOf(game.puzzle) : parameters);
    if (game) begin(game);
    else showEmptyDay(date);
  } catch (error) {
    if (signal.aborted) return;
    showNoGame("No puzzle to play");
    fill($("play-fault"), explained(error), error instanceof Refusal && error.code === "offline" &&
      [" ", element("button", { class: "link", click: () => showPlay(given) }, "Try again")]);
  }
}

/** An embedded board must not take the keys from the page round it, nor scroll that page to itself. */
const mayFocus = () => !isEmbedded || document.hasFocus();

/** @param {Game} game */
function begin(game) {
  setTyped("");
  draw(game);
  if (!game.over && mayFocus()) focusEntry();
  if (!game.over && !$("tab-play").hidden && !isEmbedded) showHelpOnce();
  $("whole-site", HTMLAnchorElement).href = shareLink(game);
  meanings(game.state.start.length).catch(() => {}); // fetched now, so that a tap need not wait
}

/** @type {(title: string, lead?: import("../dom.js").Child) => void} */
function showNoGame(title, lead) {
  board.hidden = true;
  fill($("play-kind"));
  fill($("play-note"));
  fill($("play-title"), title);
  fill($("play-rule"), lead);
  showControls(null);
  drawResult(null, days);
}

/** @type {(day: Day, text: string) => HTMLElement} */
const offer = (day, text) => element("a", { href: link("play", addressOf(day.puzzle)) }, text);

/** @param {string} date */
function showEmptyDay(date) {
  const [latest] = days.past();
  if (days.on(date)) showNoGame("That day has not come yet", `Its puzzle is for ${dayName(date)}.`);
  else showNoGame(date === today() ? "No puzzle today" : `No puzzle on ${dayName(date)}`, element("span", { id: "next-day" }, whenNext(days)));
  fill($("play-note"), latest && offer(latest, latest.date === today() ? "Play today’s puzzle" : `Play the latest, from ${dayName(latest.date)}`));
}

/** @param {Game} game Beside another day's puzzle, the way to today's; and beside today's, the way back to yesterday's. */
function drawNote(game) {
  if (isEmbedded) return fill($("play-note")); // its host chose the puzzle
  const [latest, before] = days.past();
  const isOpen = (/** @type {Day | undefined} */ day) => day && !resultOf(day.puzzle);
  const { day, date = day } = game.puzzle;
  if (date && date !== today()) return fill($("play-note"), latest?.date === today() && isOpen(latest) && offer(latest, "Today’s puzzle is ready"));
  // Once today's is done, the streak may hang on finishing yesterday's.
  const left = day === today() && (game.over || !game.state.steps) && isOpen(before) && isBegun(loadProgress(before.puzzle));
  return fill($("play-note"), left && offer(before, `Finish No. ${before.number}, which you began`));
}

/** @param {Game} game */
function draw(game, fresh = false) {
  drawBoard(game, fresh);
  drawNote(game);
  drawResult(game, days);
  const hint = game.over ? null : game.hinted;
  const more = hint?.next && !hint.reveal ? " Ask again for the word." : "";
  fill($("remark"), hint?.message && sentence(hint.message) + more);
  markSlip(false);
  if (!game.over) revealEntry();
  else if (mayFocus()) $("result").focus();
}

/** @param {import("../dom.js").Child} message */
function slip(message) {
  fill($("remark"), message);
  markSlip(true);
  revealEntry();
}

/**
 * Act on the game after any earlier action, unless another game has been opened meanwhile.
 * @param {(game: Game) => Promise<void> | false} act It gives false if there is nothing to do.
 * @param {(game: Game) => void} show
 */
function turn(act, show = draw) {
  const own = game;
  turns = turns.then(async () => {
    if (!own || own !== game) return;
    const { kept } = own;
    const slow = setTimeout(() => own === game && fill($("remark"), "One moment…"), SLOW);
    try {
      const skipped = (await act(own)) === false;
      if (own === game && !skipped) show(own);
      if (kept && !own.kept && !isEmbedded) toast("This browser is not saving your game, so it will be lost when the page closes.", 5);
    } catch (error) {
      if (own === game) slip(explained(error));
    }
    clearTimeout(slow);
  });
}

/** @param {string} word */
function play(word) {
  // The word waits on a rung of its own, so that a quick typist can go on. If it is not played, it comes back.
  const giveBack = () => typedWord() || setTyped(word);
  setTyped("");
  waiting.push(word);
  drawWaiting(waiting);
  turn((game) => !game.over && game.play(word).catch((error) => { giveBack(); throw error; }), (game) => {
    const { slip: problem, rows, steps, won, ahead } = game.state;
    const typingOn = typedWord();
    if (problem) giveBack();
    draw(game, !problem);
    // Letters typed since are not what was refused, so the next one must not wipe them.
    if (problem) return typingOn ? fill($("remark"), `${problem.message}.`) : slip(`${problem.message}.`);
    const after = won ? `Solved in ${counted(steps, "step")}.` : `On to ${ahead[0].word}.`;
    return speak(`Step ${steps}: ${rows[steps].word}. ${after}`);
  });
  turns = turns.then(() => {
    waiting.shift();
    drawWaiting(waiting);
  });
}

const undo = () => turn((game) => game.state.steps > 0 && !game.over && game.undo(), (game) => {
  setTyped("");
  draw(game);
  speak(`Back to ${game.state.rows[game.state.steps].word}.`);
});

const hint = () => turn((game) => !game.over && game.hint(), (game) => {
  if ($("entry").classList.contains("slip")) setTyped(""); // or a refused word would hide the hinted place
  draw(game);
});

const giveUp = () => turn((game) => !game.over && game.giveUp(), (game) => {
  lastTouched = Date.now();
  setTyped("");
  draw(game);
});

/** Whether a new day should wait for the player. */
function isBusy() {
  if (surrender.open) return true;
  if (!game || !(game.over || isBegun(game.progress) || typedWord())) return false;
  return Date.now() - lastTouched < (game.over ? STILL_READING : STILL_PLAYING);
}

/** Timers sleep while a tab is hidden, so the date is looked at often rather than waited for. */
function tick() {
  if (!days || $("tab-play").hidden) return;
  if (!$("daily").hidden) drawCountdown(days);
  if (document.getElementById("next-day")) fill($("next-day"), whenNext(days));
  if (!shownDay || shownDay === today()) return;
  if (!isBusy()) showPlay({ date: today() });
  else if (game && $("play-kind").textContent?.includes("Today")) {
    drawHeading(game);
    drawNote(game);
  }
}

/** @type {(button: string, dialog: string, drawDialog: (calendar: typeof days) => void) => void} */
function opens(button, dialog, drawDialog) {
  $(button).addEventListener("click", () => calendar().then((loaded) => {
    drawDialog(loaded);
    $(dialog, HTMLDialogElement).showModal();
  }, (error) => toast(sentence(error.message))));
}

setInterval(tick, 1000);
document.addEventListener("visibilitychange", tick);
addEventListener("hashchange", () => { away ||= !["", "play"].includes(here().tab); });
for (const name of ["keydown", "pointerdown"]) addEventListener(name, () => { lastTouched = Date.now(); });

onSubmit(board, () => game && typedWord() && play(typedWord()));
$("undo").addEventListener("click", undo);
$("hint").addEventListener("click", hint);
$("give-up").addEventListener("click", () => {
  surrender.showModal();
  $("keep-playing").focus(); // a frame refuses autofocus
});
$("show-answer").addEventListener("click", giveUp);
$("again").addEventListener("click", () => turn((game) => game.restart(), begin));
$("share").addEventListener("click", () => game && copy(shareLink(game), "Link copied"));
$("copy-result").addEventListener("click", () => game && copy(resultText(game), "Result copied"));
opens("show-archive", "archive", drawArchive);
opens("show-record", "record", drawRecord);

watch((key) => {
  if (key === "results" && days) drawRecord(days); // a backup has been restored
  // Otherwise this tab's next move would overwrite another's.
  if (game && (key === "results" || key === keyOf(game.puzzle))) turn((game) => game.catchUp());
});

// After a click or a tap on these, Enter should still play the word.
for (const id of ["undo", "hint", "give-up", "share", "show-archive", "show-record"]) {
  $(id).addEventListener("mousedown", (event) => event.preventDefault());
}

// Typing goes to the word wherever the focus is.
addEventListener("keydown", (event) => {
  if ($("tab-play").hidden || document.querySelector("dialog[open]:not(#help)") || event.isComposing) return;
  if (event.key === "Escape") $("help", HTMLDialogElement).open ? closeHelp() : setTyped("");
  if (!game || game.over) return;
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (event.key === "?" || (command && event.key.toLowerCase() === "z" && !event.shiftKey && !typedWord())) {
    event.preventDefault();
    closeHelp();
    (command ? undo : hint)();
  } else if (!command && /^(\p{L}|Backspace|Dead|Process)$/u.test(event.key)) focusEntry();
  else if (event.key === "Enter" && event.target === document.body) board.requestSubmit();
});
