// The rules in short, and the keys.

import { html } from "./dom.js";
import { KEY_HELP } from "./keys.js";
import { drawingPicture, tilePicture } from "./sprites.js";

/** @param {import("./dialog.js").Dialog} dialog */
export function showRules(dialog) {
  const { scene } = dialog.store;
  if (!scene) return;
  const rules = scene.art.guide.map(({ title, text, tile, figure }) =>
    html(
      "div",
      { class: "rule" },
      tile !== null && tilePicture(scene.art, tile),
      figure !== null && drawingPicture(figure),
      html("p", {}, html("b", {}, `${title}. `), text),
    ),
  );
  const keys = KEY_HELP.flatMap(([key, use]) => [html("dt", {}, key), html("dd", {}, use)]);
  dialog.open("How to play", [
    rules,
    html("h3", {}, "At this table"),
    html(
      "p",
      {},
      "Point at or tap any road, city or field to see who holds it and what it is worth. Drag to move the board, and scroll or pinch to zoom.",
    ),
    html("dl", { class: "keys" }, keys),
    html("p", { class: "empty" }, `This game: ${scene.game.rules}.`),
  ]);
}
