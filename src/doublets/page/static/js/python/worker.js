// Runs doublets.api under Pyodide. The first message says where they are, and each later one is a request.

/** @type {any} A proxy of the Python function, once it has been loaded. */
let respond;

/** Pyodide reports no progress of its own, so count the bytes of all that is fetched. */
function countFetches() {
  const plainFetch = fetch;
  let fetched = 0;
  self.fetch = async (...given) => {
    const response = await plainFetch(...given).catch(() => null);
    // Pyodide itself would wait for ever for a file that does not come.
    if (!response?.ok || !response.body) {
      fail(`${given[0]} could not be fetched`);
      return Response.error();
    }
    const count = new WritableStream({ write: (chunk) => postMessage({ fetched: (fetched += chunk.length) }) });
    const [counted, used] = response.body.tee();
    counted.pipeTo(count).catch(fail);
    // Some hosts do not know WebAssembly's type, without which a browser will not compile it.
    const type = String(given[0]).endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(used, { headers: { "Content-Type": type } });
  };
}

/** @param {{ pyodide: string, library: string }} addresses */
async function start({ pyodide: indexURL, library }) {
  countFetches();
  const [{ loadPyodide }, { default: createPyodideModule }] =
    await Promise.all([import(`${indexURL}pyodide.js`), import(`${indexURL}pyodide.asm.js`)]);
  const [pyodide, archive] = await Promise.all([
    loadPyodide({ indexURL, createPyodideModule }),
    fetch(library).then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(archive, "zip");
  respond = pyodide.runPython(`
from doublets.api.browser import respond
lambda address, body: respond(address, None if body is None else body.to_bytes())`);
  return {};
}

/** @param {{ address: string, body?: Uint8Array }} request */
function answer({ address, body }) {
  try {
    const reply = respond(address, body);
    const [status, type, content] = reply.toJs();
    reply.destroy();
    return { status, type, content };
  } catch (error) {
    if (error.name !== "PythonError") throw error; // Pyodide itself has broken down
    console.error(error.message);
    const detail = error.type === "MemoryError"
      ? "the browser ran out of memory: use a smaller list, or fewer kinds of move"
      : `the solver failed, with ${error.type}`;
    return { status: 500, type: "application/json", content: JSON.stringify({ error: "failed", detail }) };
  }
}

/** @param {unknown} error */
const fail = (error) => postMessage({ failure: String(error) });

onmessage = async ({ data }) => {
  try {
    postMessage(respond ? answer(data) : await start(data));
  } catch (error) {
    fail(error);
  }
};
