// The rules in short, and the keys.

import { html } from "./dom.js";
import { keyHelp } from "./keys.js";
import { t } from "./language.js";
import { drawingPicture, tilePicture } from "./sprites.js";

/** @param {import("./dialog.js").Dialog} dialog */
export function showRules(dialog) {
  const { scene } = dialog.store;
  if (!scene) return;
  const rules = scene.art.guide.flatMap(({ section, title, text, tile, figure }) => [
    section !== null && html("h3", {}, section),
    html(
      "div",
      { class: "rule" },
      tile !== null && tilePicture(scene.art, tile),
      figure !== null && drawingPicture(figure),
      html("p", {}, html("b", {}, `${title}. `), text),
    ),
  ]);
  const keys = keyHelp().flatMap(([key, use]) => [
    html("dt", {}, html("bdi", {}, key)),
    html("dd", {}, use),
  ]);
  dialog.open(t("how-to-play"), [
    rules,
    html("h3", {}, t("at-this-table")),
    html("p", {}, t("pointing")),
    html("dl", { class: "keys" }, keys),
    html("p", { class: "empty" }, t("this-game", { rules: scene.game.rules })),
  ]);
}
