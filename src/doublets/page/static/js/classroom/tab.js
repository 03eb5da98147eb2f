import { explained } from "../api.js";
import { $, fill } from "../dom.js";
import { loadChoices } from "./fields.js";
import { drawForm, openKind } from "./form.js";
import { drawPreview, onPreview } from "./preview.js";
import { drawPuzzles, updateEditor } from "./puzzles.js";
import { drawSaved } from "./saved.js";
import { onChange, open, restore, sheet } from "./sheets.js";

/** @type {Promise<void> | null} */
let starting = null;

/** @param {boolean} typing */
function draw(typing) {
  $("workbench").hidden = false;
  drawForm();
  drawPreview(typing);
  drawPuzzles(typing);
  drawSaved();
}

async function start() {
  fill($("classroom-fault"));
  try {
    const [last] = await Promise.all([restore(), loadChoices()]);
    if (last) open(last);
    else openKind("ladders");
  } catch (error) {
    fill($("classroom-fault"), explained(error));
    starting = null;
  }
}

export function showClassroom() {
  return sheet ? draw(false) : (starting ??= start());
}

onChange(draw);
onPreview(updateEditor);
