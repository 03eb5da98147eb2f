// All the shortest ladders as one picture: a row of words for each step.

import { element, shape } from "../dom.js";

const HEIGHT = 26;
const ROW = 62;
const GAP = 8;
const MARGIN = 3;
const LEAST_SCALE = 0.72; // a wider picture scrolls

/**
 * The words of `ladder` are picked out. Pointing at a word lights its links.
 * @type {(drawing: import("../api.js").Answer<"drawing">, ladder: string[]) => HTMLElement[]}
 */
export function picture({ layers, links }, ladder) {
  const measure = /** @type {CanvasRenderingContext2D} */ (element("canvas").getContext("2d"));
  measure.font = `600 14px ${getComputedStyle(document.body).fontFamily}`;
  const box = Math.ceil(Math.max(...layers.flat().map((word) => measure.measureText(word).width))) + 16;
  const widest = Math.max(...layers.map((layer) => layer.length));
  const pitch = box + (widest < 5 ? 2 * GAP : GAP);
  const width = widest * pitch + 2 * MARGIN;
  const height = (layers.length - 1) * ROW + HEIGHT + 2 * MARGIN;
  const places = new Map(layers.flatMap((layer, depth) => layer.map((word, i) =>
    [word, { x: width / 2 + (i - (layer.length - 1) / 2) * pitch, y: MARGIN + HEIGHT / 2 + depth * ROW }])));
  const taken = new Set(ladder);

  const paths = links.map((ends) => {
    const [a, b] = ends.flatMap((word) => places.get(word) ?? []);
    const middle = (a.y + b.y) / 2;
    const d = `M${a.x} ${a.y + HEIGHT / 2}C${a.x} ${middle} ${b.x} ${middle} ${b.x} ${b.y - HEIGHT / 2}`;
    return { ends, node: shape("path", { d, class: ends.every((word) => taken.has(word)) && "taken" }) };
  });
  paths.sort((a, b) => a.node.classList.length - b.node.classList.length); // the ladder lies on top

  const light = (word = "") => paths.forEach(({ ends, node }) => node.classList.toggle("lit", ends.includes(word)));
  const words = [...places].map(([word, { x, y }]) =>
    shape("g", { class: taken.has(word) && "taken", pointerenter: () => light(word), pointerleave: () => light() },
      shape("rect", { x: x - box / 2, y: y - HEIGHT / 2, width: box, height: HEIGHT, rx: HEIGHT / 2 }),
      shape("text", { x, y }, word)));

  const told = layers.slice(1).map((layer, step) => `Step ${step + 1}: ${layer.join(", ")}.`).join(" ");
  const svg = shape("svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": told },
    paths.map(({ node }) => node), words);
  svg.style.minWidth = `${width * LEAST_SCALE}px`;
  const frame = element("div", { class: "picture", tabindex: 0, role: "group", "aria-label": "The shortest ladders" }, svg);
  const hint = element("p", { class: "small", hidden: true }, "← The picture scrolls sideways →");
  new ResizeObserver(() => {
    hint.hidden = frame.scrollWidth <= frame.clientWidth;
    frame.scrollLeft = (frame.scrollWidth - frame.clientWidth) / 2;
  }).observe(frame);
  return [hint, frame];
}
