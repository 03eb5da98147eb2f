// The page's first script: it shows the tab that the address names.

import { asksToEmbed, here, isEmbedded } from "./address.js";
import { hasJobs } from "./api.js";
import "./backup.js";
import { offerReload } from "./banner.js";
import { $, find, latestOnly } from "./dom.js";
import { toast } from "./feedback.js";
import { chosenList, followChoice, listLabel } from "./lists/chosen.js";
import { listsLoaded, watchLists } from "./lists/own.js";
import { isSite, reloadIfReplaced } from "./site.js";

// A tab's script is fetched when the tab is first shown, so that the game waits for no other.
/** @type {Record<string, () => Promise<(parameters: import("./address.js").Asked) => unknown>>} */
const TABS = {
  play: async () => (await import("./play/tab.js")).showPlay,
  solve: async () => (await import("./solve/tab.js")).showSolve,
  classroom: async () => (await import("./classroom/tab.js")).showClassroom,
  lists: async () => (await import("./lists/tab.js")).showLists,
};
const TITLE = document.title;
const nextTab = latestOnly();

async function show() {
  if (asksToEmbed() !== isEmbedded) return location.reload();
  const signal = nextTab();
  const { tab: named } = here();
  const tab = hasJobs && !isEmbedded && Object.hasOwn(TABS, named) ? named : "play";
  for (const name of Object.keys(TABS)) {
    const link = find(document, `nav a[href="#${name}"]`);
    if (name !== tab) $(`tab-${name}`).hidden = true;
    if (name === tab) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
    if (name === tab && hasJobs) document.title = `${link.textContent} · ${TITLE}`;
  }
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const showTab = await TABS[tab]().catch(async (error) => {
    await reloadIfReplaced();
    offerReload("This part of the page could not be loaded.");
    throw error;
  });
  await listsLoaded;
  if (signal.aborted) return;
  followChoice(tab);
  $(`tab-${tab}`).hidden = false;
  scrollTo(0, 0);
  await showTab(here().parameters);
}

document.body.classList.toggle("embedded", isEmbedded);
addEventListener("hashchange", show);
watchLists(() => {
  if (history.state?.list === (chosenList() ?? "")) return;
  if (here().tab !== "lists") toast(`The list was changed in another window, to ${listLabel(chosenList())}.`, 6);
  show();
});
// Saving the site for later must not slow what the visitor came for.
show().finally(() => isSite && !isEmbedded && import("./offline.js"));
