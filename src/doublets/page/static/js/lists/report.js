// The tab's one message, which stands in the form that it answers.

import { link } from "../address.js";
import { explained } from "../api.js";
import { $, element, fill, find, isolated } from "../dom.js";
import { counted } from "../wording.js";
import { chosenList } from "./chosen.js";

/** @import { Child } from "../dom.js" */

export const FLEETING = "This browser would not store it, so it will be gone when the page is closed or reloaded.";

/** @type {(form: HTMLElement, status?: Child, fault?: Child) => void} */
export function report(form, status, fault) {
  if (!form.contains($("lists-report"))) find(form, ".report").append($("lists-report"));
  fill($("lists-status"), status);
  fill($("lists-fault"), fault);
  if (status || fault) $("lists-report").scrollIntoView({ block: "nearest" });
}

/** @type {(form: HTMLElement, error: Error, ...more: Child[]) => void} */
export const reportError = (form, error, ...more) => report(form, null, [explained(error), more]);

/** @param {import("./own.js").List} list */
export const nowUsing = ({ title, words }) =>
  ["Now using ", isolated(title), `, of ${counted(words, "word")}. `, element("a", { href: link("play", { words: chosenList() }) }, "Play with them"), "."];

/**
 * Do a form's work, unless it is at work already.
 * @type {(form: HTMLElement, work: () => Promise<unknown>) => Promise<void>}
 */
export async function working(form, work) {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  report(form, "Reading…");
  try {
    await work();
  } catch (error) {
    reportError(form, error);
  }
  form.ariaBusy = null;
}
