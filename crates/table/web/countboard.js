// The board of a table that is being counted. Any cell can be chosen, also one far from the tiles.

import { button } from "./buttons.js";
import { Camera } from "./camera.js";
import { html, redraw, svg } from "./dom.js";
import { t } from "./language.js";
import { lightMarks, outline } from "./marks.js";
import { UNIT, extent, hasDrawing, looseSprite, tileSprite } from "./sprites.js";

/**
 * A thing's key in `Art.figures`.
 * @param {ThingView} view
 */
export function drawingOf({ drawing, owned, thing }, player = thing.player) {
  return owned ? `${player}-${drawing}` : drawing;
}

/** @param {ThingView} view */
export function thingSprite(view, player = view.thing.player) {
  const name = drawingOf(view, player);
  return hasDrawing(name) && looseSprite({ ...view, name });
}

/**
 * @param {Art} art
 * @param {DraftTile} tile
 * @returns {Laid}
 */
export function laidOf(art, { name, x, y, r }) {
  return { tile: art.tiles.findIndex((one) => one.name === name), x, y, r, bridge: null };
}

/**
 * The empty cells beside some tiles.
 * @param {Square[]} tiles
 */
function cellsBeside(tiles) {
  const sides = tiles.flatMap(({ x, y }) =>
    [-1, 1].flatMap((d) => [
      [x + d, y],
      [x, y + d],
    ]),
  );
  const cells = new Map(sides.map(([x, y]) => [`${x},${y}`, { x, y }]));
  for (const { x, y } of tiles) cells.delete(`${x},${y}`);
  return [...cells.values()];
}

/**
 * @param {import("./draft.js").Count} count
 * @param {(cell: Square) => unknown} choose
 */
export function createCountBoard(count, choose) {
  const [tiles, light, marks] = ["over", "light", "over"].map((kind) => svg("g", { class: kind }));
  const world = svg("g", { class: "world" }, tiles, light, marks);
  const click = (/** @type {MouseEvent} */ { clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      world.getScreenCTM()?.inverse(),
    );
    choose({ x: Math.floor(x / UNIT), y: Math.floor(y / UNIT) });
  };
  const port = html(
    "div",
    { class: "board", tabindex: 0, role: "application", "aria-label": t("count-board") },
    svg("svg", { "aria-hidden": "true", click }, world),
  );
  const camera = new Camera(port, world, () => count.transport.kind !== "notebook");
  const zoom = html(
    "div",
    { class: "zoom" },
    button(t("zoom-in"), () => camera.zoom(1.4), { icon: "new", class: "always" }),
    button(t("zoom-out"), () => camera.zoom(1 / 1.4), { icon: "out", class: "always" }),
    button(t("fit"), () => camera.fit(), { icon: "fit", class: "always" }),
  );
  /** @type {Counted | undefined} */
  let framed;
  count.subscribe(() => {
    const { art, counted, shown } = count;
    if (!art || !counted) return;
    const { cell, game, problem } = counted;
    redraw(tiles, [art, JSON.stringify(shown.tiles)], () => [
      cellsBeside(shown.tiles).map((one) => outline(one, "hole", undefined, 8)),
      shown.tiles
        .map((one) => laidOf(art, one))
        .map((one) => (one.tile < 0 ? outline(one, "unknown") : tileSprite(art, one))),
    ]);
    redraw(marks, [counted], () => [
      // Buildings lie under figures.
      counted.things
        .toSorted((a, b) => Number(a.owned || a.unique) - Number(b.owned || b.unique))
        .map((one) => thingSprite(one)),
      problem?.cell && outline(problem.cell, "fault", undefined, 5),
      outline(cell, "chosen"),
    ]);
    redraw(light, [count.light], () =>
      count.light && game ? lightMarks({ art, game, frame: game.frame }, count.light) : [],
    );
    if (framed === counted) return;
    framed = counted;
    camera.frame(
      extent(
        [
          ...shown.tiles.flatMap(({ x, y }) => [
            { x: x - 1, y: y - 1 },
            { x: x + 1, y: y + 1 },
          ]),
          cell,
        ],
        0.3,
      ),
    );
    camera.reveal(extent([cell], 0.6));
  });
  return { port, camera, elements: [port, zoom] };
}
