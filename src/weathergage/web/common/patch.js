/** Making elements match their descriptions. Those that stay keep their focus, scroll and taps. */

/** @import { Attributes, Child, Description } from "./render.js" */

/** @typedef {Map<string, DrawnElement | {node: Text}>} Drawn Children, by their slot or key. */

/**
 * @typedef {object} Pass
 * @property {(() => unknown)[]} hooks To run once the whole page is patched.
 * @property {() => void} redraw
 */

const NOT_ATTRIBUTES = new Set(["key", "attach", "drawn", "class", "value", "checked"]);

/** The event last heard. A control that it is still changing is left alone. @type {Event | undefined} */
let latest;

/**
 * Nodes that were not described are kept, after those that were.
 * @param {Element} parent
 * @param {Drawn} before
 * @param {Child} children
 * @param {Pass} pass
 * @returns {Drawn}
 */
export function patch(parent, before, children, pass) {
  const wanted = bySlot(children);
  for (const [slot, child] of before) {
    if (wanted.has(slot)) continue;
    if (child instanceof DrawnElement) child.detach();
    child.node.remove();
  }
  /** @type {Drawn} */
  const after = new Map();
  let next = parent.firstChild;
  for (const [slot, description] of wanted) {
    const child = before.get(slot) ?? create(description, pass);
    if (child instanceof DrawnElement) child.update(/** @type {Description} */ (description), pass);
    else if (child.node.data !== description) child.node.data = String(description);
    // To move a node would take away its focus, so its siblings move round it.
    const stays = child.node === next || child.node.contains(document.activeElement);
    if (stays) next = child.node.nextSibling;
    else parent.insertBefore(child.node, next);
    after.set(slot, child);
  }
  return after;
}

/**
 * A gap and a nested list each take one slot, so that neither shifts what follows it.
 * @param {Child} child
 * @param {Map<string, Description | string>} found
 */
function bySlot(child, list = "", index = 0, found = new Map()) {
  if (Array.isArray(child)) {
    child.forEach((each, at) => bySlot(each, `${list}${index}/`, at, found));
  } else if (typeof child === "string" || typeof child === "number") {
    if (child !== "") found.set(`${list}${index}`, String(child));
  } else if (child) {
    const { selector, attributes } = child;
    const keyed = attributes.key != null && `${list}${selector}#${attributes.key}`;
    found.set(keyed && !found.has(keyed) ? keyed : `${list}${index} ${selector}`, child);
  }
  return found;
}

/**
 * @param {Description | string} description
 * @param {Pass} pass
 */
function create(description, pass) {
  if (typeof description === "string") return { node: document.createTextNode(description) };
  return new DrawnElement(description, pass);
}

class DrawnElement {
  /** @type {Attributes} */
  #attributes = {};
  /** @type {Drawn} */
  #children = new Map();
  /** @type {unknown} */
  #cleanUp;
  #className = "";
  #classes;
  #redraw;

  /**
   * @param {Description} description
   * @param {Pass} pass
   */
  constructor({ namespace, selector, attributes }, { hooks, redraw }) {
    const [tag, ...classes] = selector.split(".");
    this.node = /** @type {HTMLElement} */ (document.createElementNS(namespace, tag));
    this.#classes = classes;
    this.#redraw = redraw;
    const { attach } = attributes;
    if (attach) hooks.push(() => (this.#cleanUp = attach(this.node)));
  }

  /**
   * @param {Description} description
   * @param {Pass} pass
   */
  update({ attributes, children }, pass) {
    const before = this.#attributes;
    this.#attributes = attributes;
    for (const name in before) if (!(name in attributes)) this.#set(name, undefined, before[name]);
    for (const name in attributes) this.#set(name, attributes[name], before[name]);
    this.#setClasses(attributes.class);
    this.#children = patch(this.node, this.#children, children, pass);
    // Last, since a list needs its options and a slider its limits.
    this.#setControl("value", attributes.value?.toString(), before.value?.toString());
    this.#setControl("checked", attributes.checked, before.checked);
    const { drawn } = attributes;
    if (drawn) pass.hooks.push(() => drawn(this.node));
  }

  detach() {
    this.#attributes = {};
    for (const child of this.#children.values()) if (child instanceof DrawnElement) child.detach();
    if (typeof this.#cleanUp === "function") this.#cleanUp();
  }

  /** @param {Event} event */
  handleEvent(event) {
    latest = event;
    this.#redraw();
    const result = this.#attributes[`on${event.type}`]?.(event);
    if (result instanceof Promise) result.finally(this.#redraw);
  }

  /**
   * @param {string} name
   * @param {any} value
   * @param {any} was
   */
  #set(name, value, was) {
    if (value === was || NOT_ATTRIBUTES.has(name)) return;
    const { node } = this;
    if (name.startsWith("on")) {
      if (!value) node.removeEventListener(name.slice(2), this);
      else if (!was) node.addEventListener(name.slice(2), this);
    } else if (name === "style") {
      // The Content-Security-Policy forbids the attribute, but not the object.
      for (const property in { ...was, ...value }) {
        const setting = value?.[property];
        if (setting !== was?.[property]) node.style.setProperty(property, setting ?? null);
      }
    } else if (value == null) {
      node.removeAttribute(name);
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      node.toggleAttribute(name, value);
    } else {
      node.setAttribute(name, value);
    }
  }

  /** @param {string | false | Record<string, unknown> | null | undefined} given */
  #setClasses(given) {
    const isMap = given && typeof given === "object";
    const more = isMap ? Object.keys(given).filter((name) => given[name]) : given ? [given] : [];
    const className = [...this.#classes, ...more].join(" ");
    if (className !== this.#className) this.node.setAttribute("class", className);
    this.#className = className;
  }

  /**
   * A control shows the state, except while somebody is in the middle of changing it.
   * @param {"value" | "checked"} property
   * @param {unknown} value
   * @param {unknown} was
   */
  #setControl(property, value, was) {
    const node = /** @type {any} */ (this.node);
    if (value == null || (value === node[property] && was != null)) return;
    const hearing = latest?.eventPhase && latest.target === node ? latest.type : undefined;
    const isBox = property === "value" && node.localName !== "select";
    const busy = hearing ? hearing !== "change" : isBox && node === document.activeElement;
    if (value !== was || !busy) node[property] = value;
  }
}
