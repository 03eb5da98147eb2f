// Keeps the site for use offline. `doublets site` puts PLAN above: the build's name, and its lists of files.
//
// A file under a hashed name never changes, so any kept copy is right. The page names one build's files, and is
// asked of the host first, so a new build shows at once. Every other address is left to the browser.

const SCOPE = registration.scope;
const OURS = `doublets ${SCOPE} `; // other sites on the host share its caches
const CACHE = OURS + PLAN.build;
const HASHED = /^(page|pyodide|library)-[0-9a-f]{12}\//;
const CHANGING = new Map([["", "index.html"], ["index.html", "index.html"], ["manifest.json", "manifest.json"]]);
const PATIENCE = 3000; // milliseconds, for a connection that is there but does nothing

async function keep(files) {
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(async (file) => {
    if (await cache.match(file)) return;
    const response = (await caches.match(file)) ?? (await fetch(file));
    if (!response.ok) throw new Error(`${file} is missing`);
    // Some hosts redirect x.html to x, and a browser shows no page from a response that remembers that.
    await cache.put(file, new Response(response.body, response));
  }));
}

async function install() {
  await keep(PLAN.page);
  // Pyodide is large, so it is kept only for those who have used it.
  if (PLAN.python.length && (await caches.match(PLAN.python[0]))) await keep(PLAN.python);
  await skipWaiting();
}

async function activate() {
  // The build before stays, for a tab that still shows it.
  const earlier = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
  for (const client of await clients.matchAll()) client.postMessage({ build: `${SCOPE}${PLAN.build}/` });
}

async function newest(request, file) {
  const kept = await caches.match(`${PLAN.build}/${file}`);
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.then((response) => (response.status < 500 ? response : kept), () => kept), late]);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.data === "keep-python" && event.waitUntil(keep(PLAN.python)));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const [path] = request.url.slice(SCOPE.length).split(/[?#]/);
  if (CHANGING.has(path)) event.respondWith(newest(request, CHANGING.get(path)));
  else if (HASHED.test(path)) event.respondWith(caches.match(path).then((kept) => kept ?? fetch(request)));
});
