import { isSite, python } from "./site.js";

export class Refusal extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export const present = (parameters) =>
  Object.fromEntries(Object.entries(parameters).filter(([, value]) => value != null && value.length !== 0));

/** A query string, without the parameters that are empty. An array's items are parted by commas. */
export const query = (parameters) => new URLSearchParams(present(parameters)).toString().replaceAll("%2C", ",");

async function fromServer(address, options) {
  try {
    return await fetch(`api/${address}`, { ...options, headers: { ...options.headers, "Doublets-Wording": "page" } });
  } catch {
    throw new Refusal("offline", "the server does not answer: check that it is still running, then try again");
  }
}

async function fromWorker(address, options) {
  if (!python) throw new Refusal("not-here", "this site plays only the usual words, with a letter changed at each step");
  try {
    return await (await import("./python/client.js")).request(address, options);
  } catch (error) {
    if (!options.signal?.aborted) console.warn(error);
    throw new Refusal("offline", "the solver could not be started: check your connection, then reload the page");
  }
}

/** The response, if it is no refusal. On a site with no server, a worker stands in for one. */
export async function send(address, options = {}) {
  const response = await (isSite ? fromWorker : fromServer)(address, options);
  if (response.ok) return response;
  const { error, detail } = await response.json().catch(() => ({}));
  throw new Refusal(error, detail ?? `the server answered ${response.status}`);
}
