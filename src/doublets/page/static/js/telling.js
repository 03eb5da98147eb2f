// Passing messages.

import { $ } from "./dom.js";

let timer;

/** For screen readers alone. */
export function speak(text) {
  $("spoken").textContent = text;
}

export function toast(text, seconds = 2.5) {
  $("toast").textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => $("toast").replaceChildren(), seconds * 1000);
}

export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    // A page served to another computer over plain HTTP has no clipboard.
    prompt("Copy this:", text.replaceAll("\n", "  "));
  }
}
