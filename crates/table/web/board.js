// The board: tiles, figures, the marks over them, and the card for the feature that is pointed at.

import { button } from "./buttons.js";
import { Camera } from "./camera.js";
import { cellOf, offer } from "./choice.js";
import { focused, html, redraw, svg } from "./dom.js";
import { cellName, say, t } from "./language.js";
import { lightMarks, outline, pathMarks, previewMarks, slotMarks, verdictMarks } from "./marks.js";
import { cellMarks, spotMarks } from "./spots.js";
import {
  extent,
  names,
  looseSprite,
  partSprite,
  pieceSprite,
  tilePicture,
  tileSprite,
} from "./sprites.js";
import { featureAt } from "./store.js";

/** @typedef {import("./store.js").Store} Store */
/** @typedef {import("./store.js").Scene} Scene */

/** The most kinds of tile on the card of an open cell. */
const MOST_FITS = 14;

/**
 * Brings a layer up to date with the tiles, keeping those that have not changed.
 * @param {SVGGElement} layer
 * @param {Scene} scene
 */
function layTiles(layer, scene) {
  const tiles = scene.game.tiles.slice(0, scene.frame.laid);
  const keys = tiles.map(
    ({ tile, x, y, r, bridge }) => `${scene.art.key} ${tile} ${x} ${y} ${r} ${bridge}`,
  );
  const stale = [...layer.children].findIndex(
    (old, index) => old.getAttribute("data-key") !== keys[index],
  );
  while (stale >= 0 && layer.children.length > stale) layer.lastElementChild?.remove();
  for (let index = layer.children.length; index < tiles.length; index++) {
    const laid = tiles[index];
    const shapes = scene.art.tiles[laid.tile].shapes[laid.r];
    const length = shapes.length + (laid.bridge === null ? 0 : 1);
    const targets = Array.from({ length }, (_, segment) => partSprite(scene, [index, segment]));
    layer.append(
      svg("g", { class: "laid", "data-key": keys[index] }, tileSprite(scene.art, laid), targets),
    );
  }
}

/**
 * A frame in each player's colour around the tile that they placed last.
 * @param {Scene} scene
 */
function latestTiles({ art, game, frame }) {
  const played = game.log.filter(({ turn, laid }) => turn <= frame.turn && laid !== null);
  const latest = new Map(played.map(({ player, laid }) => [player, game.tiles[laid ?? 0]]));
  return [...latest].map(([player, tile]) => outline(tile, "latest", art.colours[player], 1.5));
}

/**
 * @param {GameView} game
 * @param {FeatureView} feature
 */
function describe(game, { title, owners, lines }) {
  return [
    html("strong", {}, title),
    owners.length > 0 &&
      html("p", {}, say("held-by", { count: owners.length, names: names(game, owners) })),
    game.aids && lines.map((line) => html("p", {}, line)),
  ];
}

/**
 * @param {Art} art
 * @param {Frame} frame
 * @param {OpenCell} gap
 */
function describeGap(art, frame, { cell, tiles, count }) {
  const name = cellName(cell);
  const stack = (/** @type {number} */ tile) =>
    html("span", { class: "stack" }, tilePicture(art, tile), "×", frame.left[tile]);
  return [
    html("strong", {}, t("open-cell", { count, cell: name })),
    html("p", {}, t("would-fit", { count })),
    html("div", { class: "fits" }, tiles.slice(0, MOST_FITS).map(stack)),
    tiles.length > MOST_FITS &&
      html("small", {}, t("more-kinds", { count: tiles.length - MOST_FITS })),
  ];
}

/** @param {Store} store */
export function createBoard(store) {
  const layer = (kind = "") => svg("g", { class: kind });
  const [tiles, gaps, slots, controls] = [layer(), layer(), layer(), layer()];
  const [light, latest, pieces, ghosts] = ["light", "over", "over pieces", "over"].map(layer);
  const world = svg(
    "g",
    { class: "world" },
    tiles,
    light,
    latest,
    pieces,
    slots,
    gaps,
    ghosts,
    controls,
  );
  const label = t("board");
  const port = html(
    "div",
    { class: "board", dir: "ltr", tabindex: 0, role: "application", "aria-label": label },
    svg("svg", { "aria-hidden": "true" }, world),
  );
  const takesWheel = () => store.transport.kind !== "notebook" || focused(port) === port;
  const camera = new Camera(port, world, takesWheel);
  const card = html("div", { class: "card", role: "status" });
  const cells = button(t("open-cells"), () => store.showCells(!store.cells), {
    icon: "cells",
    key: "D",
    class: "always",
  });
  const zoom = html(
    "div",
    { class: "zoom", dir: "ltr" },
    store.transport.kind !== "replay" && cells,
    button(t("zoom-in"), () => camera.zoom(1.4), { icon: "new", key: "+" }),
    button(t("zoom-out"), () => camera.zoom(1 / 1.4), { icon: "out", key: "−" }),
    button(t("fit"), () => camera.fit(), { icon: "fit", key: "F", class: "always" }),
  );

  /** @param {Event} event */
  function featureUnder({ target }) {
    const part = target instanceof Element && target.getAttribute("data-part");
    const frame = store.scene?.frame;
    return (
      (part &&
        frame &&
        featureAt(frame, /** @type {SegmentRef} */ (part.split(",").map(Number)))) ||
      null
    );
  }
  // A mouse must rest on a feature for a moment, or the board would flicker as it crosses.
  let [resting, touched] = [0, false];
  const rest = (/** @type {PointerEvent} */ event) => {
    touched = event.pointerType !== "mouse";
    if (touched || event.buttons) return;
    clearTimeout(resting);
    const [pointed, frame] = [featureUnder(event), store.scene?.frame];
    if (pointed === store.pointed) return;
    const point = () => store.scene?.frame === frame && store.set({ pointed });
    resting = setTimeout(point, !pointed ? 0 : store.pointed ? 60 : 280);
  };
  port.addEventListener("pointermove", rest);
  port.addEventListener("pointerleave", rest);
  port.addEventListener("pointerdown", rest);
  port.addEventListener("click", (event) => {
    const pointed = featureUnder(event);
    store.set({ pointed: touched && pointed === store.pointed ? null : pointed });
  });

  /** @param {Scene} scene */
  function drawControls(scene) {
    const { view, past, preview, group, cell } = store;
    const scale = scene.game.step === "choose" ? camera.scale : 1;
    redraw(controls, [view?.revision, past, preview, group, cell, scene.game.hint, scale], () => [
      previewMarks(store, scene),
      spotMarks(store, scene, scale),
    ]);
  }
  camera.onZoom = () => store.scene && drawControls(store.scene);

  /** @type {{sitting?: number, frame?: Frame, preview?: PlacementView | null, offered?: string}} */
  let shown = {};
  store.draws((scene) => {
    const { art, game, frame } = scene;
    const { preview, pointed, gap, view } = store;
    if (view?.sitting !== shown.sitting) camera.fit();
    if (frame !== shown.frame) {
      layTiles(tiles, scene);
      // The whole game's extent keeps the board still while the slider moves.
      camera.frame(extent(game.tiles, game.outcome ? 0.4 : 1.3));
      if (frame.laid !== shown.frame?.laid)
        camera.reveal(extent([game.tiles[frame.laid - 1]], 0.2));
    }
    if (preview && preview !== shown.preview) camera.reveal(extent([preview], 0.4));
    const { choices } = offer(store);
    const targets = choices.flatMap(cellOf);
    // A whole cell is easier to hit than a spot, and is chosen for what lies around it.
    const margin = choices.some(({ point }) => point) ? 0.8 : 2.5;
    const offered = JSON.stringify(targets);
    if (offered !== shown.offered) camera.closeUp(targets.length ? extent(targets, margin) : null);
    shown = { sitting: view?.sitting, frame, preview, offered };

    const lit = pointed ?? store.light;
    const verdict = store.tab === "review" && game.review.find(({ turn }) => turn === frame.turn);
    const judged = (store.past || game.outcome) && verdict;
    light.classList.toggle("gentle", !pointed && Boolean(store.playable));
    cells.hidden = !game.aids;
    cells.ariaPressed = String(Boolean(store.cells));
    redraw(light, [lit, frame], () => (lit ? lightMarks(scene, lit) : []));
    redraw(latest, [frame], () => [latestTiles(scene), pathMarks(scene)]);
    redraw(pieces, [frame], () => [
      frame.buildings.map(looseSprite),
      frame.pieces.map(pieceSprite),
      frame.neutrals.map(looseSprite),
    ]);
    redraw(slots, [view?.revision, store.past], () => slotMarks(store, scene));
    redraw(gaps, [store.cells], () => cellMarks(store));
    redraw(ghosts, [judged], () => [judged && verdictMarks(art, judged)]);
    drawControls(scene);
    redraw(card, [pointed, gap], () =>
      gap ? describeGap(art, frame, gap) : pointed ? describe(game, pointed) : [],
    );
  });
  return { port, camera, elements: [port, card, zoom] };
}
