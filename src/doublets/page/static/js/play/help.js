// How to play. It opens by itself on a first visit, and gives way to anything that the player does.

import { $, fill, find } from "../dom.js";
import { fitLadder, tileRow } from "../ladder.js";
import { load, save } from "../storage.js";
import { focusEntry } from "./entry.js";
import { rowsOf } from "./moves.js";

const help = $("help", HTMLDialogElement);
const EXAMPLE = rowsOf(["cat", "cot", "dot", "dog"]);

export function showHelpOnce() {
  if (!load("help", () => true)) help.show();
}

export function closeHelp() {
  if (!help.open) return;
  save("help", {});
  help.close();
  focusEntry();
}

fill($("help-rungs"), EXAMPLE.map((row, step) =>
  tileRow(row, { step, toward: EXAMPLE[EXAMPLE.length - 1].letters, given: step === 0, goal: row === EXAMPLE.at(-1) })));
fitLadder(find(help, ".ladder"), [EXAMPLE[0].letters.length]);

$("show-help").addEventListener("click", () => help.show());
$("help-done").addEventListener("click", closeHelp);
for (const name of ["pointerdown", "focusin"]) {
  addEventListener(name, ({ target }) => target instanceof Node && !help.contains(target) && closeHelp());
}
