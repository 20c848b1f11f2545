// The log of turns, newest first.

import { changed, html } from "./dom.js";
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
 * @param {Entry} entry
 */
function entryRow(store, { art, game }, { turn, player, tile, discarded, text, notes, scores }) {
  return html(
    "li",
    {},
    html(
      "button",
      { class: "entry", title: "Show this turn", click: () => store.look(turn) },
      html("small", { class: "number" }, discarded ? "–" : turn),
      tilePicture(art, tile, discarded ? 0 : game.tiles[turn].r),
      html(
        "span",
        {},
        names(game, [player]),
        ` ${text}`,
        notes.map((note) => html("small", {}, note)),
      ),
    ),
    scores.map((line) => scoreRow(store, game, line)),
  );
}

/**
 * The log keeps the rows that it has, so that a late turn is drawn as quickly as an early one.
 * @param {Store} store
 */
export function createLog(store) {
  const list = html("ol", { class: "log" });
  /** What each row shows, oldest first. @type {string[]} */
  const keys = [];
  store.draws((scene) => {
    const { game, frame } = scene;
    list.hidden = store.tab !== "log";
    if (list.hidden || !changed(list, [store.view?.revision, frame.turn])) return;
    const entries = game.log.filter(({ turn }) => turn <= frame.turn);
    const wanted = entries.map((entry) =>
      JSON.stringify([game.art, game.seats, game.tiles[entry.turn], entry]),
    );
    const stale = keys.findIndex((key, index) => key !== wanted[index]);
    if (stale >= 0) keys.splice(stale).forEach(() => list.firstElementChild?.remove());
    for (const entry of entries.slice(keys.length)) {
      list.prepend(entryRow(store, scene, entry));
      keys.push(wanted[keys.length]);
    }
  });
  return list;
}
