// One puzzle's title, rungs and clues, as fields. Each keystroke goes into the sheet, which is then checked.

import { element, fill } from "../dom.js";
import { sentence } from "../wording.js";
import { verdict } from "./sheet.js";
import { change, sheet } from "./state.js";

const field = (name, control) => element("label", {}, element("span", { class: "unseen" }, name), control);

export function editor(number, { done, remove }) {
  const puzzle = () => sheet.puzzles[number];
  const alter = (fields, control) => change({ puzzles: sheet.puzzles.with(number, { ...puzzle(), ...fields }), worked: true }, control);
  const rungs = (puzzle().typed ?? puzzle().ladder).map(rung);
  const filled = () => rungs.filter(({ word }) => word.value.trim());
  const title = element("input", { dir: "auto", maxlength: 120, input: () => alter({ title: title.value }, title) });
  title.value = puzzle().title ?? "";

  function wordOf(own) {
    return puzzle().typed ? own.word.value.trim().toLowerCase() : puzzle().ladder[filled().indexOf(own)];
  }

  function rung(text) {
    const own = {
      word: element("input", {
        value: text, dir: "auto", maxlength: 64, autocapitalize: "none", autocomplete: "off", spellcheck: "false",
        input: () => alter({ typed: filled().map(({ word }) => word.value.trim()) }, own.word),
      }),
      clue: element("textarea", {
        rows: 1, dir: "auto", maxlength: 600,
        input: () => wordOf(own) && alter({ clues: { ...puzzle().clues, [wordOf(own)]: own.clue.value } }, own.clue),
      }),
      prompt: element("p", { class: "small" }),
      fault: element("div", { class: "notice", role: "alert" }),
    };
    own.node = element("div", { class: "rung-fields", role: "group" },
      own.prompt, field("Word", own.word), field("Clue", own.clue),
      element("button", { "aria-label": "Add a rung below", title: "Add a rung below", click: () => addBelow(own) }, "+"), own.fault);
    return own;
  }

  function addBelow(own) {
    const added = rung("");
    rungs.splice(rungs.indexOf(own) + 1, 0, added);
    own.node.after(added.node);
    update();
    added.word.focus();
  }

  function update() {
    const { problems = [], puzzles } = verdict;
    const printed = puzzles?.[number];
    if (title !== document.activeElement) title.value = puzzle().title ?? "";
    rungs.forEach((own, place) => {
      const step = filled().indexOf(own);
      const problem = problems.find((each) => each.number === number && (each.step ?? 0) === (filled().length ? step : place));
      own.node.ariaLabel = `Rung ${place + 1}`;
      own.word.ariaInvalid = Boolean(problem);
      fill(own.fault, problem && sentence(problem.message));
      if (printed) fill(own.prompt, printed.prompts?.[step - 1]);
      const clueIn = (record) => Object.hasOwn(record?.clues ?? {}, wordOf(own)) && record.clues[wordOf(own)];
      own.clue.placeholder = clueIn(printed) || "Clue";
      if (own.clue !== document.activeElement) own.clue.value = clueIn(puzzle()) || clueIn(printed) || "";
    });
  }

  const node = element("div", { class: "editor", keydown: ({ key }) => key === "Escape" && done() },
    element("label", {}, "Heading", title),
    rungs.map((own) => own.node),
    element("p", { class: "small" }, "To take a rung out, empty its word."),
    element("div", { class: "actions" },
      element("button", { click: remove }, "Remove this puzzle"),
      element("button", { class: "primary", click: done }, "Done")));
  return { node, update };
}
