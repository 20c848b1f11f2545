// Putting the renderer's tiles and figures in place.

import { html, svg } from "./dom.js";

/** @typedef {import("./store.js").Scene} Scene */

/** The width of a tile in the board's units. */
export const UNIT = 100;

/** @param {{x: number, y: number}} cell */
export function shift({ x, y }) {
  return `translate(${x * UNIT} ${y * UNIT})`;
}

/** @type {Map<string, HTMLImageElement>} */
const images = new Map();

/**
 * The address of a drawing. As an image it is one element however rich it is, and the browser
 * reads it only once for as long as it is held here.
 * @param {string} drawing
 */
function address(drawing) {
  let image = images.get(drawing);
  if (!image) {
    image = html("img", { src: `data:image/svg+xml,${encodeURIComponent(drawing)}` });
    images.set(drawing, image);
  }
  return image.getAttribute("src");
}

/** The figures, which look the same in every game. @type {Art["figures"]} */
const figures = {};

/** @param {Art} art */
export function learnFigures(art) {
  Object.assign(figures, art.figures);
}

/**
 * @param {Art} art
 * @param {Laid} laid
 */
export function tileSprite(art, laid) {
  const href = address(art.tiles[laid.tile].pictures[laid.r]);
  return svg("image", { href, x: laid.x * UNIT, y: laid.y * UNIT, width: UNIT, height: UNIT });
}

/**
 * @param {number} player
 * @param {string} pose
 * @param {{x: number, y: number}} point
 */
export function figureSprite(player, pose, { x, y }) {
  const href = address(figures[`${player}-${pose}`]);
  return svg("image", { href, x: x - 25, y: y - 25, width: 50, height: 50 });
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
 * @param {Art} art
 * @param {number} tile
 */
export function tilePicture(art, tile, r = 0) {
  const laid = { tile, x: 0, y: 0, r };
  return picture("tile", extent([laid], 0), [tileSprite(art, laid)]);
}

/** @param {number} player */
export function figurePicture(player, pose = "follower") {
  const reach = pose === "big" ? 22 : 18;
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
