// The page's end of the worker that stands in for the server.

import { banner } from "../banner.js";
import { element } from "../dom.js";
import { ownScript, published, python as settings } from "../site.js";

/** @import { Options } from "../http.js" */

// http.js loads this script only on a site that has Pyodide.
const python = /** @type {NonNullable<typeof settings>} */ (settings);
const bar = element("progress", { "aria-label": "Loading the solver" });

/** @type {Worker | null} */
let worker = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Post a message, and wait for its reply.
 * @type {(worker: Worker, message: object) => Promise<any>}
 */
function exchange(worker, message) {
  return new Promise((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      if (data.failure) reject(new Error(data.failure));
      else if (!("fetched" in data)) resolve(data);
      else if (data.fetched < python.bytes) bar.value = data.fetched / python.bytes;
      else bar.removeAttribute("value"); // all is here, and Python is starting
    };
    worker.postMessage(message);
  });
}

async function start() {
  bar.value = 0;
  banner("Loading the solver. The first time, this is a large download.", bar);
  try {
    worker = new Worker(ownScript(published("static/js/python/worker.js")), { type: "module" });
    await exchange(worker, { pyodide: published(`../${python.pyodide}/`), library: published(`../${python.library}/library.zip`) });
    import("../offline.js").then(({ keepPython }) => keepPython());
    return worker;
  } finally {
    if (bar.isConnected) banner();
  }
}

/** @type {(address: string, options: Options) => Promise<Response>} */
async function answer(address, { body, signal }) {
  try {
    const running = worker ?? (await start());
    // Python cannot be interrupted, but it need not begin what nobody is waiting for.
    if (signal?.aborted) return Response.error();
    const bytes = body == null ? undefined : new Uint8Array(await new Response(body).arrayBuffer());
    const { status, type, content } = await exchange(running, { address, body: bytes });
    return new Response(content, { status, headers: { "Content-Type": type } });
  } catch (error) {
    worker?.terminate();
    worker = null; // so that the next request starts afresh
    throw error;
  }
}

/**
 * As `fetch`, for an address under api/. Requests are answered one at a time, in order.
 * @type {(address: string, options: Options) => Promise<Response>}
 */
export async function request(address, options) {
  const turn = queue.then(() => answer(address, options));
  queue = turn.catch(() => {});
  const response = await turn;
  options.signal?.throwIfAborted();
  return response;
}
