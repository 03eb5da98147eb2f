// News of the page itself, at its foot.

import { $, element, fill } from "./dom.js";

/** @param {import("./dom.js").Children} children */
export const banner = (...children) => fill($("banner"), children);

/** @param {string} why */
export const offerReload = (why) =>
  banner(why,
    element("button", { click: () => location.reload() }, "Reload"),
    element("button", { class: "link", click: () => banner() }, "Not now"));
