// What `doublets site` writes into the page. Under `doublets serve` there is none of it.

/** @type {{ python?: { pyodide: string, library: string, bytes: number } } | null} */
const settings = JSON.parse(document.querySelector('meta[name="doublets-site"]')?.getAttribute("content") ?? "null");

/** @type {{ hasNewerBuild?: () => Promise<boolean>, trustedTypes?: any }} The first is from page/offline/newer-build.js. */
const globals = /** @type {object} */ (globalThis);

export const isSite = settings !== null;

/** Where the worker finds Pyodide and the library, and their size in `bytes`; or nothing, if the site has none. */
export const python = settings?.python;

/** Browsers keep data by host, so sites in different folders of one host each need a name for their own. */
export const storageName = `doublets${isSite ? new URL(".", location.href).pathname.slice(0, -1) : ""}`;

/** @param {string} path Gives the address of one of the page's own files. A site keeps each build's in a folder of their own. */
export const published = (path) => new URL(`../../${path}`, import.meta.url).href;

export const hasNewerBuild = async () => Boolean(await globals.hasNewerBuild?.());

/** For when one of the page's files will not come. If a new build has taken its place, this reloads and never returns. */
export async function reloadIfReplaced() {
  if (await hasNewerBuild()) await new Promise(() => location.reload());
}

const policy = globals.trustedTypes?.createPolicy("own-scripts", { createScriptURL: String });

/** @type {(address: string) => string} A worker's address, in the form that the page's policy demands. Never give it a user's text. */
export const ownScript = (address) => policy?.createScriptURL(address) ?? address;
