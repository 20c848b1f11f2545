// The keyboard.

import { nextGroup, nextTile, offer, pointTo } from "./choice.js";
import { t } from "./language.js";
import { confirmPreview, cycle, play, rotate, showHint, steer } from "./turn.js";

/** @typedef {import("./store.js").Store} Store */

export const keyHelp = () => [
  [t("arrows-n"), t("key-choose")],
  ["R", t("key-rotate")],
  ["Enter", t("key-place")],
  ["1–9, 0", t("key-spot")],
  ["K", t("key-kind")],
  ["U, Y", t("key-undo")],
  ["H", t("hint")],
  ["I", t("key-inspect")],
  ["D", t("key-cells")],
  ["[ ]", t("key-turns")],
  ["+ − F", t("key-zoom")],
  [t("shift-arrows"), t("key-pan")],
];

/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};
const PAN_PIXELS = 80;

/** @type {Record<string, string | undefined>} */
const SIGNS = { BracketLeft: "[", BracketRight: "]", Minus: "-", Equal: "=", Slash: "?" };

/**
 * The key's character, or on a layout of another script the one that is there on a US keyboard.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  if (/^[ -~]+$/.test(key)) return key.toLowerCase();
  return (/^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1] ?? SIGNS[code] ?? key).toLowerCase();
}

/**
 * Points at the next feature, those with figures on them first.
 * @param {Store} store
 * @param {1 | -1} step
 */
function inspect(store, step) {
  const features =
    store.scene?.frame.features.toSorted((a, b) => b.owners.length - a.owners.length) ?? [];
  const index = features.findIndex((feature) => feature === store.pointed);
  store.set({ pointed: features.at((index + step) % features.length) ?? null });
}

/**
 * Places the previewed tile, or plays the amount on offer or the choice that is hinted at.
 * @param {Store} store
 */
function confirm(store) {
  const { choices = [], hint } = store.playable ?? {};
  const { amounts, choices: offered } = offer(store);
  const choice = amounts.length
    ? offered[0]
    : choices.find(({ action }) => action === hint?.choice);
  return choice && !store.preview ? play(store, choice.action) : confirmPreview(store);
}

/**
 * @param {Store} store
 * @param {{port: HTMLElement, camera: import("./camera.js").Camera}} board
 * @param {() => void} showRules
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | false | undefined}
 */
export function actionFor(store, { port, camera }, showRules, event) {
  const [key, step] = [keyOf(event), /** @type {1 | -1} */ (event.shiftKey ? -1 : 1)];
  const game = store.view?.game;
  const undo = () => game?.canUndo && store.change({ op: "undo" });
  const redo = () => game?.canRedo && store.change({ op: "redo" });
  // AltGr, which some layouts need for brackets, arrives as Ctrl and Alt together.
  if ((event.ctrlKey || event.metaKey) && !event.altKey)
    return { z: event.shiftKey ? redo : undo, y: redo }[key];
  if (event.altKey && /^[a-z0-9]/.test(key)) return false;

  const choosing = store.playable?.step === "choose";
  const onBoard = (/** @type {() => unknown} */ action) => () => (
    port.focus({ preventScroll: true }),
    action()
  );
  // Arrows and Enter belong to a focused control that has its own use for them.
  const target = /** @type {Element} */ (event.target);
  const arrow = ARROWS[key];
  if (arrow) {
    const [dx, dy] = arrow;
    if (target.closest("input, .panels")) return false;
    if (event.shiftKey) return () => camera.pan(-dx * PAN_PIXELS, -dy * PAN_PIXELS, true);
    // An arrow that comes early, while the computer thinks, must not hold the game up.
    const browsing = store.past || game?.outcome || store.transport.kind === "replay";
    if (browsing) return dx !== 0 && (() => store.look(store.turn + dx));
    if (choosing) return onBoard(() => event.repeat || pointTo(store, dx, dy));
    return onBoard(() => steer(store, dx, dy));
  }
  if (key === "enter" || key === " ")
    return !target.closest("button") && !event.repeat && (() => confirm(store));
  if (/^\d$/.test(key) && !event.repeat) {
    const { choices, decline, amounts } = offer(store);
    if (key !== "0" && amounts.length) return () => store.set({ amount: Number(key) });
    const choice = key === "0" ? decline : choices[Number(key) - 1];
    return choice && (() => play(store, choice.action));
  }
  return {
    n: onBoard(() => (choosing ? nextTile : cycle)(store, step)),
    k: () => nextGroup(store, step),
    d: () => store.transport.kind !== "replay" && game?.aids && store.showCells(!store.cells),
    r: () => rotate(store, step),
    u: undo,
    y: redo,
    h: onBoard(() => showHint(store)),
    i: () => inspect(store, step),
    f: () => camera.fit(),
    "+": () => camera.zoom(1.4),
    "=": () => camera.zoom(1.4),
    "-": () => camera.zoom(1 / 1.4),
    "[": () => store.look(store.turn - 1),
    "]": () => store.look(store.turn + 1),
    "?": showRules,
    escape: () => store.set({ preview: null, pointed: null, light: null }),
  }[key];
}
