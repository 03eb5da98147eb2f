import { explained } from "../api.js";
import { $, fill } from "../dom.js";
import { drawOrder, loadChoices, openKind } from "./order.js";
import { drawPuzzles, drawVerdict } from "./puzzles.js";
import { drawSaved } from "./saved.js";
import { drawSheet, onVerdict } from "./sheet.js";
import { onChange, open, restore, sheet } from "./state.js";

let starting = null;

function draw(typing) {
  $("workbench").hidden = false;
  drawOrder();
  drawSheet(typing);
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
onVerdict(drawVerdict);
