import { explained } from "../api.js";
import { $, element, fill, isolated, onSubmit } from "../dom.js";
import { send } from "../http.js";
import { counted, sentence } from "../wording.js";
import { chooseList, chosenList } from "./chosen.js";
import { ownList, upload } from "./own.js";

const BUILT_IN = {
  common: ["Common", "About 40,000 English words that everyone knows."],
  standard: ["Standard", "About 80,000, as in a desk dictionary."],
  large: ["Large", "About 250,000, strange ones included."],
  children: ["Children", "About 11,000 that a child of ten knows."],
  enable: ["ENABLE", "About 170,000: the list of word games such as Weaver."],
};
const USUAL = ["", "The usual words", "Puzzles are set in common words, and any word of the large list may be played."];

// The page has no settings for how a list is read, so its way out is a plainer list.
const PLAINEST = " Plain UTF-8 text, with a word a line in lower case, is always read as it is.";

let served = [];

export async function showLists() {
  try {
    served = (await (await send("lists")).json()).results;
  } catch (error) {
    fill($("lists-fault"), explained(error));
  }
  drawChoices();
}

function drawChoices() {
  const own = ownList();
  const choices = [
    USUAL,
    ...served.map(({ name, kind }) =>
      [name, ...(kind === "built-in" ? BUILT_IN[name] : [name, "Offered by this server."])]),
    ...(own ? [[own.name, own.filename, `Your own, of ${counted(own.words, "word")}.`]] : []),
  ];
  if (served.length && !choices.some(([name]) => name === (chosenList() ?? ""))) chooseList("");
  fill($("list-choices"), $("list-choices").firstElementChild, choices.map(choice));
}

function choice([name, title, about]) {
  return element("label", { class: "choice" },
    element("input", { type: "radio", name: "list", value: name, checked: name === (chosenList() ?? "") }),
    element("span", {}, element("b", {}, isolated(title)), about));
}

async function add(filename, blob) {
  fill($("lists-fault"));
  fill($("lists-status"), "Reading…");
  try {
    const { name, words, notes } = await upload(filename, blob);
    chooseList(name);
    drawChoices();
    fill($("lists-status"),
      element("p", {}, `Now using your ${counted(words, "word")}. `,
        element("a", { href: "#play" }, "Play with them"), "."),
      notes.map((note) => element("p", { class: "small" }, sentence(note))));
  } catch (error) {
    fill($("lists-status"));
    fill($("lists-fault"), explained(error), error.code !== "too-large" && PLAINEST);
  }
}

$("choices").addEventListener("change", (event) => chooseList(event.target.value));
onSubmit($("own"), (fields) => add("Pasted words", new Blob([fields.get("text")])));
$("own").elements.file.addEventListener("change", async ({ target }) => {
  if (target.files[0]) await add(target.files[0].name, target.files[0]);
  target.value = ""; // so that the same file, once mended, can be chosen again
});
