// The page's language, and its messages. Those of the session arrive in words.

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {Record<string, Child | Child[]>} Values */

const SETTING = "carcassonne-language";

const changes = new EventTarget();
let current = preferred();

/** The language that was chosen by hand, or else the first of the browser's that is spoken here. */
function preferred() {
  const wishes = [...navigator.languages];
  try {
    wishes.unshift(localStorage.getItem(SETTING) ?? "");
  } catch {
    // Storage is switched off, so a choice lasts only as long as the page.
  }
  const codes = wishes.map((wish) => wish.toLowerCase().split("-")[0]);
  return codes.flatMap((code) => CATALOGUES.filter((one) => one.code === code))[0] ?? CATALOGUES[0];
}

export function languages() {
  return CATALOGUES;
}

export function language() {
  return current;
}

/** @param {string} code */
export function setLanguage(code) {
  current = CATALOGUES.find((one) => one.code === code) ?? current;
  try {
    localStorage.setItem(SETTING, code);
  } catch {
    // As above.
  }
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {AbortSignal} signal
 * @param {() => unknown} listener
 */
export function onLanguage(signal, listener) {
  changes.addEventListener("change", listener, { signal });
}

/** They are slow to make. @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/**
 * A number in the language's digits.
 * @param {number} value
 * @param {"decimal" | "percent"} style
 */
export function number(value, decimals = 0, style = "decimal") {
  const key = `${current.code} ${decimals} ${style}`;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(current.code, { style, useGrouping: false, ...digits });
  formats.set(key, format);
  return format.format(value);
}

/** @param {number} share From 0 to 1. */
export function percent(share) {
  return number(share, 0, "percent");
}

/**
 * @param {Pattern} pattern
 * @param {Values} values
 * @returns {Child[]}
 */
function resolve(pattern, values) {
  return pattern.flatMap((part) => {
    if (typeof part === "string") return [part];
    const [value, { variants }] = [values[part.name], part];
    if (!(part.name in values)) throw new TypeError(`a message was not given its ${part.name}`);
    if (!variants) return typeof value === "number" ? [number(value)] : [value].flat();
    const plural = typeof value === "number" && new Intl.PluralRules(current.code).select(value);
    return resolve(variants[String(value)] ?? variants[plural || "*"] ?? variants["*"], values);
  });
}

/**
 * A message with elements among its values.
 * @param {string} id A literal, by which the tests find it.
 * @param {Values} values
 */
export function say(id, values) {
  return resolve(current.messages[id], values);
}

/**
 * A message as text.
 * @param {string} id A literal, as above.
 * @param {Record<string, string | number | undefined>} values
 */
export function t(id, values = {}) {
  return say(id, values).join("");
}

/**
 * Sets a name apart, so that its direction cannot reorder the sentence around it.
 * @param {string} name
 */
export function apart(name) {
  return `\u2068${name}\u2069`;
}

/** @param {Square} cell */
export function cellName({ x, y }) {
  return t("cell", { x, y });
}

/**
 * "Ann, Bob and Cat".
 * @param {Node[]} items
 */
export function listed(items) {
  if (items.length < 2) return items;
  const parts = new Intl.ListFormat(current.code).formatToParts(items.map((_, n) => String(n)));
  return parts.map(({ type, value }) => (type === "element" ? items[Number(value)] : value));
}
