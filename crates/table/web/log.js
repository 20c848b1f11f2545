// The log of turns, newest first.

import { changed, html, redraw } from "./dom.js";
import { t } from "./language.js";
import { names, phrase, tilePicture } from "./sprites.js";

/** @typedef {import("./store.js").Store} Store */

/**
 * Who scored, for what, and the arithmetic.
 * @param {GameView} game
 * @param {ScoreLine} line
 */
export function scoreWords(game, { players, points, title, arithmetic }) {
  return [
    html("b", { class: "points", dir: "ltr" }, points > 0 && "+", points),
    html(
      "span",
      {},
      html("span", {}, names(game, players), t("separator"), title),
      html("small", {}, arithmetic),
    ),
  ];
}

/**
 * A score that lights its feature when it is pointed at.
 * @param {Store} store
 * @param {GameView} game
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
 * The tile of an entry, if it has one.
 * @param {{art: Art, game: GameView}} scene
 * @param {Entry} entry
 */
export function entryPicture({ art, game }, { laid, discarded, traded }) {
  if (laid !== null) return tilePicture(art, game.tiles[laid].tile, game.tiles[laid].r);
  const tile = discarded ?? traded;
  return tile !== null && tilePicture(art, tile);
}

/**
 * @param {Store} store
 * @param {import("./store.js").Scene} scene
 * @param {Entry} entry
 */
function entryRow(store, { art, game }, entry) {
  const { turn, player, laid, text, notes, scores } = entry;
  return html(
    "li",
    {},
    html(
      "button",
      { class: "entry", title: t("show-turn"), click: () => store.look(turn) },
      html("small", { class: "number" }, laid === null ? "–" : turn),
      entryPicture({ art, game }, entry),
      html(
        "span",
        {},
        names(game, [player]),
        ` ${text}`,
        notes.map((note) => html("small", {}, phrase(game, note))),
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
  const list = html("ol", { class: "log", "data-empty": t("log-empty") });
  const final = html("div", { class: "final" });
  /** What each row shows, oldest first. @type {string[]} */
  const keys = [];
  store.draws((scene) => {
    const { game, frame } = scene;
    list.hidden = final.hidden = store.tab !== "log";
    const scores = store.past ? undefined : game.outcome?.scores;
    redraw(final, [store.view?.revision, store.past], () =>
      scores?.length
        ? [html("h3", {}, t("final-scoring")), scores.map((line) => scoreRow(store, game, line))]
        : [],
    );
    if (list.hidden || !changed(list, [store.view?.revision, frame.turn])) return;
    const entries = game.log.filter(({ turn }) => turn <= frame.turn);
    const wanted = entries.map((entry) =>
      JSON.stringify([game.art, game.seats, game.tiles[entry.laid ?? 0], entry]),
    );
    const stale = keys.findIndex((key, index) => key !== wanted[index]);
    if (stale >= 0) keys.splice(stale).forEach(() => list.firstElementChild?.remove());
    for (const entry of entries.slice(keys.length)) {
      list.prepend(entryRow(store, scene, entry));
      keys.push(wanted[keys.length]);
    }
  });
  return [final, list];
}
