// Starts a site's service worker, which keeps it for use offline, and tells of a new build.

import { offerReload } from "./banner.js";
import { ownScript, published } from "./site.js";

// Browsers give plain HTTP no service workers. The site then works only while it can be reached.
const workers = navigator.serviceWorker;

let usedPython = false;

/** Have Pyodide kept too, now that this visitor has fetched it. */
export function keepPython() {
  usedPython = true;
  workers?.controller?.postMessage("keep-python");
}

function follow(registration) {
  // Each build's service worker announces itself as it takes over.
  workers.onmessage = ({ data }) => {
    if (data.build && data.build !== published("")) offerReload("There is a new version of this site.");
    if (usedPython) keepPython();
  };
  // An installed game may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

workers?.register(ownScript("service-worker.js"), { updateViaCache: "none" }).then(follow, console.warn);
