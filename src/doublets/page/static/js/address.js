// The part of the address after #, which names a tab and what it shows: #solve?start=cold&end=warm.

import { query } from "./http.js";

/** @typedef {Partial<Record<string, string>>} Asked What an address says, by name. */

/** Whether the address asks for the board alone, to go in another site's frame. */
export const asksToEmbed = () => here().parameters.embed === "1";

/** It holds for a whole visit, since it decides where games are kept. */
export const isEmbedded = asksToEmbed();

/** @type {(tab: string, parameters?: object) => string} An address on the whole page, even from an embedded board. */
export const wholeLink = (tab, parameters = {}) => `#${tab}?${query(parameters)}`.replace(/\?$/, "");

/** @type {(tab: string, parameters?: object) => string} */
export const link = (tab, parameters = {}) => wholeLink(tab, isEmbedded ? { ...parameters, embed: 1 } : parameters);

/** @returns {{ tab: string, parameters: Asked }} */
export function here() {
  const [tab, ...rest] = location.hash.slice(1).split("?");
  const given = new URLSearchParams(rest.join("?"));
  // As in the API, a list may be repeated instead of parted by commas.
  return { tab, parameters: Object.fromEntries([...given.keys()].map((name) => [name, given.getAll(name).join()])) };
}

/**
 * Show something, even if the address names it already.
 * @type {(tab: string, parameters?: object) => void}
 */
export function go(tab, parameters) {
  const before = location.hash;
  location.hash = link(tab, parameters);
  if (location.hash === before) dispatchEvent(new HashChangeEvent("hashchange"));
}

/**
 * Say more exactly what is being shown, so that a reload shows the same.
 * @type {(tab: string, parameters?: object) => void}
 */
export function settle(tab, parameters) {
  if ((here().tab || "play") === tab) history.replaceState(history.state, "", link(tab, parameters));
}

/** @type {(parameters: Asked, names: readonly string[]) => Asked} */
export const picked = (parameters, names) =>
  Object.fromEntries(names.filter((name) => parameters[name]).map((name) => [name, parameters[name]]));
