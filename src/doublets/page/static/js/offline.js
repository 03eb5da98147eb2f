// Starts a site's service worker, which keeps it for use offline, and tells of a new build.

import { offerReload } from "./banner.js";
import { ownScript, published } from "./site.js";

// Browsers give plain HTTP no service workers. The site then works while it can be reached.
const workers = navigator.serviceWorker;
const registration = await workers?.register(ownScript("service-worker.js"), { updateViaCache: "none" }).catch(() => null);

/** Have Pyodide kept too, now that this visitor has fetched it. */
export const keepPython = () => registration && workers.ready.then(({ active }) => active.postMessage("keep-python"));

if (registration) {
  workers.onmessage = ({ data }) => {
    if (data.build && data.build !== published("")) offerReload("There is a new version of this site.");
  };
  // An installed game may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}
