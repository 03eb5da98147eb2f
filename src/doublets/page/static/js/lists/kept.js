// A list that was kept by an earlier version, whose reader guessed at some files that are now refused.

/** @import { Draft, List, Reading } from "./own.js" */

// From the reading that takes fewest words to the one that takes every word in the file.
const LAYOUTS = ["lines", "table", "runs"];

/**
 * Read a kept list again. If it is refused or has lost words, use the layout that comes nearest to the
 * number that it had, without falling short. A note says so where the number is not the same.
 * @param {List} list
 * @param {(list: Draft) => Promise<Draft & Reading>} read
 */
export async function reread(list, read) {
  let refusal;
  const usual = await read(list).catch((error) => {
    if (!["bad-input", "no-column"].includes(error.code)) throw error;
    refusal = error;
  });
  const readings = usual ? [usual] : [];
  if (!usual || usual.words < list.words) {
    const isJson = /^\s*[[{]/.test(new TextDecoder().decode(list.bytes?.subarray(0, 99)));
    const { column, ...others } = list.options;
    for (const layout of isJson ? ["runs"] : LAYOUTS) {
      const options = { ...(layout === "table" ? list.options : others), layout };
      const other = await read({ ...list, options }).catch(() => null);
      if (other && (other.words >= list.words || (!usual && layout === "runs"))) readings.push(other);
    }
  }
  const [best] = readings.sort((a, b) => Math.abs(a.words - list.words) - Math.abs(b.words - list.words));
  if (!best) throw refusal;
  if (best.words === list.words) return best;
  const note = `this version reads ${best.words} words in the file, where an earlier one read ${list.words}: check them`;
  return { ...best, notes: [note, ...best.notes] };
}
