// Any decision that is a list of choices: first their kind, then perhaps a tile, then one of them.

import { UNIT, pointOf } from "./sprites.js";
import { ahead, play, sameCell } from "./turn.js";

/** @typedef {import("./store.js").Store} Store */

/** The choices on offer have the keys 1 to 9. If there are more, a tile is picked first. */
const MOST_AT_ONCE = 9;

/**
 * What is offered at the moment.
 * @param {Store} store
 */
export function offer(store) {
  const { choices: all = [], groups = [], hint = null } = store.playable ?? {};
  const hinted = all.find(({ action }) => action === hint?.choice);
  /** @type {Group | undefined} */
  const group = groups.find(({ id }) => id === (store.group ?? hinted?.group)) ?? groups[0];
  const ofKind = all.filter((one) => one.group === group?.id);
  const spread = ofKind
    .flatMap(({ cell }) => cell ?? [])
    .filter((cell, index, cells) => cells.findIndex((one) => sameCell(one, cell)) === index)
    .sort((a, b) => a.y - b.y || a.x - b.x);
  /** The tiles to pick from, if that is needed. */
  const cells = ofKind.length > MOST_AT_ONCE && spread.length > 1 ? spread : [];
  const wanted = store.cell ?? (hinted?.group === group?.id ? hinted?.cell : null) ?? null;
  const cell = cells.find((one) => sameCell(one, wanted)) ?? null;
  const choices = ofKind.filter((one) => !cells.length || !one.cell || sameCell(one.cell, cell));
  const decline = all.find((one) => !one.group);
  /** Choices that differ only in an amount, of which one is on offer. */
  const amounts = choices.filter(({ amount }) => amount !== null);
  const asked =
    amounts.find(({ amount }) => amount === (store.amount ?? hinted?.amount)) ?? amounts[0];
  return { groups, group, cells, cell, amounts, choices: asked ? [asked] : choices, decline };
}

/**
 * Whether a choice has a mark on the board. One with a picture of its own is about no place.
 * @param {ChoiceView} choice
 */
export function isMarked({ cell, picture }) {
  return cell !== null && picture === null;
}

/**
 * The cell in which a choice is marked, if it is.
 * @param {ChoiceView} choice
 */
export function cellOf(choice) {
  const point = isMarked(choice) && pointOf(choice);
  return point ? [{ x: Math.floor(point.x / UNIT), y: Math.floor(point.y / UNIT) }] : [];
}

/**
 * Offers a higher or a lower amount, as far as there is one.
 * @param {Store} store
 * @param {number} step
 */
export function stepAmount(store, step) {
  const { amounts, choices } = offer(store);
  const index = Math.max(0, Math.min(amounts.indexOf(choices[0]) + step, amounts.length - 1));
  store.set({ amount: amounts[index].amount });
}

/**
 * Offers the next kind of choice.
 * @param {Store} store
 * @param {1 | -1} step
 */
export function nextGroup(store, step) {
  const { groups, group } = offer(store);
  const next = group && groups.at((groups.indexOf(group) + step) % groups.length);
  if (next) store.set({ group: next.id, cell: null, light: null });
}

/**
 * Offers the choices on the next tile in reading order.
 * @param {Store} store
 * @param {1 | -1} step
 */
export function nextTile(store, step) {
  const { cells, cell } = offer(store);
  const index = cell ? cells.indexOf(cell) : Math.min(0, -step);
  if (cells.length) store.set({ cell: cells.at((index + step) % cells.length), light: null });
}

/**
 * Plays the choice that has this arrow key, or else moves on to the nearest tile that way.
 * @param {Store} store
 * @param {number} dx
 * @param {number} dy
 */
export function pointTo(store, dx, dy) {
  const { choices, cells, cell, amounts } = offer(store);
  if (amounts.length) return stepAmount(store, dx - 5 * dy);
  const choice = choices.find(({ arrow }) => arrow?.[0] === dx && arrow[1] === dy);
  const from = cell ?? store.playable?.tiles.at(-1);
  if (choice) play(store, choice.action);
  else if (from && cells.length)
    store.set({ cell: ahead(cells, from, dx, dy) ?? cell ?? cells[0] });
}

/**
 * Whether the hint is this choice.
 * @param {Store} store
 * @param {ChoiceView} choice
 */
export function isHinted(store, { action }) {
  return action === store.playable?.hint?.choice;
}
