// News of the page itself, at its foot.

import { $, element, fill } from "./dom.js";

export const banner = (...children) => fill($("banner"), children);

export const offerReload = (why) =>
  banner(why,
    element("button", { click: () => location.reload() }, "Reload"),
    element("button", { class: "link", click: () => banner() }, "Not now"));
