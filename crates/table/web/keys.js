// The keyboard.

import { confirmPreview, cycle, offer, play, rotate, showHint, steer } from "./turn.js";

/** @typedef {import("./store.js").Store} Store */

export const KEY_HELP = [
  ["Arrows, N", "Choose a cell"],
  ["R", "Rotate the tile"],
  ["Enter", "Place it"],
  ["1–9, 0", "Follower on that spot, or none"],
  ["U, Y", "Undo, redo"],
  ["H", "Hint"],
  ["I", "Inspect the next feature"],
  ["[ ]", "Previous turn, next turn"],
  ["+ − F", "Zoom in, zoom out, fit"],
  ["Shift+arrows", "Move the board"],
];

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
const PAN_PIXELS = 80;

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
 * @param {Store} store
 * @param {{port: HTMLElement, camera: import("./camera.js").Camera}} board
 * @param {() => void} showRules
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | false | undefined}
 */
export function actionFor(store, { port, camera }, showRules, event) {
  const [key, step] = [event.key.toLowerCase(), /** @type {1 | -1} */ (event.shiftKey ? -1 : 1)];
  const game = store.view?.game;
  const undo = () => game?.canUndo && store.change({ op: "undo" });
  const redo = () => game?.canRedo && store.change({ op: "redo" });
  // AltGr, which some layouts need for brackets, arrives as Ctrl and Alt together.
  if ((event.ctrlKey || event.metaKey) && !event.altKey)
    return { z: event.shiftKey ? redo : undo, y: redo }[key];
  if (event.altKey && /^[a-z0-9]/.test(key)) return false;

  // Arrows and Enter belong to a focused control that has its own use for them.
  const target = /** @type {Element} */ (event.target);
  const arrow = ARROWS[key];
  if (arrow) {
    const [dx, dy] = arrow;
    if (target.closest("input, .panels")) return false;
    if (event.shiftKey) return () => camera.pan(-dx * PAN_PIXELS, -dy * PAN_PIXELS, true);
    if (store.playable?.phase !== "place")
      return dx !== 0 && !store.playable && (() => store.look(store.turn + dx));
    return () => (port.focus({ preventScroll: true }), steer(store, dx, dy));
  }
  if (key === "enter" || key === " ")
    return !target.closest("button") && !event.repeat && (() => confirmPreview(store));
  if (/^\d$/.test(key) && store.playable?.phase === "claim") {
    const action = key === "0" ? "pass" : offer(store).choices[Number(key) - 1]?.action;
    return Boolean(action) && (() => play(store, action));
  }
  return {
    n: () => (port.focus({ preventScroll: true }), cycle(store, step)),
    r: () => rotate(store, step),
    u: undo,
    y: redo,
    h: () => showHint(store),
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
