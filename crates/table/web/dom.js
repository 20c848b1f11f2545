// Building elements. Text only ever becomes text nodes, so a name cannot turn into markup.

import { number } from "./language.js";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function listens for the event of that name.
 * @param {(Child | Child[])[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) {
    if (child instanceof Node) element.append(child);
    else if (typeof child === "number") element.append(number(child));
    else if (child !== false && child != null) element.append(child);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * The focused element, also inside a notebook's shadow tree.
 * @param {Node} near
 */
export function focused(near) {
  return /** @type {Document | ShadowRoot} */ (near.getRootNode()).activeElement ?? null;
}

/** @type {WeakMap<Element, unknown[]>} */
const drawnFrom = new WeakMap();

/**
 * Whether any of an element's inputs differs from the last time that this was asked.
 * @param {Element} element
 * @param {unknown[]} inputs
 */
export function changed(element, inputs) {
  const same = drawnFrom.get(element)?.every((input, index) => input === inputs[index]);
  drawnFrom.set(element, inputs);
  return !same;
}

/**
 * Rebuilds an element's children if any of their inputs has changed. The focus goes to the new
 * element with the same `data-id`, or else to the board.
 * @param {Element} element
 * @param {unknown[]} inputs
 * @param {() => (Child | Child[])[]} build
 */
export function redraw(element, inputs, build) {
  if (!changed(element, inputs)) return;
  const active = focused(element);
  const hadFocus = element.contains(active);
  element.replaceChildren(...fill(document.createElement("div"), {}, build()).childNodes);
  if (!hadFocus) return;
  const id = active?.getAttribute("data-id");
  const heir = id && element.querySelector(`[data-id="${CSS.escape(id)}"]:not(:disabled)`);
  const target = heir || element.closest(".table")?.querySelector(".board");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/**
 * A click handler that ignores the second half of a double click, which would otherwise land on
 * whatever the first half brought up.
 * @param {() => unknown} action
 */
export function single(action) {
  return (/** @type {MouseEvent} */ event) => event.detail > 1 || action();
}

/**
 * The end of a switch that names every case. The type check fails when a case is missing.
 * @param {never} value
 * @returns {never}
 */
export function unknown(value) {
  throw new TypeError(`the page does not know ${JSON.stringify(value)}`);
}
