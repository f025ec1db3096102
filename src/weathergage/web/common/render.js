/**
 * A page is described afresh from its state, and the document is patched to match.
 * Text only ever becomes a text node, so a name can never become markup.
 */

import { patch } from "./patch.js";

/**
 * `onclick` and the like are listeners, and the page is redrawn after each. `class` may map names
 * to whether they apply. `style` is an object. The rest are attributes, but for these:
 * @typedef {object} Special
 * @property {string | number | null} [key] Keeps an element its own when its list is reordered.
 * @property {(element: any) => unknown} [attach] Runs once it is on the page. May return a clean-up.
 * @property {(element: any) => unknown} [drawn] Runs after every redraw.
 */
/** @typedef {Special & {[listener: `on${string}`]: ((event: any) => unknown) | undefined} & Record<string, any>} Attributes */
/** @typedef {Description | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Child[]} Child */

export class Description {
  /**
   * @param {string} namespace
   * @param {string} selector
   * @param {Attributes | Child} first
   * @param {Child[]} rest
   */
  constructor(namespace, selector, first, rest) {
    const hasAttributes = first?.constructor === Object;
    this.namespace = namespace;
    this.selector = selector;
    this.attributes = /** @type {Attributes} */ (hasAttributes ? first : {});
    /** @type {Child[]} */
    this.children = hasAttributes ? rest : [/** @type {Child} */ (first), ...rest];
  }
}

/**
 * An HTML element: `h("button.primary", {onclick}, "Fire")`. The attributes may be left out.
 * @param {string} selector
 * @param {Attributes | Child} [attributes]
 * @param {Child[]} children
 */
export function h(selector, attributes, ...children) {
  return new Description("http://www.w3.org/1999/xhtml", selector, attributes, children);
}

/**
 * An SVG element, written as for `h`.
 * @param {string} selector
 * @param {Attributes | Child} [attributes]
 * @param {Child[]} children
 */
export function svg(selector, attributes, ...children) {
  return new Description("http://www.w3.org/2000/svg", selector, attributes, children);
}

/** @type {(() => void) | undefined} */
let draw;
let due = false;
/** @type {(() => unknown)[]} */
const afterwards = [];

/**
 * Draw a view now, and again at every `redraw`. A page has one.
 * @param {Element} root
 * @param {() => Child} view
 */
export function mount(root, view) {
  /** @type {import("./patch.js").Drawn} */
  let drawn = new Map();
  draw = () => {
    /** @type {(() => unknown)[]} */
    const hooks = [];
    drawn = patch(root, drawn, view(), { hooks, redraw });
    for (const hook of [...hooks, ...afterwards.splice(0)]) hook();
  };
  draw();
}

/** Once, however often it is asked. Not on a frame, since a hidden tab has none. */
export function redraw() {
  if (due || !draw) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw?.();
  });
}

/**
 * For moving the focus or scrolling to something that the next redraw will bring.
 * @param {() => unknown} work
 */
export function afterRedraw(work) {
  if (draw) afterwards.push(work);
  redraw();
}

/**
 * An element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement}
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return /** @type {HTMLElement} */ (element);
}
