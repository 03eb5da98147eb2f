import { here, link, picked, settle } from "../address.js";
import { explained, hasJobs } from "../api.js";
import { $, element, fill, latestOnly, onSubmit } from "../dom.js";
import { Refusal } from "../http.js";
import { watch } from "../storage.js";
import { copy, speak, toast } from "../telling.js";
import { counted, sentence } from "../wording.js";
import { addressOf, drawArchive } from "./archive.js";
import { drawBoard, drawHeading, drawWaiting, revealEntry, showControls } from "./board.js";
import { dayName, isDate, today } from "./calendar.js";
import "./choosing.js";
import { calendar, meanings } from "./data.js";
import { focusEntry, markSlip, setTyped, typedWord } from "./entry.js";
import { Game } from "./game.js";
import { closeHelp, showHelpOnce } from "./help.js";
import { drawRecord, importPicked } from "./record.js";
import { isUsual } from "./referee.js";
import { drawCountdown, drawResult, resultText, shareLink, whenNext } from "./result.js";
import { keyOf, loadProgress, resultOf, RULES } from "./saved.js";
import { datedPuzzle, pointOf } from "./setting.js";

const STILL_PLAYING = 120_000; // milliseconds after a key or a tap, in which midnight takes no game away
const SLOW = 300;
const nextOpening = latestOnly();

let days; // the calendar
let game = null;
let shownDay = null; // the date, while the address is the bare one that follows today's puzzle
let away = false; // on another tab of the page
let lastTouched = 0;
let turns = Promise.resolve();
const waiting = [];

/** The puzzle that an address names, with what is known about it; or null for a date that has none. */
async function named(parameters) {
  const { date = today(), ...puzzle } = parameters;
  if (puzzle.start || puzzle.end) return [parameters, await pointOf(puzzle).catch(() => ({}))];
  if (!isDate(date)) throw new Refusal("bad-date", `“${date}” is not a date: write it as ${today()}`);
  if (hasJobs && !isUsual(puzzle.words)) return [await datedPuzzle(puzzle.words, date), {}];
  const day = days.on(date);
  return day && [day.puzzle, day];
}

export async function showPlay(given) {
  const signal = nextOpening();
  let parameters = picked(given, [...RULES, "date"]);
  // Coming back from another tab finds an unfinished game as it was left.
  if (away && !Object.keys(parameters).length && game && !game.over && !shownDay) parameters = addressOf(game.puzzle);
  [game, shownDay, away] = [null, null, false];
  $("board").hidden = true; // or a word might be typed into the last game, and be lost
  drawResult(null);
  fill($("play-list"));
  fill($("play-fault"));
  try {
    days = await calendar();
    const found = await named(parameters);
    const opened = found && (await Game.open(...found));
    if (signal.aborted) return;
    game = opened;
    const date = game ? game.puzzle.day : parameters.date ?? today();
    // Today's address names no date, so that a bookmark or a reload tomorrow finds tomorrow's puzzle.
    if (date === today()) shownDay = date;
    if (location.hash) settle("play", shownDay ? {} : game ? addressOf(game.puzzle) : parameters);
    if (game) begin();
    else showEmptyDay(date);
  } catch (error) {
    if (signal.aborted) return;
    showNoGame("No puzzle to play");
    fill($("play-fault"), explained(error), error.code === "offline" &&
      [" ", element("button", { class: "link", click: () => showPlay(given) }, "Try again")]);
  }
}

function begin() {
  setTyped("");
  draw();
  if (!game.over) focusEntry();
  if (!game.over && !$("tab-play").hidden) showHelpOnce();
  meanings(game.state.start.length).catch(() => {}); // fetched now, so that a tap need not wait
}

function showNoGame(title, ...lead) {
  $("board").hidden = true;
  fill($("play-kind"));
  fill($("play-note"));
  fill($("play-title"), title);
  fill($("play-rule"), lead);
  showControls(null);
  drawResult(null);
}

function showEmptyDay(date) {
  const [latest] = days.past();
  showNoGame(date === today() ? "No puzzle today" : `No puzzle on ${dayName(date)}`, element("span", { id: "next-day" }, whenNext(days)));
  fill($("play-note"), latest && element("a", { href: link("play", addressOf(latest.puzzle)) }, `Play the latest, from ${dayName(latest.date)}`));
}

/** Beside an earlier day's puzzle, the way to today's; and beside today's, the way back to yesterday's. */
function drawNote() {
  const [latest, before] = days.past();
  const isOpen = (day) => day && !resultOf(day.puzzle);
  const offer = (day, text) => element("a", { href: link("play", addressOf(day.puzzle)) }, text);
  const { day, date = day } = game.puzzle;
  if (date < today()) return fill($("play-note"), latest?.date === today() && isOpen(latest) && offer(latest, "Today’s puzzle is ready"));
  const left = day === today() && !game.state.steps && isOpen(before) && loadProgress(before.puzzle).played.length > 0;
  return fill($("play-note"), left && offer(before, `Finish No. ${before.number}, which you began`));
}

function draw(fresh = false) {
  drawBoard(game, fresh);
  drawNote();
  drawResult(game, days);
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
    const { kept } = own;
    const slow = setTimeout(() => own === game && fill($("remark"), "One moment…"), SLOW);
    try {
      const skipped = (await act()) === false;
      if (own === game && !skipped) show();
      if (kept && !own.kept) toast("This browser is not saving your game, so it will be lost when the page closes.", 5);
    } catch (error) {
      if (own === game) slip(explained(error));
    }
    clearTimeout(slow);
  });
}

function play(word) {
  // The word waits on a rung of its own, so that a quick typist can go on. If it is not played, it comes back.
  const giveBack = () => typedWord() || setTyped(word);
  setTyped("");
  waiting.push(word);
  drawWaiting(waiting);
  turn(() => !game.over && game.play(word).catch((error) => { giveBack(); throw error; }), () => {
    const { slip: problem, rows, steps, won, ahead } = game.state;
    const typingOn = typedWord();
    if (problem) giveBack();
    draw(!problem);
    // Letters typed since are not what was refused, so the next one must not wipe them.
    if (problem) return typingOn ? fill($("remark"), `${problem.message}.`) : slip(`${problem.message}.`);
    const after = won ? `Solved in ${counted(steps, "step")}.` : `On to ${ahead[0].word}.`;
    return speak(`Step ${steps}: ${rows.at(-1).word}. ${after}`);
  });
  turns = turns.then(() => {
    waiting.shift();
    drawWaiting(waiting);
  });
}

function undo() {
  turn(() => game.state.steps > 0 && !game.over && game.undo(), () => {
    setTyped("");
    draw();
    speak(`Back to ${game.state.rows.at(-1).word}.`);
  });
}

const hint = () => turn(() => !game.over && game.hint(), () => {
  if ($("entry").classList.contains("slip")) setTyped(""); // or a refused word would hide the hinted place
  draw();
});

/** Timers sleep while a tab is hidden, so the date is looked at often rather than waited for. */
function tick() {
  if (!days || $("tab-play").hidden) return;
  if (!$("daily").hidden) drawCountdown(days);
  if (document.getElementById("next-day")) fill($("next-day"), whenNext(days));
  if (!shownDay || shownDay === today()) return;
  const playing = game && (game.state.steps > 0 || typedWord()) && Date.now() - lastTouched < STILL_PLAYING;
  if (!playing) showPlay({});
  else if ($("play-kind").textContent.includes("Today")) {
    drawHeading(game);
    drawNote();
  }
}

function opens(button, dialog, drawDialog) {
  $(button).addEventListener("click", async () => {
    try {
      drawDialog(await calendar());
      $(dialog).showModal();
    } catch (error) {
      toast(sentence(error.message));
    }
  });
}

setInterval(tick, 1000);
document.addEventListener("visibilitychange", tick);
addEventListener("hashchange", () => { away ||= !["", "play"].includes(here().tab); });
for (const name of ["keydown", "pointerdown"]) addEventListener(name, () => { lastTouched = Date.now(); });

onSubmit($("board"), () => game && typedWord() && play(typedWord()));
$("undo").addEventListener("click", undo);
$("hint").addEventListener("click", hint);
$("give-up").addEventListener("click", () => $("surrender").showModal());
$("show-answer").addEventListener("click", () => turn(() => !game.over && game.giveUp()));
$("again").addEventListener("click", () => turn(() => game.restart(), () => { draw(); focusEntry(); }));
$("share").addEventListener("click", () => game && copy(shareLink(game), "Link copied"));
$("copy-result").addEventListener("click", () => game && copy(resultText(game), "Result copied"));
opens("show-archive", "archive", drawArchive);
opens("show-record", "record", drawRecord);
$("import-file").addEventListener("change", async () => {
  const outcome = await importPicked();
  drawRecord(await calendar());
  fill($("record-status"), outcome);
  turn(() => game.catchUp());
});

// Otherwise this tab's next move would overwrite another's.
watch((key) => game && key === keyOf(game.puzzle) && turn(() => game.catchUp()));

// After a click or a tap on these, Enter should still play the word.
for (const id of ["undo", "hint", "give-up", "share", "show-archive", "show-record"]) {
  $(id).addEventListener("mousedown", (event) => event.preventDefault());
}

// Typing goes to the word wherever the focus is.
addEventListener("keydown", (event) => {
  if ($("tab-play").hidden || document.querySelector("dialog[open]:not(#help)") || event.isComposing) return;
  if (event.key === "Escape") $("help").open ? closeHelp() : setTyped("");
  if (!game || game.over) return;
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (event.key === "?" || (command && event.key.toLowerCase() === "z" && !event.shiftKey && !typedWord())) {
    event.preventDefault();
    closeHelp();
    (command ? undo : hint)();
  } else if (!command && /^(\p{L}|Backspace|Dead|Process)$/u.test(event.key)) focusEntry();
  else if (event.key === "Enter" && event.target === document.body) $("board").requestSubmit();
});
