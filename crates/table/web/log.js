// The log of turns, newest first.

import { html } from "./dom.js";
import { names, tilePicture } from "./sprites.js";

/** @typedef {import("./store.js").Store} Store */

/**
 * Who scored, for what, and the arithmetic.
 * @param {Game} game
 * @param {ScoreLine} line
 */
export function scoreWords(game, { players, points, title, arithmetic }) {
  return [
    html("b", { class: "points" }, points ? `+${points}` : "0"),
    html(
      "span",
      {},
      html("span", {}, names(game, players), ` · ${title}`),
      html("small", {}, arithmetic),
    ),
  ];
}

/**
 * A score that lights its feature when it is pointed at.
 * @param {Store} store
 * @param {Game} game
 * @param {ScoreLine} line
 * @param {import("./dom.js").Child} [illustration]
 */
export function scoreRow(store, game, line, illustration) {
  const attributes = {
    class: "scored",
    ...store.lighting(line),
    click: () => store.set({ light: line }),
  };
  return html("button", attributes, scoreWords(game, line), illustration);
}

/**
 * @param {Store} store
 * @param {import("./store.js").Scene} scene
 */
export function logPanel(store, { game, frame }) {
  const entries = game.log.filter(({ turn }) => turn <= frame.turn).reverse();
  if (!entries.length) return [html("p", { class: "empty" }, "Each turn will be listed here.")];
  const rows = entries.map(({ turn, player, tile, discarded, text, notes, scores }) =>
    html(
      "li",
      {},
      html(
        "button",
        {
          class: "entry",
          "data-id": !discarded && `turn ${turn}`,
          title: "Show this turn",
          click: () => store.look(turn),
        },
        html("small", { class: "number" }, discarded ? "–" : turn),
        tilePicture(tile, discarded ? 0 : game.tiles[turn].r),
        html(
          "span",
          {},
          names(game, [player]),
          ` ${text}`,
          notes.map((note) => html("small", {}, note)),
        ),
      ),
      scores.map((line) => scoreRow(store, game, line)),
    ),
  );
  return [html("ol", { class: "log" }, rows)];
}
