// A list of choices in the turn bar.

import { button } from "./buttons.js";
import { isHinted, nextTile, offer } from "./choice.js";
import { html, single, svg } from "./dom.js";
import { t } from "./language.js";
import {
  drawingPicture,
  extent,
  neutralSprite,
  picture,
  pieceSprite,
  pointOf,
  tileSprite,
  turnOf,
} from "./sprites.js";
import { featureAt } from "./store.js";
import { play, sameCell } from "./turn.js";

/** @typedef {import("./store.js").Store} Store */
/** @typedef {import("./store.js").Scene} Scene */

/**
 * The tile that a choice points at, with the figure that it puts down, a cross on each that it
 * sends home, or else a ring round its spot.
 * @param {Scene} scene
 * @param {ChoiceView} choice
 */
function choicePicture(scene, choice) {
  const { art, game, frame } = scene;
  const { cell, part, piece, removes } = choice;
  const index = game.tiles.findIndex((laid) => sameCell(laid, cell));
  if (!cell || index < 0) return null;
  const point = part && !piece && !removes.length && pointOf(scene, choice);
  return picture("tile", extent([cell], 0), [
    tileSprite(art, game.tiles[index]),
    ...frame.pieces.filter((one) => one.part[0] === index).map(pieceSprite),
    ...frame.neutrals.map(neutralSprite),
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
    return html("button", attributes, pictures.map(drawingPicture), label);
  });
}

/**
 * @param {Store} store
 * @param {Scene} scene
 * @returns {import("./turnbar.js").Prompt}
 */
export function choosing(store, scene) {
  const { group, cells, cell, choices, decline } = offer(store);
  const look = (/** @type {string} */ kind, /** @type {ChoiceView} */ choice) =>
    isHinted(store, choice) ? `${kind} hinted` : kind;
  const buttons = choices.map((choice, index) => {
    const { action, label, title, part } = choice;
    return html(
      "button",
      {
        class: look("choice", choice),
        "data-id": action,
        title,
        ...store.lighting(part && featureAt(scene.frame, part)),
        click: single(() => play(store, action)),
      },
      choicePicture(scene, choice),
      html("span", {}, index < 9 && html("kbd", {}, index + 1), " ", label),
    );
  });
  const picking = cells.length > 0;
  return {
    title: turnOf(scene, group?.question ?? t("go-on")),
    text: picking && !cell ? t("choose-tile", { count: cells.length }) : group?.text,
    actions: [
      html(
        "div",
        { class: "choices" },
        buttons,
        picking && button(t("next-tile"), () => nextTile(store, 1), { icon: "forward", key: "N" }),
      ),
      decline &&
        button(
          decline.label,
          single(() => play(store, decline.action)),
          { class: look("pass", decline) },
        ),
    ],
  };
}
