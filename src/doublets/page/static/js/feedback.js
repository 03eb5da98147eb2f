// Brief feedback on what the user has just done: a toast, a line for screen readers, or word that text was copied.

import { $ } from "./dom.js";

let timer = 0;

/**
 * For screen readers alone.
 * @param {string} text
 */
export function speak(text) {
  $("spoken").textContent = text;
}

/** @param {string} text */
export function toast(text, seconds = 2.5) {
  $("toast").textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => $("toast").replaceChildren(), seconds * 1000);
}

/**
 * @param {string} text
 * @param {string} done What to say once it is copied.
 */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    // A page served to another computer over plain HTTP has no clipboard.
    prompt("Copy this:", text.replaceAll("\n", "  "));
  }
}
