// One puzzle's title, rungs and clues, as fields. Each keystroke goes into the sheet, which is then checked.

import { element, fill } from "../dom.js";
import { sentence } from "../wording.js";
import { writtenLadder } from "./language.js";
import { preview } from "./preview.js";
import { change, sheet } from "./sheets.js";

/** @import { SavedRecord } from "../routes.js" */
/** @import { Puzzle } from "./sheets.js" */
/** @typedef {{ node: HTMLElement, word: HTMLInputElement, clue: HTMLTextAreaElement, prompt: HTMLElement, fault: HTMLElement }} Rung */

// What a scramble prints when it has no clue, such as `p _ _ _`. A teacher should not have to delete it first.
const OUTLINE = /^\S+( [_'/-])+$/;

/** @type {(name: string, control: HTMLElement) => HTMLElement} */
const field = (name, control) => element("label", {}, element("span", { class: "unseen" }, name), control);

/**
 * The stylesheet sizes a clue's box by a hidden copy of its text, as Safari and Firefox lack `field-sizing`.
 * @param {HTMLTextAreaElement} clue
 */
const fit = (clue) => clue.parentElement?.setAttribute("data-text", clue.value || clue.placeholder);

/** @type {(number: number, buttons: { done: () => void, remove: () => void }) => { node: HTMLElement, update: () => void }} */
export function editor(number, { done, remove }) {
  const puzzle = () => sheet.puzzles[number];
  /** @type {(fields: Partial<Puzzle>, control: HTMLElement) => void} */
  const alter = (fields, control) => change({ puzzles: sheet.puzzles.with(number, { ...puzzle(), ...fields }), worked: true }, control);
  const { scramble } = puzzle();
  const rungs = (puzzle().typed ?? writtenLadder(puzzle())).map(rung);
  const filled = () => rungs.filter(({ word }) => word.value.trim());
  /** @type {HTMLInputElement} */
  const title = element("input", { dir: "auto", maxlength: 120, input: () => alter({ title: title.value }, title) });

  /** @param {Rung} own */
  function wordOf(own) {
    return puzzle().typed ? own.word.value.trim().toLowerCase() : puzzle().ladder[filled().indexOf(own)];
  }

  /** @type {(text: string) => Rung} */
  function rung(text) {
    const word = element("input", { value: text, dir: "auto", maxlength: 64, autocapitalize: "none", autocomplete: "off", spellcheck: "false" });
    word.readOnly = Boolean(scramble);
    const clue = element("textarea", { rows: 1, dir: "auto", maxlength: 600 });
    const prompt = element("p", { class: "small" });
    const fault = element("div", { class: "notice", role: "alert" });
    const node = element("div", { class: "rung-fields", role: "group" },
      prompt, field("Word", word), field("Clue", clue),
      !scramble && element("button", { "aria-label": "Add a rung below", title: "Add a rung below", click: () => addBelow(own) }, "+"), fault);
    /** @type {Rung} */
    const own = { node, word, clue, prompt, fault };
    word.addEventListener("input", () => alter({ typed: filled().map((each) => each.word.value.trim()) }, word));
    clue.addEventListener("input", () => {
      fit(clue);
      if (wordOf(own)) alter({ clues: { ...puzzle().clues, [wordOf(own)]: clue.value } }, clue);
    });
    return own;
  }

  /** @param {Rung} own */
  function addBelow(own) {
    const added = rung("");
    rungs.splice(rungs.indexOf(own) + 1, 0, added);
    own.node.after(added.node);
    update();
    added.word.focus();
  }

  function update() {
    const { problems = [], ready } = preview;
    const printed = ready?.puzzles[number];
    if (title !== document.activeElement) title.value = puzzle().title ?? "";
    node.style.setProperty("--letters", String(Math.max(...rungs.map(({ word }) => word.value.length))));
    rungs.forEach((own, place) => {
      const step = filled().indexOf(own);
      const problem = problems.find((each) => each.number === number && (each.step ?? 0) === (filled().length ? step : place));
      own.node.ariaLabel = `Rung ${place + 1}`;
      own.word.ariaInvalid = String(Boolean(problem));
      fill(own.fault, problem && sentence(problem.message));
      if (printed && !scramble) fill(own.prompt, printed.prompts?.[step - 1]);
      /** @param {SavedRecord} [record] */
      const clueIn = (record) => record?.clues && Object.hasOwn(record.clues, wordOf(own)) && record.clues[wordOf(own)];
      const [given, usual] = [puzzle(), printed].map((record) => String(clueIn(record) || "").replace(OUTLINE, ""));
      own.clue.placeholder = usual || "Write a clue";
      if (own.clue !== document.activeElement) own.clue.value = given || usual;
      fit(own.clue);
    });
  }

  title.value = puzzle().title ?? "";
  /** @type {HTMLElement} */
  const node = element("div", { class: "editor", keydown: ({ key }) => key === "Escape" && done() },
    !scramble && element("label", {}, "Heading", title),
    rungs.slice(scramble ? 1 : 0).map((own) => own.node),
    element("p", { class: "small" },
      scramble ? "Swap gives the letters in another order. To change the word, change your spelling words." : "To take a rung out, empty its word."),
    element("div", { class: "actions" },
      element("button", { click: remove }, "Remove this puzzle"),
      element("button", { class: "primary", click: done }, "Done")));
  return { node, update };
}
