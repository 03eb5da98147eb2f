// Calls to the routes that work on a word list.

import { element } from "./dom.js";
import { present, Refusal, send } from "./http.js";
import { currentName, restoreUpload } from "./lists/own.js";
import { isSite, published, python } from "./site.js";
import { sentence } from "./wording.js";

/** @import { Answers, Requests } from "./routes.js" */
/** @typedef {keyof Requests} Route */
/**
 * A route's parameters. Those that are null or empty are not sent.
 * @template {Route} R
 * @typedef {{ [Name in keyof Requests[R]]: Requests[R][Name] | null }} Request
 */
/**
 * @template {Route} R
 * @typedef {Answers[R]} Answer
 */

/** False on a site with no Pyodide, where every call is refused. */
export const hasJobs = !isSite || Boolean(python);

/** False on any site: there a sheet is printed through the browser, by `openSheet`. */
export const hasPdf = !isSite;

/** @type {<R extends Route>(route: R, parameters: Request<R>, signal?: AbortSignal) => Promise<Response>} */
export async function call(route, parameters, signal) {
  const words = "words" in parameters ? parameters.words : undefined;
  const options = () => ({
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(present({ ...parameters, words: currentName(words) })),
    signal,
  });
  const asked = performance.now();
  try {
    return await send(route, options());
  } catch (error) {
    // The server keeps uploads only while it runs and has room.
    if (error.code === "unknown-list" && (await restoreUpload(words, asked))) return send(route, options());
    throw error;
  }
}

/** @type {<R extends Route>(route: R, parameters: Request<R>, signal?: AbortSignal) => Promise<Answer<R>>} */
export const ask = async (route, parameters, signal) => (await call(route, parameters, signal)).json();

/**
 * The answer, unless it is no: then a refusal that says why.
 * @type {<T extends object>(answer: T) => T}
 */
export function granted(answer) {
  const { reason, message = "" } = /** @type {{ reason?: string, message?: string }} */ (answer);
  if (reason) throw new Refusal(reason, message);
  return answer;
}

/** @type {typeof ask} */
export const demand = async (route, parameters, signal) => granted(await ask(route, parameters, signal));

/**
 * Show a sheet's HTML: in a frame that fills the element `within`, or else in a new window, which it may `print`.
 * A browser opens a window only just after a click, so call this at once, with a promise of the HTML if need be.
 * @param {string | Promise<string>} html
 * @param {{ within?: HTMLElement, print?: boolean }} [how]
 */
export async function openSheet(html, { within, print } = {}) {
  // This page's policy forbids a sheet's inline styles, so they go in a page with a policy of its own.
  const src = published("static/sheet.html");
  // A new frame each time, since a new address for an old one would be a step for the Back button.
  const frame = within && element("iframe", { src, title: "The worksheet" });
  const holder = frame ?? open(src);
  if (!holder) throw new Refusal("blocked", "the browser would not open a window: allow pop-ups for this page");
  const loaded = new Promise((resolve) => holder.addEventListener("load", resolve));
  if (frame) within.replaceChildren(frame);
  const view = /** @type {Window} */ (frame ? frame.contentWindow : holder);
  try {
    const [text] = await Promise.all([html, loaded]);
    view.document.documentElement.innerHTML = text;
  } catch (error) {
    if (!within) view.close();
    throw error;
  }
  if (print) {
    await Promise.allSettled([...view.document.fonts].map((font) => font.load()));
    view.print();
  }
}

/**
 * An error as something to show. For a lost list, the page has a way out of its own.
 * @param {{ code?: string, message: string }} error
 */
export function explained(error) {
  if (error.code === "unknown-list") {
    return [`${isSite ? "This browser" : "The server"} does not have this word list, or no longer has it. `,
      element("a", { href: "#lists" }, "Add it again or choose another"), "."];
  }
  return sentence(error.message);
}
