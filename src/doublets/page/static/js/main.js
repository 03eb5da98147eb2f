import { here } from "./address.js";
import { showClassroom } from "./classroom/tab.js";
import { $ } from "./dom.js";
import { showLists } from "./lists/tab.js";
import { showPlay } from "./play/tab.js";
import { showSolve } from "./solve/tab.js";

const TABS = { play: showPlay, solve: showSolve, classroom: showClassroom, lists: showLists };

function show() {
  const { tab: named, parameters } = here();
  const tab = Object.hasOwn(TABS, named) ? named : "play";
  for (const name of Object.keys(TABS)) {
    const link = document.querySelector(`nav a[href="#${name}"]`);
    $(`tab-${name}`).hidden = name !== tab;
    link.ariaCurrent = name === tab ? "page" : null;
    if (name === tab) document.title = `${link.textContent} · Doublets`;
  }
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  scrollTo(0, 0);
  TABS[tab](parameters);
}

addEventListener("hashchange", show);
show();
