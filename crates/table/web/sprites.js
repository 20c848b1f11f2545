// Putting the renderer's tiles and figures in place.

import { html, svg } from "./dom.js";
import { listed, say } from "./language.js";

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

/** @param {string} name */
export function hasDrawing(name) {
  return name in figures;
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
 * One of the drawings, centred on a point.
 * @param {string} name
 * @param {{x: number, y: number}} point
 */
function sprite(name, { x, y }) {
  const { svg: drawing, size } = figures[name];
  const square = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return svg("image", { href: address(drawing), ...square, "data-figure": name });
}

/** @param {{player: number, pose: string, x: number, y: number}} piece */
export function pieceSprite(piece) {
  return sprite(`${piece.player}-${piece.pose}`, piece);
}

/** @param {Sprite} thing */
export function looseSprite(thing) {
  return sprite(thing.name, thing);
}

/** @param {Square} cell */
export function middleOf({ x, y }) {
  return { x: (x + 0.5) * UNIT, y: (y + 0.5) * UNIT };
}

/**
 * Where a choice points: at its spot, or at the middle of its cell.
 * @param {ChoiceView} choice
 */
export function pointOf({ point, cell }) {
  return point ? { x: point[0], y: point[1] } : cell && middleOf(cell);
}

/**
 * The outline of a segment on the table.
 * @param {Scene} scene
 * @param {SegmentRef} part
 */
export function partSprite({ art, game }, [tile, segment]) {
  const laid = game.tiles[tile];
  const { d } = art.tiles[laid.tile].shapes[laid.r][segment] ?? art.bridges[laid.bridge ?? 0];
  return svg("path", { d, transform: shift(laid), "data-part": `${tile},${segment}` });
}

/**
 * The rectangle around some tiles, with a margin in tiles.
 * @param {Square[]} tiles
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
  const laid = { tile, x: 0, y: 0, r, bridge: null };
  return picture("tile", extent([laid], 0), [tileSprite(art, laid)]);
}

/** @param {string} name */
export function drawingPicture(name) {
  const { reach } = figures[name];
  const box = { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach };
  return picture(`figure ${name.replace(/^\d+-/, "")}`, box, [sprite(name, { x: 0, y: 0 })]);
}

/** @param {number} player */
export function figurePicture(player, pose = "follower") {
  return drawingPicture(`${player}-${pose}`);
}

/**
 * The names of some players, each after a follower of their colour.
 * @param {GameView} game
 * @param {number[]} players
 */
export function names(game, players) {
  const name = (/** @type {number} */ player) =>
    html(
      "span",
      { class: "name" },
      figurePicture(player),
      html("bdi", {}, game.seats[player].name),
    );
  return listed(players.map(name));
}

/**
 * "Ann, place your tile".
 * @param {Scene} scene
 * @param {string} request
 */
export function turnOf({ game, frame }, request) {
  return say("addressed", { name: names(game, [frame.toAct ?? 0]), request });
}

/**
 * A sentence of the session's, with the players' names put in.
 * @param {GameView} game
 * @param {Phrase} words
 */
export function phrase(game, words) {
  return words.flatMap((word) => (typeof word === "number" ? names(game, [word]) : [word]));
}
