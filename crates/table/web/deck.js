// The tiles that are left. A referee picks the drawn one from here.

import { html, single } from "./dom.js";
import { number, t } from "./language.js";
import { tilePicture } from "./sprites.js";
import { play } from "./turn.js";

/**
 * @param {import("./store.js").Store} store
 * @param {import("./store.js").Scene} scene
 */
export function deckPanel(store, { art, game, frame }) {
  const picking = store.playable?.step === "draw";
  if (!game.aids && !picking) return [html("p", { class: "empty" }, t("no-tile-list"))];
  const kinds = [...art.tiles.entries()]
    .filter(([, { copies }]) => copies > 0)
    .sort(([, a], [, b]) => a.order - b.order);
  const cells = kinds.map(([tile, { name, label }]) => {
    const copies = frame.left[tile];
    const count = "×" + number(copies);
    const words = t("stack", { name, label, copies });
    const attributes = {
      class: copies ? "stack" : "stack gone",
      title: words,
      "aria-label": words,
    };
    const content = [tilePicture(art, tile), html("span", {}, html("b", {}, name), " ", count)];
    if (!picking) return html("div", { ...attributes, role: "img" }, content);
    const click = single(() => play(store, game.drawActions[game.draws.indexOf(tile)]));
    // Speech control finds a button by the words that it shows.
    const spoken = { "aria-label": `${name} ${count}: ${label}` };
    return (
      game.draws.includes(tile) &&
      html("button", { ...attributes, ...spoken, "data-id": name, click }, content)
    );
  });
  const buried = frame.left.reduce((sum, copies) => sum + copies) - frame.tilesLeft;
  return [
    buried > 0 && html("p", { class: "empty" }, t("buried", { count: buried })),
    html("div", { class: "deck" }, cells),
  ];
}
