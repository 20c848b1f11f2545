// What is drawn over the tiles: legal cells, the preview, the dragon's path and lit features.

import { ICONS } from "./buttons.js";
import { single, svg } from "./dom.js";
import { t } from "./language.js";
import {
  UNIT,
  extent,
  looseSprite,
  middleOf,
  partSprite,
  pieceSprite,
  shift,
  tileSprite,
} from "./sprites.js";
import { confirmPreview, rotate, rotations, sameCell, slots } from "./turn.js";

/** @typedef {import("./store.js").Store} Store */
/** @typedef {import("./store.js").Scene} Scene */

let masks = 0;

/**
 * A frame around a cell.
 * @param {{x: number, y: number}} cell
 * @param {string} kind
 * @param {string} [colour]
 */
export function outline(cell, kind, colour, inset = 0) {
  const size = UNIT - 2 * inset;
  const shape = { x: inset, y: inset, width: size, height: size, rx: 3 + inset };
  return svg("rect", { class: kind, transform: shift(cell), stroke: colour, ...shape });
}

/**
 * A veil over the tiles that leaves a feature bright, and a farm's cities tinted.
 * @param {Scene} scene
 * @param {import("./store.js").Light} light
 */
export function lightMarks(scene, { parts, cities }) {
  const tiles = scene.game.tiles.slice(0, scene.frame.laid);
  /** @param {SegmentRef[]} some */
  const shapes = (some) =>
    some.filter(([tile]) => tile < tiles.length).map((part) => partSprite(scene, part));
  if (!shapes(parts).length) return [];
  const id = `light-${masks++}`;
  const cover = svg("rect", { ...extent(tiles, 0), fill: "#fff" });
  const holes = svg("g", { stroke: "#000" }, shapes(parts), shapes(cities));
  const d = tiles.map(({ x, y }) => `M${x * UNIT} ${y * UNIT}h${UNIT}v${UNIT}h${-UNIT}z`).join("");
  return [
    svg("mask", { id }, cover, holes),
    svg("path", { class: "veil", d, mask: `url(#${id})` }),
    svg("g", { class: "lit" }, shapes(parts)),
    svg("g", { class: "fed" }, shapes(cities)),
  ];
}

/**
 * The cells where the tile in hand fits. Pointing at one shows the tile there.
 * @param {Store} store
 * @param {Scene} scene
 */
export function slotMarks(store, { art }) {
  return (store.playable ? slots(store.playable) : []).map((preview) => {
    const attributes = {
      class: preview.needs ? "slot bridged" : "slot",
      "data-cell": `${preview.x},${preview.y}`,
    };
    const click = () => store.set({ preview, pointed: null, light: null });
    const slot = svg("g", { ...attributes, click }, outline(preview, "hole", undefined, 5));
    slot.addEventListener("mouseenter", () => slot.prepend(tileSprite(art, preview)), {
      once: true,
    });
    return slot;
  });
}

/**
 * A round button on the board, which keeps its size at any zoom.
 * @param {"rotate" | "confirm"} name
 * @param {number[]} offset In pixels.
 * @param {(event: MouseEvent) => unknown} click
 */
function handle(name, [x, y], click) {
  const glyph = svg("path", { d: ICONS[name], transform: "translate(-12 -12)" });
  const style = `transform: scale(var(--pixel)) translate(${x}px, ${y}px)`;
  return svg("g", { class: `handle ${name}`, style, click }, svg("circle", { r: 17 }), glyph);
}

/**
 * The side of the preview on which its buttons are least in the way of the other legal cells.
 * @param {GameView} game
 * @param {PlacementView} preview
 */
function clearSide(game, { x, y }) {
  const [cells, view] = [slots(game), extent(game.tiles, 1)];
  /** @param {number[]} side */
  const cost = ([dx, dy]) => {
    const [left, top] = [(x + dx) * UNIT - view.x, (y + dy) * UNIT - view.y];
    if (left < 0 || top < 0 || left >= view.width || top >= view.height) return 9;
    const next = { x: x + dx, y: y + dy };
    const hides = game.tiles.some((laid) => sameCell(laid, next)) ? 1 : 0;
    return cells.some((cell) => sameCell(cell, next)) ? 5 : hides;
  };
  return [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
  ].sort((a, b) => cost(a) - cost(b))[0];
}

/**
 * The tile where it would go. Clicking it turns it.
 * @param {Store} store
 * @param {Scene} scene
 */
export function previewMarks(store, { art }) {
  const { preview, playable } = store;
  if (!preview || !playable) return [];
  const { hint } = playable;
  const hinted = hint && sameCell(hint, preview) && hint.r === preview.r;
  const [dx, dy] = clearSide(playable, preview);
  const edge = shift({ x: preview.x + (1 + dx) / 2, y: preview.y + (1 + dy) / 2 });
  const offset = (/** @type {number} */ along) => [
    21 * dx + along * dy * dy,
    21 * dy + along * dx * dx,
  ];
  const turns = rotations(store).length > 1;
  return [
    svg(
      "g",
      { class: "preview", click: () => rotate(store) },
      tileSprite(art, preview),
      preview.needs && looseSprite(preview.needs),
      outline(preview, "chosen"),
      hinted && hint.figure && pieceSprite(hint.figure),
    ),
    svg(
      "g",
      { transform: edge },
      turns && handle("rotate", offset(-19), () => rotate(store)),
      handle(
        "confirm",
        offset(turns ? 19 : 0),
        single(() => confirmPreview(store)),
      ),
    ),
  ];
}

/**
 * The dragon's walk under way, or more faintly the one that it took in this turn.
 * @param {Scene} scene
 */
export function pathMarks({ game, frame }) {
  const taken = game.log.find(({ turn, path }) => turn === frame.turn && path.length)?.path;
  const points = (frame.path.length ? frame.path : (taken ?? [])).map(middleOf);
  if (points.length < 2) return null;
  return svg(
    "g",
    { class: frame.path.length ? "trail" : "trail old" },
    ["edge", "core"].map((kind) =>
      svg("polyline", {
        class: `trail-${kind}`,
        points: points.map(({ x, y }) => `${x},${y}`).join(" "),
      }),
    ),
    points.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 10 })),
  );
}

/**
 * The better move that the review found for the turn on show.
 * @param {Art} art
 * @param {Verdict} verdict
 */
export function verdictMarks(art, { best, cost }) {
  if (cost <= 0) return null;
  return svg(
    "g",
    { class: "ghost better" },
    tileSprite(art, best),
    outline(best, "edge"),
    best.figure && pieceSprite(best.figure),
    svg("text", { x: (best.x + 0.5) * UNIT, y: best.y * UNIT - 6 }, t("better-mark")),
  );
}
