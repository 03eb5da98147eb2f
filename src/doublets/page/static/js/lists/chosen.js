// The list that every tab uses. With none chosen, each route has its own default.

import { here, link } from "../address.js";
import { element, isolated } from "../dom.js";
import { load, save } from "../storage.js";
import { currentName, ownList } from "./own.js";

const choice = () => load("list", (saved) => typeof saved.name === "string");

export const chosenList = () => currentName(choice()?.name);

/** @param {string} name */
export const chooseList = (name) => save("list", { name });

/** @param {string | undefined} name */
export const isChosen = (name) => currentName(name) === chosenList();

/**
 * Each step of the browser's history notes the choice that stood then. After a later choice, even of the same list,
 * the address takes the chosen one, so that Back does not go on with another. So does a search that names no list.
 * A game keeps its words, and says so.
 * @param {string} tab
 */
export function followChoice(tab) {
  const list = chosenList() ?? "";
  const chosenAt = choice()?.saved ?? 0;
  const { parameters } = here();
  const isStale = (history.state?.chosenAt ?? chosenAt) !== chosenAt && parameters.words && tab !== "play";
  const isUnsaid = tab === "solve" && list && Object.keys(parameters).length > 0 && !parameters.words;
  history.replaceState({ ...history.state, list, chosenAt }, "", isStale || isUnsaid ? link(tab, { ...parameters, words: list }) : undefined);
}

/** @param {string | undefined} name */
export function listLabel(name) {
  if (!name) return "the usual words";
  return ownList(name)?.title ?? (name.startsWith("upload-") ? "an uploaded list" : name);
}

/**
 * A line that names a list, where it is not the usual one or not the chosen one.
 * @param {string | undefined} name
 */
export function listLine(name) {
  const chosen = chosenList();
  const instead = chosen && !isChosen(name) && [", not your chosen list, ", isolated(listLabel(chosen))];
  return (name || chosen) &&
    ["Words: ", isolated(listLabel(name)), instead, " · ", element("a", { href: "#lists" }, "change")];
}
