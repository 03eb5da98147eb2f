// Starts a site's service worker, which keeps it for use offline, and tells of a new build.

import { offerReload } from "./banner.js";
import { hasNewerBuild, ownScript, published } from "./site.js";

/** @type {ServiceWorkerContainer | undefined} Plain HTTP has none, and the site then works only while it can be reached. */
const workers = navigator.serviceWorker;

// Someone who has installed the site expects all of it to work offline.
let wantsPython = matchMedia("(display-mode: standalone)").matches;

/** Have Pyodide kept too, now that this visitor has fetched it. */
export function keepPython() {
  wantsPython = true;
  workers?.controller?.postMessage("keep-python");
}

const tellOfNewBuild = () => offerReload("There is a new version of this site.");

// Each build's service worker announces itself as it takes over.
workers?.addEventListener("message", ({ data }) => {
  if (data.build && data.build !== published("")) tellOfNewBuild();
  if (wantsPython) keepPython();
});
workers?.startMessages();
if (wantsPython) keepPython();

const registering = workers?.register(ownScript("service-worker.js"), { updateViaCache: "none" }).catch(console.warn);

// A tab, or an installed game, may stay open for weeks.
document.addEventListener("visibilitychange", async () => {
  if (document.hidden) return;
  const registration = await registering;
  if (registration) registration.update().catch(() => {});
  else if (await hasNewerBuild()) tellOfNewBuild();
});
