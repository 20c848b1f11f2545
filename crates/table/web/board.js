// The board: tiles, figures, the marks over them, and the card for the feature that is pointed at.

import { button } from "./buttons.js";
import { Camera } from "./camera.js";
import { focused, html, redraw, svg } from "./dom.js";
import { lightMarks, outline, previewMarks, slotMarks, spotMarks, verdictMarks } from "./marks.js";
import { extent, names, partSprite, pieceSprite, tileSprite } from "./sprites.js";
import { featureAt } from "./store.js";

/** @typedef {import("./store.js").Store} Store */
/** @typedef {import("./store.js").Scene} Scene */

/**
 * Brings a layer up to date with the tiles, keeping those that have not changed.
 * @param {SVGGElement} layer
 * @param {Scene} scene
 */
function layTiles(layer, scene) {
  const tiles = scene.game.tiles.slice(0, scene.frame.turn + 1);
  const keys = tiles.map(({ tile, x, y, r }) => `${scene.art.key} ${tile} ${x} ${y} ${r}`);
  const stale = [...layer.children].findIndex(
    (old, index) => old.getAttribute("data-key") !== keys[index],
  );
  while (stale >= 0 && layer.children.length > stale) layer.lastElementChild?.remove();
  for (let index = layer.children.length; index < tiles.length; index++) {
    const laid = tiles[index];
    const shapes = scene.art.tiles[laid.tile].shapes[laid.r];
    const targets = shapes.map((_, segment) => partSprite(scene, [index, segment]));
    layer.append(
      svg("g", { class: "laid", "data-key": keys[index] }, tileSprite(scene.art, laid), targets),
    );
  }
}

/**
 * A frame in each player's colour around the tile that they placed last.
 * @param {Store} store
 * @param {Scene} scene
 */
function latestTiles(store, { art, game, frame }) {
  const played = game.log.filter(({ turn, discarded }) => turn <= frame.turn && !discarded);
  const latest = new Map(played.map(({ player, turn }) => [player, turn]));
  if (!store.past && game.phase === "claim") latest.set(frame.toAct ?? 0, frame.turn);
  return [...latest].map(([player, turn]) =>
    outline(game.tiles[turn], "latest", art.colours[player], 1.5),
  );
}

/**
 * @param {Game} game
 * @param {Feature} feature
 */
function describe(game, { title, owners, lines }) {
  return [
    html("strong", {}, title),
    owners.length > 0 &&
      html("p", {}, owners.length > 1 ? "Shared by " : "Held by ", names(game, owners)),
    lines.map((line) => html("p", {}, line)),
  ];
}

/** @param {Store} store */
export function createBoard(store) {
  const layer = (kind = "") => svg("g", { class: kind });
  const [tiles, slots, controls] = [layer(), layer(), layer()];
  const [light, latest, pieces, ghosts] = ["light", "over", "over pieces", "over"].map(layer);
  const world = svg("g", { class: "world" }, tiles, light, latest, pieces, slots, ghosts, controls);
  const label = "Board. Arrow keys choose a cell, R turns the tile, Enter places it, I inspects.";
  const port = html(
    "div",
    { class: "board", tabindex: 0, role: "application", "aria-label": label },
    svg("svg", { "aria-hidden": "true" }, world),
  );
  const takesWheel = () => store.transport.kind !== "notebook" || focused(port) === port;
  const camera = new Camera(port, world, takesWheel);
  const card = html("div", { class: "card", role: "status" });
  const zoom = html(
    "div",
    { class: "zoom" },
    button("Zoom in", () => camera.zoom(1.4), { icon: "new", key: "+" }),
    button("Zoom out", () => camera.zoom(1 / 1.4), { icon: "out", key: "−" }),
    button("Fit the board", () => camera.fit(), { icon: "fit", key: "F" }),
  );

  /** @param {Event} event */
  function featureUnder({ target }) {
    const part = target instanceof Element && target.getAttribute("data-part");
    const frame = store.scene?.frame;
    return (
      (part && frame && featureAt(frame, /** @type {Part} */ (part.split(",").map(Number)))) || null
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

  /** @type {{sitting?: number, frame?: Frame, preview?: Placement | null}} */
  let shown = {};
  store.draws((scene) => {
    const { art, game, frame } = scene;
    const { preview, pointed, view } = store;
    if (view?.sitting !== shown.sitting) camera.fit();
    if (frame !== shown.frame) {
      layTiles(tiles, scene);
      // The whole game's extent keeps the board still while the slider moves.
      camera.frame(extent(game.tiles, game.outcome ? 0.4 : 1.3));
      if (frame.turn !== shown.frame?.turn) camera.reveal(extent([game.tiles[frame.turn]], 0.2));
    }
    if (preview && preview !== shown.preview) camera.reveal(extent([preview], 0.4));
    shown = { sitting: view?.sitting, frame, preview };

    const lit = pointed ?? store.light;
    const verdict = store.tab === "review" && store.past && game.review[frame.turn];
    light.classList.toggle("gentle", !pointed && Boolean(store.playable));
    redraw(light, [lit, frame], () => (lit ? lightMarks(scene, lit) : []));
    redraw(latest, [frame], () => latestTiles(store, scene));
    redraw(pieces, [frame], () => frame.pieces.map((piece) => pieceSprite(scene, piece)));
    redraw(slots, [view?.revision, store.past], () => slotMarks(store, scene));
    redraw(ghosts, [verdict], () => (verdict ? verdictMarks(art, verdict) : []));
    redraw(controls, [view?.revision, store.past, preview, store.figure, game.hint], () => [
      previewMarks(store, scene),
      spotMarks(store, scene),
    ]);
    redraw(card, [pointed], () => (pointed ? describe(game, pointed) : []));
  });
  return { port, camera, elements: [port, card, zoom] };
}
