/** @type {(number: number, noun: string) => string} */
export const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} number */
export function figure(number) {
  if (Number.isSafeInteger(number)) return number.toLocaleString("en");
  return Number.isFinite(number) ? `about ${number.toExponential(1).replace("e+", " × 10^")}` : "countless";
}

/**
 * The library's messages are lower-case clauses. A file's name keeps its case.
 * @param {string} message
 */
export const sentence = (message) =>
  `${message.split(" ")[0].includes(".") ? message : message.charAt(0).toUpperCase() + message.slice(1)}.`;

/**
 * As a tile shows it. Some letters have no capital that could not be taken for another's: ß, ı.
 * @param {string} letter
 */
export function capital(letter) {
  const upper = letter.toUpperCase();
  return upper.toLowerCase() === letter.replace("ς", "σ") ? upper : letter;
}
