// The jobs that give a sheet its puzzles.

import { demand } from "../api.js";
import { $ } from "../dom.js";
import { Refusal } from "../http.js";
import { isBlankIn, spellingWords } from "./spellings.js";
import { sheets } from "./state.js";

const MOST_EXCLUDED = 1000;
const MOST_PUZZLES = 30;

/** A sheet's order that still lacks its words. It is no fault, so it is shown as a prompt. */
const unfinished = (message) => new Refusal("unfinished", message);

export const lookParameters = ({ look: { paper, shade, word_bank, clues } }) =>
  ({ paper, shade, word_bank, clues: clues ? "builtin" : null });

export const isPageful = ({ kind, order }) => kind === "ladders" && order.source !== "pairs" && order.count === "";

/** What a phonics sheet's class can read. */
export const taught = ({ kind, order: { source, graphemes, scheme, upto, focus, accent, shapes } }) =>
  (kind === "phonics" ? { ...(source === "ticks" ? { graphemes } : { scheme, upto }), focus, accent, shapes } : {});

/** A job on a sheet's own list. If that is lost, the sheet's words stand in for it, so that it still prints. */
export async function onItsList(sheet, job, parameters, signal) {
  const attempt = async (asked) => ({ asked, answer: await demand(job, asked, signal) });
  try {
    return await attempt({ ...parameters, words: sheet.words });
  } catch (error) {
    if (error.code !== "unknown-list") throw error;
    return attempt({ ...parameters, add: sheet.puzzles.flatMap(({ ladder }) => ladder) });
  }
}

/** The puzzles in a file, or in typed text, each solved or checked. */
export async function readRecords(blob, filename, words, signal) {
  const address = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Refusal("unreadable", `${filename} cannot be read: choose it again`));
    reader.readAsDataURL(blob);
  });
  return demand("records", { filename, base64: address.split(";base64,")[1] || "Cg==", words }, signal);
}

const remarks = ({ message, notes = [] }) => [message, ...notes].filter(Boolean);
const found = (answer) => ({ puzzles: answer.results, notes: remarks(answer) });

// Each takes a sheet, how many to set and the ladders to leave out.
const SETTERS = {
  async ladders(sheet, count, exclude, signal) {
    const { words, order: { source, theme, letters, steps, span, difficulty } } = sheet;
    const kind = { any: { letters, steps, difficulty }, related: { related: true, steps: span }, theme: { theme, steps: span } };
    // `worksheet`, unlike `generate`, knows how many fill a page, and when children's words are too few.
    const asked = { ...kind[source], ...lookParameters(sheet), words, count, exclude, seed: count ? null : sheet.id, format: "json" };
    const { puzzles, complete } = await demand("worksheet", asked, signal);
    return {
      // Built-in clues come and go with their tick box, so they are no part of the sheet's own records.
      puzzles: puzzles.map(({ clues, prompts, ...puzzle }) => puzzle),
      notes: complete ? [] : [`only ${puzzles.length} of the ${count} could be found: try other settings`],
    };
  },

  async lessons({ words, order }, count, exclude, signal) {
    const { source, theme, steps } = order;
    const [through, start, end] = [spellingWords(order), order.start.trim(), order.end.trim()];
    if (source === "through" && !through.length) throw unfinished("type or paste the spelling words");
    if (source === "ends" && !(start && end)) throw unfinished("type a first and a last word");
    const kind = { related: { steps }, theme: { theme, steps }, ends: { start, end, steps }, through: { through } };
    // `worksheet` gives the notes on words and clues afresh, so they go once the teacher has dealt with them.
    const { notes, ...answer } = await demand("lesson", { ...kind[source], words, count, exclude }, signal);
    return found(answer);
  },

  async phonics(sheet, count, exclude, signal) {
    const { words, order: { source, graphemes, steps } } = sheet;
    if (source === "ticks" && !graphemes.length) throw unfinished("tick the graphemes that have been taught");
    return found(await demand("phonics", { ...taught(sheet), words, steps, count, exclude }, signal));
  },
};

/** Set puzzles that are not among `own`, nor on any other sheet of the kind. */
async function setNew(sheet, count, own, signal) {
  const others = $("allow-repeats").checked ? [] : sheets().filter(({ id, kind }) => id !== sheet.id && kind === sheet.kind);
  const earlier = others.flatMap(({ puzzles }) => puzzles ?? []);
  const exclude = [...own, ...earlier].slice(0, MOST_EXCLUDED).map(({ ladder }) => ({ ladder }));
  try {
    return await SETTERS[sheet.kind](sheet, count, exclude, signal);
  } catch (error) {
    // Earlier sheets only steer a spelling lesson, so they are never why it fails.
    if (error.code === "no-puzzle" && earlier.length && sheet.order.source !== "through") {
      error.message += ".\nPuzzles on your other sheets were left out. To allow them, tick “New sheets may repeat these”";
    }
    throw error;
  }
}

async function ownPairs({ order, words, keep }, signal) {
  if (!order.pairs.trim()) throw unfinished("type some pairs of words, one pair on each line");
  const { results, notes = [] } = await readRecords(new Blob([order.pairs]), "your text", words, signal);
  // A line that is as it was keeps the edits that were made to its puzzle.
  const puzzles = results.map((puzzle) => ({ ...puzzle, origin: JSON.stringify(puzzle) }));
  return { puzzles: puzzles.map((puzzle) => keep?.find(({ origin }) => origin === puzzle.origin) ?? puzzle), notes };
}

/** The `puzzles` and `notes` for a sheet's order. Those in its `keep` stay, as far as there is room. */
export async function setPuzzles(sheet, signal) {
  const { order } = sheet;
  if (order.source === "pairs") return ownPairs(sheet, signal);
  const count = order.source === "through" || isPageful(sheet) ? null : Number(order.count);
  if (count !== null && !(Number.isInteger(count) && count >= 1 && count <= MOST_PUZZLES)) {
    throw new Refusal("bad-parameter", `ask for 1 to ${MOST_PUZZLES} puzzles`);
  }
  if (count === null && sheet.keep && sheet.worked) return { puzzles: sheet.keep, notes: [] };
  const kept = (count && sheet.keep?.slice(0, count)) || [];
  if (kept.length === count) return { puzzles: kept, notes: [] };
  const { puzzles, notes } = await setNew(sheet, count && count - kept.length, kept, signal);
  return { puzzles: [...kept, ...puzzles], notes };
}

/** What may take a puzzle's place. A spelling lesson's words are kept, though that may take two ladders. */
export async function replacements(sheet, puzzle) {
  const own = [...sheet.puzzles, ...(sheet.swapped ?? [])];
  if (sheet.order.source !== "through") return (await setNew(sheet, 1, own)).puzzles;
  const held = spellingWords(sheet.order).filter((word) => isBlankIn([puzzle], word));
  const onlyHere = held.filter((word) => !isBlankIn(sheet.puzzles.filter((each) => each !== puzzle), word));
  const through = onlyHere.length ? onlyHere : held;
  if (!through.length) throw new Refusal("no-puzzle", "it has none of the spelling words: choose Edit to remove it");
  const { puzzles } = await setNew({ ...sheet, order: { ...sheet.order, through: through.join() } }, null, own);
  const isRepeat = puzzles.some(({ ladder }) => sheet.puzzles.some((each) => String(each.ladder) === String(ladder)));
  if (isRepeat || !through.every((word) => isBlankIn(puzzles, word))) {
    throw new Refusal("no-puzzle", `no other ladder was found for ${through.join(", ")}`);
  }
  return puzzles;
}
