// The steps of a turn. Only what the session lists as legal is ever offered.

/** @typedef {import("./store.js").Store} Store */
/** @typedef {{x: number, y: number}} Cell */

/**
 * @param {Cell} a
 * @param {Cell | null} b
 */
export function sameCell(a, b) {
  return a.x === b?.x && a.y === b?.y;
}

/**
 * The first legal placement on each cell.
 * @param {Game} game
 */
export function slots({ placements }) {
  return placements.filter((one, index) => !sameCell(one, placements[index - 1] ?? null));
}

/**
 * The legal placements on the previewed cell.
 * @param {Store} store
 */
export function rotations(store) {
  return store.playable?.placements.filter((one) => sameCell(one, store.preview)) ?? [];
}

/**
 * Turns the previewed tile to its next legal rotation.
 * @param {Store} store
 * @param {1 | -1} step
 */
export function rotate(store, step = 1) {
  const legal = rotations(store);
  const index = legal.findIndex(({ r }) => r === store.preview?.r);
  if (index >= 0) store.set({ preview: legal.at((index + step) % legal.length) });
}

/**
 * Previews the tile on the next legal cell in reading order.
 * @param {Store} store
 * @param {1 | -1} step
 */
export function cycle(store, step) {
  const cells = store.playable ? slots(store.playable) : [];
  const index = cells.findIndex((cell) => sameCell(cell, store.preview));
  if (cells.length) store.set({ preview: cells.at((index + step) % cells.length) });
}

/**
 * Previews the tile on the nearest legal cell in a direction.
 * @param {Store} store
 * @param {number} dx
 * @param {number} dy
 */
export function steer(store, dx, dy) {
  const game = store.playable;
  if (!game) return;
  const from = store.preview ?? game.tiles[game.tiles.length - 1];
  const ahead = (/** @type {Cell} */ { x, y }) => (x - from.x) * dx + (y - from.y) * dy;
  const aside = (/** @type {Cell} */ { x, y }) => Math.abs((x - from.x) * dy + (y - from.y) * dx);
  const cells = slots(game).filter((cell) => ahead(cell) > 0);
  cells.sort((a, b) => ahead(a) + 2 * aside(a) - ahead(b) - 2 * aside(b));
  if (cells.length) store.set({ preview: cells[0] });
  else if (!store.preview) cycle(store, 1);
}

/**
 * @param {Store} store
 * @param {string} action
 */
export function play(store, action) {
  return store.change({ op: "play", action });
}

/** @param {Store} store */
export function confirmPreview(store) {
  if (store.playable && store.preview) play(store, store.preview.action);
}

/**
 * The kinds of figure that can go on the new tile, the one that is chosen, and its choices with
 * those that need no figure from the hand.
 * @param {Store} store
 */
export function offer(store) {
  const { choices = [], hint = null } = store.playable ?? {};
  const figures = [...new Set(choices.flatMap(({ figure }) => figure ?? []))];
  const hinted = choices.find(({ action }) => action === hint?.choice)?.figure;
  const figure = store.figure ?? hinted ?? figures[0];
  const shown = choices.filter((one) => one.piece && (one.figure ?? figure) === figure);
  return { figures, figure, choices: shown };
}

/**
 * Previews each new hint.
 * @param {Store} store
 */
export function followHints(store) {
  let followed = false;
  store.subscribe(() => {
    const hint = store.view?.game?.hint;
    const fresh = hint && !followed;
    followed = Boolean(hint);
    if (fresh) showHint(store);
  });
}

/**
 * Previews the hint, or asks for one.
 * @param {Store} store
 */
export function showHint(store) {
  const game = store.playable;
  if (!game || game.phase === "draw") return;
  const { hint } = game;
  if (!hint) return void store.change({ op: "hint" });
  const preview = game.placements.find((one) => sameCell(one, hint) && one.r === hint.r);
  store.set({ preview: preview ?? null, figure: null });
}
