// Building the page. Strings always become text nodes, never markup.

/** @typedef {Node | string | number | boolean | null | undefined | Children} Child Only true things, and 0, are shown. */
/** @typedef {readonly Child[]} Children */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * `node`, which the page's own HTML makes a `kind`. `name` is for the error if it does not.
 * @template T
 * @param {unknown} node
 * @param {(new () => T) | undefined} kind
 * @param {string} name
 */
function checked(node, kind, name) {
  if (!(node instanceof (kind ?? HTMLElement))) throw new TypeError(`the page has no such element: ${name}`);
  return /** @type {T} */ (node);
}

/** @type {<T = HTMLElement>(id: string, kind?: new () => T) => T} */
export const $ = (id, kind) => checked(document.getElementById(id), kind, id);

/** @type {<T = HTMLElement>(parent: ParentNode, selector: string, kind?: new () => T) => T} */
export const find = (parent, selector, kind) => checked(parent.querySelector(selector), kind, selector);

/** @type {<T = HTMLElement>(parent: ParentNode, selector: string, kind?: new () => T) => T[]} */
export const findAll = (parent, selector, kind) =>
  [...parent.querySelectorAll(selector)].map((node) => checked(node, kind, selector));

/**
 * The control of `form` that is called `name`.
 * @type {<T>(form: HTMLFormElement, name: string, kind: new () => T) => T}
 */
export const control = (form, name, kind) => checked(form.elements.namedItem(name), kind, name);

/** @type {<T extends Element>(node: T, attributes: Attributes, children: Children) => T} */
const filled = (node, attributes, children) => {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : String(value));
  }
  fill(node, children);
  return node;
};

/**
 * An attribute whose value is a function is a listener for the event of that name.
 * @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes?: Attributes, ...children: Children) => HTMLElementTagNameMap[Tag]}
 */
export const element = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/** @type {(tag: keyof SVGElementTagNameMap, attributes?: Attributes, ...children: Children) => SVGElement} */
export const shape = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(child: Child) => (Node | string)[]} */
function shown(child) {
  if (Array.isArray(child)) return child.flatMap(shown);
  return child instanceof Node ? [child] : child || child === 0 ? [String(child)] : [];
}

/**
 * Replace a node's children, leaving out those that are false, null or empty.
 * @param {Element} node
 * @param {Children} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...shown(children));
}

/**
 * A user's word within a sentence, which may run the other way.
 * @param {string} word
 */
export const isolated = (word) => element("bdi", {}, word);

/**
 * Add an option to `select` for each of `values`. The type check demands a label for each.
 * @type {<Value extends string>(select: HTMLSelectElement, values: readonly Value[], labels: Record<NoInfer<Value>, string>) => void}
 */
export const addOptions = (select, values, labels) => select.append(...values.map((value) => element("option", { value }, labels[value])));

/** @param {Record<string, unknown>} names Each class, and whether it applies. */
export const classes = (names) => Object.keys(names).filter((name) => names[name]).join(" ");

/**
 * @param {HTMLFormElement} form
 * @param {(fields: FormData) => unknown} handle
 */
export function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handle(new FormData(form));
  });
}

/** Gives a function that starts a job. Each job is told, by its signal, once a newer one has started. */
export function latestOnly() {
  let controller = new AbortController();
  return () => {
    controller.abort();
    controller = new AbortController();
    return controller.signal;
  };
}

/**
 * Have the browser download a file that the page has made.
 * @param {Blob} blob
 * @param {string} name
 */
export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
