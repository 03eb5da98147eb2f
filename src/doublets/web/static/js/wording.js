export const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;

export function figure(number) {
  if (Number.isSafeInteger(number)) return number.toLocaleString("en");
  return Number.isFinite(number) ? `about ${number.toExponential(1).replace("e+", " × 10^")}` : "countless";
}

// A message ends with its ways out. From the first that needs a command line, they are of no use here.
const COMMAND_ADVICE = /(?:[:;]|, (?:or|unless))(?:(?!, (?:or|unless) )[^:;])*? (?:--[a-z]|raise the time limit).*/s;

export const advisesCommand = (message) => COMMAND_ADVICE.test(message);

/** The library's messages are lower-case clauses. A file's name keeps its case. */
export const sentence = (message) =>
  `${message.replace(COMMAND_ADVICE, "").replace(/^.(?!\S*\.\w)/, (first) => first.toUpperCase())}.`;

/** As a tile shows it. Some letters have no capital that could not be taken for another's: ß, ı. */
export function capital(letter) {
  const upper = letter.toUpperCase();
  return upper.toLowerCase() === letter.replace("ς", "σ") ? upper : letter;
}
