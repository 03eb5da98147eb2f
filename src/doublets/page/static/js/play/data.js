// The files that game_data.py makes. Each is fetched once, when it is first needed.

import { Refusal } from "../http.js";
import { published } from "../site.js";
import { Calendar } from "./calendar.js";
import { WordList } from "./search.js";

const fetched = new Map();

function file(name, read) {
  const get = async () => {
    const response = await fetch(published(`data/${name}`));
    if (!response.ok) throw new Error(response.status);
    return read(await response.text());
  };
  if (!fetched.has(name)) {
    fetched.set(name, get().catch(() => {
      fetched.delete(name);
      throw new Refusal("offline", "the words could not be fetched: check the connection, then try again");
    }));
  }
  return fetched.get(name);
}

export const calendar = () => file("days.json", (text) => new Calendar(JSON.parse(text)));

/** { related: [[start, end, title]], themes: { name: words } } */
export const pairs = () => file("pairs.json", JSON.parse);

const hasSize = async (size) => (await calendar()).sizes.includes(size);

export const wordList = async (size) =>
  ((await hasSize(size)) ? file(`words-${size}.txt`, (text) => new WordList(text)) : new WordList(""));

export const meanings = async (size) =>
  ((await hasSize(size)) ? file(`clues-${size}.json`, (text) => new Map(Object.entries(JSON.parse(text)))) : new Map());
