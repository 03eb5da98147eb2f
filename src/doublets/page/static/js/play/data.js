// The files that game_data.py makes. Each is fetched once, when it is first needed.

import { Refusal } from "../http.js";
import { published, reloadIfReplaced } from "../site.js";
import { Calendar } from "./calendar.js";
import { resizes } from "./moves.js";
import { Shelf, WordList } from "./search.js";

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/** @type {<T>(name: string, read: (text: string) => T) => Promise<T>} */
function file(name, read) {
  const get = async () => {
    try {
      const response = await fetch(published(`data/${name}`));
      if (!response.ok) throw new Error(response.statusText);
      return read(await response.text());
    } catch {
      await reloadIfReplaced();
      fetched.delete(name);
      throw new Refusal("offline", "the words could not be fetched: check the connection, then try again");
    }
  };
  const pending = fetched.get(name) ?? get();
  fetched.set(name, pending);
  return pending;
}

export const calendar = () => file("days.json", (text) => new Calendar(JSON.parse(text)));

/** @type {() => Promise<{ related: [start: string, end: string, title: string][], themes: Record<string, string[]> }>} */
export const pairs = () => file("pairs.json", JSON.parse);

/** @type {import("./moves.js").Move[]} */
const CHANGE = ["change"];

/** @type {(size: number, moves?: import("./moves.js").Move[]) => Promise<WordList>} The words that `moves` can reach from that size. */
export async function wordList(size, moves = CHANGE) {
  const sizes = (await calendar()).sizes.filter((each) => each === size || resizes(moves));
  const shelves = await Promise.all(sizes.map((each) => file(`words-${each}.txt`, (text) => new Shelf(text))));
  return new WordList(new Map(sizes.map((each, place) => [each, shelves[place]])), moves);
}

/** @type {(size: number) => Promise<Map<string, string>>} */
export const meanings = async (size) => ((await calendar()).sizes.includes(size)
  ? file(`clues-${size}.json`, (text) => new Map(Object.entries(JSON.parse(text))))
  : new Map());
