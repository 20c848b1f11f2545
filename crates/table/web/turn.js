// The steps of a turn. Only what the session lists as legal is ever offered.

/** @typedef {import("./store.js").Store} Store */

/**
 * @param {Square} a
 * @param {Square | null} b
 */
export function sameCell(a, b) {
  return a.x === b?.x && a.y === b?.y;
}

/**
 * The first legal placement on each cell, or the first that needs no bridge.
 * @param {GameView} game
 */
export function slots({ placements }) {
  const firsts = placements.filter((one, index) => !sameCell(one, placements[index - 1] ?? null));
  return firsts.map(
    (first) => placements.find((one) => sameCell(one, first) && !one.needs) ?? first,
  );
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
 * The nearest of some cells in a direction.
 * @template {Square} C
 * @param {C[]} cells
 * @param {Square} from
 * @param {number} dx
 * @param {number} dy
 * @returns {C | undefined}
 */
export function ahead(cells, from, dx, dy) {
  const far = (/** @type {C} */ { x, y }) => (x - from.x) * dx + (y - from.y) * dy;
  const aside = (/** @type {C} */ { x, y }) => Math.abs((x - from.x) * dy + (y - from.y) * dx);
  const cost = (/** @type {C} */ cell) => far(cell) + 2 * aside(cell);
  return cells.filter((cell) => far(cell) > 0).sort((a, b) => cost(a) - cost(b))[0];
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
  const preview = ahead(slots(game), store.preview ?? game.tiles[game.tiles.length - 1], dx, dy);
  if (preview) store.set({ preview });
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
  if (!game?.aids || game.chance) return;
  const { hint } = game;
  if (!hint) return void store.change({ op: "hint" });
  const preview = game.placements.find((one) => sameCell(one, hint) && one.r === hint.r);
  store.set({ preview: preview ?? null, group: null, cell: null });
}
