// `doublets site` puts this in the page itself, so that it runs even when the build's own files are gone.
//
// With no service worker, a browser may show its cached copy of the page long after the host has replaced the build
// that the copy names. `site.js` uses `hasNewerBuild` too.

/** Whether the host's page names another build than this one. Asking also renews the browser's cached copy. */
globalThis.hasNewerBuild = async () => {
  const buildIn = (text) => text.match(/page-[0-9a-f]{12}(?=\/static\/js\/main\.js)/)?.[0];
  try {
    const response = await fetch(location.href, { cache: "no-cache" });
    const newest = buildIn(await response.text());
    return Boolean(newest) && newest !== buildIn(document.querySelector("script[src]").src);
  } catch {
    return false; // the host cannot be reached
  }
};

// A page that was just reloaded came from the host. Asking again could loop, while a host's caches disagree.
if (!navigator.serviceWorker?.controller && performance.getEntriesByType("navigation")[0]?.type !== "reload") {
  hasNewerBuild().then((isNewer) => isNewer && location.reload());
}
