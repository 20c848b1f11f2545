// The review: each player's chances through the game, and where points were lost.

import { button } from "./buttons.js";
import { html, svg } from "./dom.js";
import { suggestedFigure } from "./marks.js";
import { extent, names, picture, tileSprite } from "./sprites.js";

/** @typedef {import("./store.js").Store} Store */
/** @typedef {import("./store.js").Scene} Scene */

const [WIDTH, HEIGHT] = [320, 96];
/** How many of the dearest moves are listed. */
const LISTED = 10;

/**
 * The chances as bands that fill the chart. Clicking goes to that turn.
 * @param {Store} store
 * @param {Scene} scene
 */
function chart(store, { art, game, frame }) {
  const place = (/** @type {number} */ turn) => (WIDTH * turn) / Math.max(1, game.frame.turn);
  const columns = [game.review[0], ...game.review].map(({ chances }) => chances);
  const bands = game.seats.map((_, player) => {
    const above = columns.map((chances) =>
      chances.slice(0, player).reduce((sum, one) => sum + one, 0),
    );
    const edge = above.map((share, turn) => `${place(turn)},${HEIGHT * share}`).join(" ");
    const points = `${edge} ${place(game.review.length)},${HEIGHT} 0,${HEIGHT}`;
    return svg("polygon", { points, fill: art.colours[player] });
  });
  const click = (/** @type {MouseEvent} */ event) => {
    const { left, width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    store.look(Math.round(((event.clientX - left) / width) * game.frame.turn));
  };
  const label = "Each player's chance of winning, turn by turn";
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label, click },
    bands,
    svg("path", { class: "half", d: `M0 ${HEIGHT / 2}h${WIDTH}` }),
    svg("path", { class: "now", d: `M${place(frame.turn)} 0v${HEIGHT}` }),
  );
}

/** @param {Scene} scene */
function nextMove({ art, game, frame }) {
  const verdict = game.review[frame.turn];
  if (!verdict) return null;
  const { player, played, best, lost } = verdict;
  /**
   * @param {string} title
   * @param {Suggestion} move
   */
  const row = (title, move) =>
    html(
      "div",
      { class: "entry" },
      picture("tile", extent([move], 0), [
        tileSprite(art, move),
        suggestedFigure(art, move, player),
      ]),
      html("span", {}, html("b", {}, title), html("small", {}, move.text)),
    );
  return html(
    "div",
    { class: "verdict" },
    html(
      "p",
      {},
      `Turn ${frame.turn + 1}: `,
      names(game, [player]),
      lost > 0 ? ` loses ${lost.toFixed(1)} points` : " finds the best move",
    ),
    row("Played", played),
    lost > 0 && row("Better", best),
  );
}

/**
 * @param {Store} store
 * @param {Scene} scene
 */
export function reviewPanel(store, scene) {
  const { game, frame } = scene;
  const { review, reviewing } = game;
  const turns = game.log.filter(({ discarded }) => !discarded).length;
  const start = () => store.change({ op: "review" });
  const control = reviewing
    ? html(
        "label",
        { class: "empty" },
        `Reviewing turn ${review.length + 1} of ${turns}`,
        html("progress", { value: review.length, max: turns }),
      )
    : review.length < turns &&
      store.transport.kind !== "replay" &&
      button(review.length ? "Review the new turns" : "Review the game", start, {
        class: "primary wide",
      });
  if (!review.length) {
    const text =
      "A review weighs each move against the best that the computer finds, and charts everyone's chances.";
    return [html("p", { class: "empty" }, text), control];
  }
  const { chances } = review[Math.max(0, Math.min(frame.turn, review.length) - 1)];
  const dearest = [...review.entries()]
    .filter(([, { lost }]) => lost > 0)
    .sort(([, a], [, b]) => b.lost - a.lost);
  return [
    control,
    html("h3", {}, "Chance of winning"),
    chart(store, scene),
    html(
      "p",
      { class: "legend" },
      chances.map((chance, player) =>
        html("span", {}, names(game, [player]), ` ${Math.round(100 * chance)}%`),
      ),
    ),
    nextMove(scene),
    dearest.length > 0 && html("h3", {}, "Most points lost"),
    dearest.slice(0, LISTED).map(([turn, { player, lost }]) =>
      html(
        "button",
        {
          class: "entry loss",
          "data-id": `loss ${turn}`,
          "aria-current": turn === frame.turn && "true",
          click: () => store.look(turn),
        },
        html("small", {}, `Turn ${turn + 1}`),
        html("span", {}, names(game, [player])),
        html("b", {}, `−${lost.toFixed(1)}`),
      ),
    ),
  ];
}
