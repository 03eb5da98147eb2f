// The list that every tab uses. With none chosen, each route has its own default.

import { element, isolated } from "../dom.js";
import { load, save } from "../storage.js";
import { ownList } from "./own.js";

export const chosenList = () => load("list", (saved) => typeof saved.name === "string")?.name || undefined;

export const chooseList = (name) => save("list", { name });

export function listLabel(name) {
  if (name === ownList()?.name) return ownList().filename;
  return name.startsWith("upload-") ? "an uploaded list" : name;
}

/** A line that names a list, where it is not the usual one. */
export const listLine = (name) =>
  name && ["Words: ", isolated(listLabel(name)), " · ", element("a", { href: "#lists" }, "change")];
