import { isSite, python } from "./site.js";

/** @typedef {Omit<RequestInit, "headers"> & { headers?: Record<string, string> }} Options */

export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {number} [slot] The row of a grid that is at fault.
   */
  constructor(code, message, slot) {
    super(message);
    this.code = code;
    this.slot = slot;
  }
}

/** @param {unknown} value */
const isEmpty = (value) => value == null || value === "" || (Array.isArray(value) && !value.length);

/**
 * The parameters that are not empty.
 * @type {(parameters: object) => Record<string, any>}
 */
export const present = (parameters) =>
  Object.fromEntries(Object.entries(parameters).filter(([, value]) => !isEmpty(value)));

/**
 * A query string, without the parameters that are empty. An array's items are parted by commas.
 * @param {object} parameters
 */
export const query = (parameters) => new URLSearchParams(present(parameters)).toString().replaceAll("%2C", ",");

/** @type {(address: string, options: Options) => Promise<Response>} */
async function fromServer(address, options) {
  try {
    return await fetch(`api/${address}`, { ...options, headers: { ...options.headers, "Doublets-Wording": "page" } });
  } catch {
    throw new Refusal("offline", "the server does not answer: check that it is still running, then try again");
  }
}

/** @type {(address: string, options: Options) => Promise<Response>} */
async function fromWorker(address, options) {
  if (!python) throw new Refusal("not-here", "this site has no solver, and plays only the usual words");
  try {
    return await (await import("./python/client.js")).request(address, options);
  } catch (error) {
    if (!options.signal?.aborted) console.warn(error);
    throw new Refusal("offline", "the solver could not be started: check your connection, then reload the page");
  }
}

/**
 * The response, if it is no refusal. On a site with no server, a worker stands in for one.
 * @param {string} address
 * @param {Options} [options]
 */
export async function send(address, options = {}) {
  const response = await (isSite ? fromWorker : fromServer)(address, options);
  if (response.ok) return response;
  const { error, detail, slot } = await response.json().catch(() => ({}));
  throw new Refusal(error, detail ?? `the server answered ${response.status}`, slot);
}
