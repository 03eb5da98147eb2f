// The puzzles for a sheet's order. Nothing here changes a sheet: each function gives what a sheet should hold.

import { demand } from "../api.js";
import { $ } from "../dom.js";
import { Refusal } from "../http.js";
import { listOf } from "./language.js";
import { sheets } from "./sheets.js";
import { isBlankIn, spellingWords } from "./spellings.js";

/** @import { Answer, Request } from "../api.js" */
/** @import { SavedRecord } from "../routes.js" */
/** @import { Kind, Order, Puzzle, Sheet } from "./sheets.js" */
/** @typedef {{ puzzles: Puzzle[], notes: string[] }} Found */

const MOST_EXCLUDED = 1000;
const MOST_PUZZLES = 30;

/**
 * An order that still lacks its words.
 * @param {string} message
 */
const unfinished = (message) => new Refusal("unfinished", message);

/** @type {(sheet: Sheet) => Request<"worksheet">} */
export const lookParameters = ({ look: { paper, shade, word_bank, clues } }) =>
  ({ paper, shade, word_bank, clues: clues ? ["builtin"] : [] });

/** @param {Sheet} sheet */
export const isPageful = ({ kind, order }) => kind === "ladders" && order.source !== "pairs" && order.count === "";

/**
 * What a phonics sheet's class can read.
 * @param {Sheet} sheet
 */
export const taught = ({ kind, order: { source, graphemes, scheme, upto, focus, accent, shapes } }) =>
  (kind === "phonics" ? { ...(source === "ticks" ? { graphemes } : { scheme, upto }), focus, accent, shapes } : {});

/**
 * A job on a sheet's own list. If that is lost, the sheet's words stand in for it, so that it still prints.
 * @template {"amend" | "worksheet"} Job
 * @param {Sheet} sheet
 * @param {Job} job
 * @param {Request<Job>} parameters
 * @param {AbortSignal} signal
 */
export async function onItsList(sheet, job, parameters, signal) {
  /** @param {Request<Job>} asked */
  const attempt = async (asked) => ({ asked, answer: await demand(job, asked, signal) });
  try {
    return await attempt({ ...parameters, ...listOf(sheet) });
  } catch (error) {
    if (error.code !== "unknown-list") throw error;
    return attempt({ ...parameters, add: sheet.puzzles.flatMap(({ ladder }) => ladder) });
  }
}

/** These jobs solve each puzzle that they give. */
export const solved = (/** @type {SavedRecord[]} */ records = []) => /** @type {Puzzle[]} */ (records);

/**
 * The puzzles in a file, or in typed text, each solved or checked.
 * @type {(blob: Blob, filename: string, list: ReturnType<typeof listOf>, signal?: AbortSignal) => Promise<Answer<"records">>}
 */
export async function readRecords(blob, filename, list, signal) {
  const address = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Refusal("unreadable", `${filename} cannot be read: choose it again`));
    reader.readAsDataURL(blob);
  });
  return demand("records", { filename, base64: address.split(";base64,")[1] || "Cg==", ...list }, signal);
}

/**
 * A number of steps or a range of them, as a teacher types it: 10, 8-10 or 8 to 10.
 * @param {string} text
 */
function stepRange(text) {
  const [, least, most] = text.trim().match(/^(\d+)(?:\s*(?:[-–—]|to)\s*(\d+))?$/i) ?? [];
  if (!least) throw new Refusal("bad-parameter", "give the steps as a number, such as 10, or a range, such as 8-10");
  return most ? `${least}-${most}` : least;
}

/**
 * How many puzzles a sheet asks for, or null where the page or the spelling words decide.
 * @param {Sheet} sheet
 */
function countOf(sheet) {
  if (sheet.order.source === "through" || isPageful(sheet)) return null;
  const count = Number(sheet.order.count);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_PUZZLES) return count;
  throw new Refusal("bad-parameter", `ask for 1 to ${MOST_PUZZLES} puzzles`);
}

/** @type {Record<Kind, (sheet: Sheet, count: number | null, exclude: SavedRecord[], signal?: AbortSignal) => Promise<Found>>} */
const GENERATORS = {
  async ladders(sheet, count, exclude, signal) {
    const { source, theme, letters, steps, span, difficulty } = sheet.order;
    const ends = source === "any" ? { letters, difficulty } : source === "theme" ? { theme } : { related: true };
    // `worksheet`, unlike `generate`, knows how many fill a page, and when children's words are too few.
    const { puzzles, complete } = await demand("worksheet", {
      ...ends, ...lookParameters(sheet), steps: stepRange(source === "any" ? steps : span),
      ...listOf(sheet), count, exclude, seed: count ? null : sheet.id, format: "json",
    }, signal);
    // Built-in clues come and go with their tick box, so they are no part of the sheet's own records.
    const bare = solved(puzzles).map(({ clues, prompts, ...puzzle }) => puzzle);
    return { puzzles: bare, notes: complete ? [] : [`only ${bare.length} of the ${count} could be found: try other settings`] };
  },

  async lessons({ words, order }, count, exclude, signal) {
    const { source, theme, steps } = order;
    const [through, start, end] = [spellingWords(order), order.start.trim(), order.end.trim()];
    if (source === "through" && !through.length) throw unfinished("type or paste the spelling words");
    if (source === "ends" && !(start && end)) throw unfinished("type a first and a last word");
    const ends = source === "theme" ? { theme } : source === "ends" ? { start, end } : {};
    // The last comma keeps a lone `ice cream` whole.
    const asked = source === "through" ? { through: [`${through.join()},`] } : { ...ends, steps: stepRange(steps) };
    // `worksheet` gives the notes on words and clues afresh, so they go once the teacher has dealt with them.
    const { results, message } = await demand("lesson", { ...asked, ...listOf({ words, order }), count, exclude }, signal);
    return { puzzles: solved(results), notes: message ? [message] : [] };
  },

  async phonics(sheet, count, exclude, signal) {
    const { words, order: { source, graphemes, steps } } = sheet;
    if (source === "ticks" && !graphemes.length) throw unfinished("tick the graphemes that have been taught");
    const asked = { ...taught(sheet), taught_only: true, words, steps, count, exclude };
    const { results, message, notes = [] } = await demand("phonics", asked, signal);
    return { puzzles: solved(results), notes: message ? [message, ...notes] : notes };
  },
};

/**
 * Puzzles that are not among `own`, nor on any other sheet of the kind.
 * @type {(sheet: Sheet, count: number | null, own: { ladder: string[] }[], signal?: AbortSignal) => Promise<Found>}
 */
async function generate(sheet, count, own, signal) {
  const mayRepeat = $("allow-repeats", HTMLInputElement).checked;
  const others = mayRepeat ? [] : sheets().filter(({ id, kind }) => id !== sheet.id && kind === sheet.kind);
  const earlier = others.flatMap(({ puzzles }) => puzzles);
  /** @param {{ ladder: string[] }[]} puzzles */
  const without = (puzzles) => GENERATORS[sheet.kind](sheet, count, puzzles.slice(0, MOST_EXCLUDED).map(({ ladder }) => ({ ladder })), signal);
  try {
    return await without([...own, ...earlier]);
  } catch (error) {
    // Earlier sheets only steer a spelling lesson, so they are never why it fails.
    if (error.code === "no-puzzle" && earlier.length && sheet.order.source !== "through") {
      await without(own); // if this fails too, the other sheets are not the cause, and its refusal names what is
      error.message += ".\nPuzzles on your other sheets were left out. To allow them, tick “New sheets may repeat these”";
    }
    throw error;
  }
}

/** @type {(sheet: Sheet, text: string, signal: AbortSignal) => Promise<Found>} */
async function readPairs(sheet, text, signal) {
  if (!text.trim()) throw unfinished("type some pairs of words, one pair on each line");
  const { results, notes = [] } = await readRecords(new Blob([text]), "your text", listOf(sheet), signal);
  return { puzzles: solved(results).map((puzzle) => ({ ...puzzle, origin: JSON.stringify(puzzle) })), notes };
}

/**
 * All new puzzles for a sheet's order.
 * @type {(sheet: Sheet, signal: AbortSignal) => Promise<Found>}
 */
export const newPuzzles = async (sheet, signal) =>
  (sheet.order.source === "pairs" ? readPairs(sheet, sheet.order.pairs, signal) : generate(sheet, countOf(sheet), [], signal));

/** @param {{ ladder: string[] }} puzzle */
const endsOf = ({ ladder }) => [ladder[0], ladder.at(-1)].sort().join();

/**
 * A sheet's first puzzles, with new ones after them if its number or its page has room.
 * @type {(sheet: Sheet, signal: AbortSignal) => Promise<Found>}
 */
export async function resized(sheet, signal) {
  const { puzzles: own, swapped = [] } = sheet;
  const count = countOf(sheet);
  if (count === null) {
    // Only a whole pageful tells how many fit, so the sheet's own are not excluded from it.
    const { puzzles, notes } = await generate(sheet, null, swapped, signal);
    const others = puzzles.filter((puzzle) => !own.map(endsOf).includes(endsOf(puzzle)));
    return { puzzles: [...own, ...others].slice(0, puzzles.length), notes };
  }
  if (own.length >= count) return { puzzles: own.slice(0, count), notes: [] };
  const { puzzles, notes } = await generate(sheet, count - own.length, [...own, ...swapped], signal);
  return { puzzles: [...own, ...puzzles], notes };
}

/**
 * Take the first item that `fits` out of `items`.
 * @type {<T>(items: T[], fits: (item: T) => boolean) => T[]}
 */
function take(items, fits) {
  const place = items.findIndex(fits);
  return place < 0 ? [] : items.splice(place, 1);
}

/**
 * A line that is as it was keeps what became of its puzzle, whether that was edited or removed.
 * @type {(sheet: Sheet, before: Order, signal: AbortSignal) => Promise<Found>}
 */
async function withPairs(sheet, before, signal) {
  const { puzzles: lines, notes } = await readPairs(sheet, sheet.order.pairs, signal);
  // Earlier text that cannot be read gave none of the sheet's puzzles.
  const earlier = await readPairs(sheet, before.pairs, signal).then(({ puzzles }) => puzzles, (error) => {
    if (error.code === "offline") throw error;
    return [];
  });
  const rest = [...sheet.puzzles];
  /** @param {Puzzle} line */
  const puzzleOf = (line) => take(rest, (puzzle) => endsOf(puzzle.origin ? JSON.parse(puzzle.origin) : puzzle) === endsOf(line));
  const fates = earlier.map((line) => ({ origin: line.origin, became: puzzleOf(line) }));
  const puzzles = lines.flatMap((line) =>
    take(fates, ({ origin }) => origin === line.origin)[0]?.became ?? puzzleOf(line)[0] ?? line);
  return { puzzles: [...puzzles, ...rest], notes };
}

/** @type {(sheet: Sheet, words: string[]) => Sheet} */
const forWords = (sheet, words) => ({ ...sheet, order: { ...sheet.order, through: `${words.join()},` } });

/**
 * A ladder goes only when all of its spelling words have gone. New words get new ladders.
 * @type {(sheet: Sheet, before: Order, signal: AbortSignal) => Promise<Found>}
 */
async function withSpellings(sheet, before, signal) {
  const [words, earlier] = [spellingWords(sheet.order), spellingWords(before)];
  /** @type {(puzzle: Puzzle, words: string[]) => boolean} */
  const holds = (puzzle, some) => some.some((word) => isBlankIn([puzzle], word));
  const kept = sheet.puzzles.filter((puzzle) => holds(puzzle, words) || !holds(puzzle, earlier));
  if (!kept.length || !words.length) return newPuzzles(sheet, signal);
  const added = words.filter((word) => !earlier.includes(word) && !isBlankIn(kept, word));
  // The notes tell of words that were left out, so they last while those words do.
  const notes = words.some((word) => earlier.includes(word) && !isBlankIn(kept, word)) ? sheet.notes ?? [] : [];
  if (!added.length) return { puzzles: kept, notes };
  const found = await generate(forWords(sheet, added), null, kept, signal);
  // Scrambles are printed last, and the list should number the ladders as the paper does.
  const puzzles = [...kept, ...found.puzzles].sort((a, b) => Number(!!a.scramble) - Number(!!b.scramble));
  return { puzzles, notes: [...notes, ...found.notes] };
}

/** The fields that can change while a sheet keeps its puzzles. Each has a function of the sheet and its earlier order. */
const REVISERS = new Map([
  ["pairs", withPairs],
  ["through", withSpellings],
  ["count", (sheet, _before, signal) => resized(sheet, signal)],
]);

/** @param {string[]} changed The names of the fields that differ from a sheet's order. */
export const keepsPuzzles = (changed) => changed.length === 1 && REVISERS.has(changed[0]);

/**
 * What `sheet` holds under a new `order`, in which the fields named in `changed` differ.
 * @type {(sheet: Sheet, order: Order, changed: string[], signal: AbortSignal) => Promise<Found>}
 */
export function revised(sheet, order, changed, signal) {
  const revise = sheet.puzzles.length > 0 && keepsPuzzles(changed) && REVISERS.get(changed[0]);
  return revise ? revise({ ...sheet, order }, sheet.order, signal) : newPuzzles({ ...sheet, order }, signal);
}

/**
 * What may take a puzzle's place. A spelling lesson's words are kept, though that may take two ladders.
 * @type {(sheet: Sheet, puzzle: Puzzle) => Promise<Puzzle[]>}
 */
export async function replacements(sheet, puzzle) {
  const own = [...sheet.puzzles, ...(sheet.swapped ?? [])];
  if (sheet.order.source !== "through") return (await generate(sheet, 1, own)).puzzles;
  const held = spellingWords(sheet.order).filter((word) => isBlankIn([puzzle], word));
  const onlyHere = held.filter((word) => !isBlankIn(sheet.puzzles.filter((each) => each !== puzzle), word));
  const through = onlyHere.length ? onlyHere : held;
  if (!through.length) throw new Refusal("no-puzzle", "it has none of the spelling words: choose Edit to remove it");
  const { puzzles } = await generate(forWords(sheet, through), null, own);
  const isRepeat = puzzles.some(({ ladder }) => sheet.puzzles.some((each) => String(each.ladder) === String(ladder)));
  if (isRepeat || !through.every((word) => isBlankIn(puzzles, word))) {
    throw new Refusal("no-puzzle", `no other ladder was found for ${through.join(", ")}`);
  }
  // Another order of a scramble's letters keeps the clue that the teacher wrote.
  return puzzles.map((each) => (each.scramble && puzzle.scramble ? { ...each, clues: puzzle.clues } : each));
}
