// The list that every tab uses. With none chosen, each route has its own default.

import { here, link } from "../address.js";
import { element, isolated } from "../dom.js";
import { load, save } from "../storage.js";
import { currentName, ownList } from "./own.js";

export const chosenList = () => currentName(load("list", (saved) => typeof saved.name === "string")?.name) || undefined;

export const chooseList = (name) => save("list", { name });

export const isChosen = (name) => (currentName(name) || undefined) === chosenList();

/**
 * Each step of the browser's history notes the list that was chosen then. Where it is no longer, the address
 * takes the new one, so that Back does not go on with the old. So does a search that names no list.
 * A game keeps its words, and says so.
 */
export function followChoice(tab) {
  const list = chosenList() ?? "";
  const { parameters } = here();
  const isStale = (history.state?.list ?? list) !== list && parameters.words && tab !== "play";
  const isUnsaid = tab === "solve" && list && Object.keys(parameters).length > 0 && !parameters.words;
  history.replaceState({ ...history.state, list }, "", isStale || isUnsaid ? link(tab, { ...parameters, words: list }) : undefined);
}

export function listLabel(name) {
  if (!name) return "the usual words";
  return ownList(name)?.title ?? (name.startsWith("upload-") ? "an uploaded list" : name);
}

/** A line that names a list, where it is not the usual one or not the chosen one. */
export function listLine(name) {
  const chosen = chosenList();
  const instead = chosen && !isChosen(name) && [", not your chosen list, ", isolated(listLabel(chosen))];
  return (name || chosen) &&
    ["Words: ", isolated(listLabel(name)), instead, " · ", element("a", { href: "#lists" }, "change")];
}
