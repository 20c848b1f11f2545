// The marks of a list of choices on the board, and of the cells that are still open.

import { isHinted, isMarked, offer } from "./choice.js";
import { single, svg } from "./dom.js";
import { outline } from "./marks.js";
import { UNIT, looseSprite, middleOf, pieceSprite, pointOf } from "./sprites.js";
import { featureAt } from "./store.js";
import { play, sameCell } from "./turn.js";

/** @typedef {import("./store.js").Store} Store */
/** @typedef {import("./store.js").Scene} Scene */

/** A spot's radius in the board's units, and the most with which its tile can still be seen. */
const [RADIUS, WIDEST] = [12, 18];
/** In pixels, the radius that is easy to hit, and the least whose number can be read. */
const [HANDY, LEGIBLE] = [13, 7];

/**
 * Pushes points apart until they are a distance from each other.
 * @param {Square[]} points
 * @param {number} distance
 */
function spread(points, distance) {
  // The nudge parts points that coincide.
  const moved = points.map(({ x, y }, n) => ({ x: x + Math.cos(n) / 9, y: y + Math.sin(n) / 9 }));
  for (let round = 0; round < 60; round++)
    for (const [index, a] of moved.entries())
      for (const b of moved.slice(0, index)) {
        const [dx, dy] = [a.x - b.x, a.y - b.y];
        const push = Math.max(0, distance / Math.hypot(dx, dy) - 1) / 2;
        [a.x, a.y, b.x, b.y] = [a.x + dx * push, a.y + dy * push, b.x - dx * push, b.y - dy * push];
      }
  return moved;
}

/**
 * The tiles that can be picked, and the choices on offer, numbered as in the turn bar. No spot
 * covers another: one that has made way keeps a line to its place.
 * @param {Store} store
 * @param {Scene} scene
 * @param {number} scale Pixels to a unit.
 */
export function spotMarks(store, scene, scale) {
  const { art, frame } = scene;
  const { cells, cell, choices } = offer(store);
  const tiles = cells.map((one) => {
    const click = () => store.set({ cell: one, pointed: null });
    const kind = sameCell(one, cell) ? "pick picked" : "pick";
    return svg(
      "g",
      { class: kind, "data-cell": `${one.x},${one.y}`, click },
      outline(one, "hole", undefined, 4),
    );
  });
  const radius = Math.max(RADIUS, Math.min(HANDY / scale, WIDEST), LEGIBLE / scale);
  const placed = choices.flatMap((choice, index) => {
    const point = isMarked(choice) && pointOf(choice);
    // The spot of a figure that stands there already goes at its feet, so as not to hide it.
    const stands = (/** @type {Square} */ { x, y }) =>
      point && Math.hypot(x - point.x, y - point.y) < RADIUS;
    const isBare = choice.builds.length > 0 && !frame.pieces.some(stands);
    const taken = point && choice.point && !choice.piece && !isBare;
    return point
      ? [{ choice, index, point, wish: taken ? { ...point, y: point.y + 12 + radius } : point }]
      : [];
  });
  const places = spread(
    placed.map(({ wish }) => wish),
    2 * radius + 2,
  );
  const marks = placed.map(({ choice, index, point }, n) => {
    const { action, part, piece, builds, cell } = choice;
    const { x, y } = places[n];
    const { mouseenter, mouseleave } = store.lighting(part && featureAt(frame, part));
    const click = single(() => play(store, action));
    const away = choice.point && Math.hypot(x - point.x, y - point.y) > radius;
    return [
      away && svg("path", { class: "leader", d: `M${x} ${y}L${point.x} ${point.y}` }),
      !choice.point &&
        cell &&
        svg("g", { class: "pick", click }, outline(cell, "hole", undefined, 4)),
      svg(
        "g",
        { class: isHinted(store, choice) ? "spot hinted" : "spot", mouseenter, mouseleave, click },
        svg(
          "g",
          { transform: `translate(${x} ${y}) scale(${radius / RADIUS})` },
          svg("circle", { r: RADIUS, stroke: art.colours[frame.toAct ?? 0] }),
          svg("text", {}, index + 1),
        ),
        builds.map(looseSprite),
        piece && pieceSprite(piece),
      ),
    ];
  });
  const holes = choices.flatMap(({ action, opens }) =>
    opens.map((cell) =>
      svg(
        "g",
        { class: "pick", click: single(() => play(store, action)) },
        outline(cell, "hole", undefined, 4),
      ),
    ),
  );
  return [
    ...tiles,
    ...holes,
    ...marks.flatMap((mark) => mark.slice(0, 2)),
    ...marks.map((mark) => mark[2]),
  ];
}

/**
 * On each open cell, how many unseen tiles fit it. A dead cell is crossed out.
 * @param {Store} store
 */
export function cellMarks(store) {
  return (store.cells ?? []).map((open) => {
    const { x, y } = middleOf(open.cell);
    const [near, far] = [0.28 * UNIT, 0.56 * UNIT];
    const cross = `M${x - near} ${y - near}l${far} ${far}m0 ${-far}l${-far} ${far}`;
    const [mouseenter, mouseleave] = [open, null].map((gap) => () => store.set({ gap }));
    // It lies over the mark of a legal cell, and so takes that one's click too.
    const click = () => {
      const preview = store.playable?.placements.find((one) => sameCell(one, open.cell));
      store.set({ gap: open, preview: preview ?? store.preview });
    };
    return svg(
      "g",
      { class: open.count ? "open-cell" : "open-cell dead", mouseenter, mouseleave, click },
      outline(open.cell, "area"),
      open.count ? svg("text", { x, y }, open.count) : svg("path", { d: cross }),
    );
  });
}
