// A list of choices in the turn bar.

import { button } from "./buttons.js";
import { isHinted, isMarked, nextTile, offer, stepAmount } from "./choice.js";
import { html, single, svg } from "./dom.js";
import { t } from "./language.js";
import {
  drawingPicture,
  looseSprite,
  middleOf,
  names,
  tilePicture,
  UNIT,
  picture,
  pieceSprite,
  pointOf,
  tileSprite,
  turnOf,
} from "./sprites.js";
import { featureAt } from "./store.js";
import { play } from "./turn.js";

/** @typedef {import("./store.js").Store} Store */
/** @typedef {import("./store.js").Scene} Scene */

/**
 * A choice's own picture, or else the place that it points at: with what it puts there, a cross
 * on each figure that it takes away, or a ring round its spot.
 * @param {Scene} scene
 * @param {ChoiceView} choice
 */
function choicePicture(scene, choice) {
  const { art, game, frame } = scene;
  const { cell, piece, builds, removes } = choice;
  if (choice.tile !== null) return tilePicture(art, choice.tile);
  if (choice.picture !== null) return drawingPicture(choice.picture);
  const spot = pointOf(choice);
  if (!cell || !spot) return null;
  /** @type {(a: Square, b: Square) => number} */
  const apart = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  // A spot on a corner or past an edge, such as a barn's, is shown with what lies around it.
  const centre = apart(spot, middleOf(cell)) < 0.47 * UNIT ? middleOf(cell) : spot;
  const isNear = (/** @type {Square} */ thing) => apart(thing, centre) < UNIT;
  const point = choice.point && !piece && !builds.length && !removes.length && spot;
  const box = { x: centre.x - UNIT / 2, y: centre.y - UNIT / 2, width: UNIT, height: UNIT };
  return picture("tile", box, [
    ...game.tiles.filter((laid) => isNear(middleOf(laid))).map((laid) => tileSprite(art, laid)),
    ...[...frame.buildings.filter(isNear), ...builds].map(looseSprite),
    ...frame.pieces.filter(isNear).map(pieceSprite),
    ...frame.neutrals.filter(isNear).map(looseSprite),
    piece && pieceSprite(piece),
    point && svg("circle", { class: "ring", cx: point.x, cy: point.y, r: 22 }),
    ...removes.map(({ x, y }) =>
      svg("path", { class: "cross", d: `M${x - 14} ${y - 14}l28 28m0-28l-28 28` }),
    ),
  ]);
}

/**
 * The buttons that switch between the kinds of choice, if there are several.
 * @param {Store} store
 */
export function groupButtons(store) {
  const { groups, group } = offer(store);
  if (groups.length < 2) return [];
  return groups.map(({ id, label, pictures, text }) => {
    const click = () => store.set({ group: id, cell: null, light: null });
    const state = { "aria-pressed": String(id === group?.id), title: `${text} (K)` };
    const attributes = { class: "kind", "data-id": id, ...state, click };
    return html("button", attributes, pictures.map(drawingPicture), html("span", {}, label));
  });
}

/**
 * The way to do nothing, if there is one.
 * @param {Store} store
 */
export function declineButton(store) {
  const { decline } = offer(store);
  if (!decline) return null;
  const look = isHinted(store, decline) ? "pass hinted" : "pass";
  return button(
    decline.label,
    single(() => play(store, decline.action)),
    { class: look },
  );
}

/**
 * The tile in hand, or the one that is bid for with those that come after it.
 * @param {Scene} scene
 */
export function tilesAtStake({ art, game, frame: { hand, market } }) {
  const tile = market?.lot ?? hand;
  const others = game.phase === "auction" && !game.thinking ? [] : (market?.others ?? []);
  return [
    tile !== null && tilePicture(art, tile),
    others.length > 0 &&
      html(
        "span",
        { class: "others", title: t("also-for-sale") },
        others.map((one) => tilePicture(art, one)),
      ),
  ];
}

/**
 * @param {Store} store
 * @param {Scene} scene
 * @returns {import("./turnbar.js").Prompt}
 */
export function choosing(store, scene) {
  const { group, cells, cell, choices, amounts } = offer(store);
  const look = (/** @type {string} */ kind, /** @type {ChoiceView} */ choice) =>
    isHinted(store, choice) ? `${kind} hinted` : kind;
  /** @type {HTMLElement[]} */
  const buttons = choices.map((choice, index) => {
    const { action, label, title, part, player, amount } = choice;
    // The number of a mark on the board is shown where there is no keyboard too.
    const key = isMarked(choice) ? { class: "marked" } : {};
    return html(
      "button",
      {
        class: look(amount === null ? "choice" : "choice amount", choice),
        "data-id": action,
        title,
        ...store.lighting(part && featureAt(scene.frame, part)),
        click: single(() => play(store, action)),
      },
      choicePicture(scene, choice),
      html("span", {}, index < 9 && amount === null && html("kbd", key, index + 1), " ", label),
      player !== null && names(scene.game, [player]),
    );
  });
  /** @type {(label: string, icon: "out" | "new", step: number) => HTMLElement} */
  const stepper = (label, icon, step) =>
    button(label, () => stepAmount(store, step), { icon, class: "step" });
  if (amounts.length) {
    buttons.unshift(stepper(t("less"), "out", -1));
    buttons.push(stepper(t("more"), "new", 1));
  }
  const picking = cells.length > 0;
  return {
    lead: tilesAtStake(scene),
    title: turnOf(scene, group?.question ?? t("go-on")),
    text: picking && !cell ? t("choose-tile", { count: cells.length }) : group?.text,
    actions: [
      html(
        "div",
        { class: "choices" },
        buttons,
        picking && button(t("next-tile"), () => nextTile(store, 1), { icon: "forward", key: "N" }),
      ),
      declineButton(store),
    ],
  };
}
