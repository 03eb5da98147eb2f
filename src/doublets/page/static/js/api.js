// Calls to the routes that work on a word list.

import { element } from "./dom.js";
import { present, Refusal, send } from "./http.js";
import { restoreUpload } from "./lists/own.js";
import { sentence } from "./wording.js";

export async function call(route, parameters, signal) {
  const options = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(present(parameters)),
    signal,
  };
  try {
    return await send(route, options);
  } catch (error) {
    // The server keeps uploads only while it runs and has room.
    if (error.code === "unknown-list" && (await restoreUpload(parameters.words))) return send(route, options);
    throw error;
  }
}

export const ask = async (route, parameters, signal) => (await call(route, parameters, signal)).json();

/** The answer, unless it is no: then a refusal that says why. */
export function granted(answer) {
  if (answer.reason) throw new Refusal(answer.reason, answer.message);
  return answer;
}

export const demand = async (route, parameters, signal) => granted(await ask(route, parameters, signal));

/** An error as something to show. For a lost list, the page has a way out of its own. */
export function explained(error) {
  if (error.code === "unknown-list") {
    return ["The server does not have this word list, or no longer has it. ",
      element("a", { href: "#lists" }, "Add it again or choose another"), "."];
  }
  return sentence(error.message);
}
