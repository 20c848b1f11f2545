// Putting the renderer's tiles and figures in place.

import { html, svg } from "./dom.js";

/** @typedef {import("./store.js").Scene} Scene */

/** The width of a tile in the board's units. */
export const UNIT = 100;

/** @param {{x: number, y: number}} cell */
export function shift({ x, y }) {
  return `translate(${x * UNIT} ${y * UNIT})`;
}

/** @param {Laid} laid */
export function tileSprite(laid) {
  return svg("use", { href: `#tile-${laid.tile}-${laid.r}`, transform: shift(laid) });
}

/**
 * @param {number} player
 * @param {string} pose
 * @param {{x: number, y: number}} point
 */
export function figureSprite(player, pose, { x, y }) {
  return svg("use", { href: `#figure-${player}-${pose}`, x, y });
}

/**
 * Where a figure stands on a segment of a tile.
 * @param {Art} art
 * @param {Laid} laid
 * @param {number} segment
 */
export function anchor(art, laid, segment) {
  const { x, y } = art.tiles[laid.tile].shapes[laid.r][segment];
  return { x: laid.x * UNIT + x, y: laid.y * UNIT + y };
}

/**
 * @param {Scene} scene
 * @param {Piece} piece
 */
export function pieceSprite({ art, game }, { player, pose, part: [tile, segment] }) {
  return figureSprite(player, pose, anchor(art, game.tiles[tile], segment));
}

/**
 * The outline of a segment on the table.
 * @param {Scene} scene
 * @param {Part} part
 */
export function partSprite({ art, game }, [tile, segment]) {
  const laid = game.tiles[tile];
  const { d } = art.tiles[laid.tile].shapes[laid.r][segment];
  return svg("path", { d, transform: shift(laid), "data-part": `${tile},${segment}` });
}

/**
 * The rectangle around some tiles, with a margin in tiles.
 * @param {Laid[]} tiles
 * @param {number} margin
 */
export function extent(tiles, margin) {
  const [xs, ys] = [tiles.map(({ x }) => x), tiles.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  const [right, bottom] = [Math.max(...xs) + 1 + margin, Math.max(...ys) + 1 + margin];
  const [width, height] = [(right - left) * UNIT, (bottom - top) * UNIT];
  return { x: left * UNIT, y: top * UNIT, width, height };
}

/**
 * A small picture of a rectangle of the board.
 * @param {string} kind
 * @param {ReturnType<typeof extent>} box
 * @param {import("./dom.js").Child[]} children
 */
export function picture(kind, { x, y, width, height }, children) {
  const viewBox = `${x} ${y} ${width} ${height}`;
  return svg("svg", { class: kind, viewBox, "aria-hidden": "true" }, children);
}

/**
 * @param {number} tile
 * @param {number} r
 */
export function tilePicture(tile, r = 0) {
  const laid = { tile, x: 0, y: 0, r };
  return picture("tile", extent([laid], 0), [tileSprite(laid)]);
}

/**
 * @param {number} player
 * @param {string} pose
 */
export function figurePicture(player, pose = "follower") {
  const reach = pose === "big" ? 20 : 17;
  const box = { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach };
  return picture(`figure ${pose}`, box, [figureSprite(player, pose, { x: 0, y: 0 })]);
}

/**
 * The names of some players, each after a follower of their colour.
 * @param {Game} game
 * @param {number[]} players
 */
export function names(game, players) {
  return players.flatMap((player, index) => [
    index > 0 && (index === players.length - 1 ? " and " : ", "),
    html("bdi", { class: "name" }, figurePicture(player), game.seats[player].name),
  ]);
}
