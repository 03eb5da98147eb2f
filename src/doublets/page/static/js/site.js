// What `doublets site` writes into the page. Under `doublets serve` there is none of it.

const settings = JSON.parse(document.querySelector('meta[name="doublets-site"]')?.content ?? "null");

export const isSite = settings !== null;

/** Where the worker finds Pyodide and the library, and their size in `bytes`; or nothing, if the site has none. */
export const python = settings?.python;

/** Browsers keep data by host, so sites in different folders of one host each need a name for their own. */
export const storageName = `doublets${isSite ? new URL(".", location.href).pathname.slice(0, -1) : ""}`;

/** The address of one of the page's own files. A site keeps each build's in a folder of their own. */
export const published = (path) => new URL(`../../${path}`, import.meta.url).href;

const policy = globalThis.trustedTypes?.createPolicy("own-scripts", { createScriptURL: (address) => address });

/** The address of a worker's script, in the form that the page's policy demands. Never give it a user's text. */
export const ownScript = (address) => policy?.createScriptURL(address) ?? address;
