// The review: each player's chances through the game, and where points were lost.

import { button } from "./buttons.js";
import { html, svg } from "./dom.js";
import { apart, number, percent, say, t } from "./language.js";
import { extent, names, picture, pieceSprite, tileSprite } from "./sprites.js";

/** @typedef {import("./store.js").Store} Store */
/** @typedef {import("./store.js").Scene} Scene */

const [WIDTH, HEIGHT] = [320, 96];
/** How many of each player's dearest moves are listed. */
const LISTED = 5;

/**
 * The chances as bands that fill the chart. Clicking goes to that turn.
 * @param {Store} store
 * @param {Scene} scene
 */
function chart(store, { art, game, frame }) {
  const span = Math.max(1, game.frame.turn - game.firstTurn);
  const place = (/** @type {number} */ turns) => (WIDTH * turns) / span;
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
    store.look(game.firstTurn + Math.round(((event.clientX - left) / width) * span));
  };
  const label = t("chart");
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label, click },
    bands,
    svg("path", { class: "half", d: `M0 ${HEIGHT / 2}h${WIDTH}` }),
    svg("path", { class: "now", d: `M${place(frame.turn - game.firstTurn)} 0v${HEIGHT}` }),
  );
}

/**
 * "3.2 points and 12% of the chance to win".
 * @param {Verdict | Slip} loss
 */
function lossWords({ lost, winLost }) {
  const [points, chance] = [number(lost, 1), percent(winLost)];
  if (winLost < 0.005) return t("loss-points", { points });
  return lost < 0.05 ? t("loss-chance", { chance }) : t("loss-both", { points, chance });
}

/**
 * The verdict on the turn that is on show.
 * @param {Store} store
 * @param {Scene} scene
 */
function verdictCard(store, { art, game, frame }) {
  const verdict = game.review.find(({ turn }) => turn === frame.turn);
  if (!verdict) return null;
  const { turn, player, played, best, cost, slips } = verdict;
  const name = names(game, [player]);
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
        move.figure && pieceSprite(move.figure),
      ]),
      html("span", {}, html("b", {}, title), html("small", {}, move.text)),
    );
  return html(
    "div",
    { class: "verdict" },
    html(
      "p",
      {},
      cost > 0
        ? say("verdict-loses", { turn, name, loss: lossWords(verdict) })
        : say("verdict-best", { turn, name }),
    ),
    row(t("played"), played),
    cost > 0 && row(t("better"), best),
    cost > 0 &&
      store.transport.kind !== "replay" &&
      button(t("try-it"), () => store.change({ op: "try", turn }), {
        class: "wide",
      }),
    slips.map((slip) =>
      html(
        "p",
        {},
        say("slip", {
          name: names(game, [slip.player]),
          loss: lossWords(slip),
          better: slip.better,
        }),
      ),
    ),
  );
}

/**
 * How one player did, and their dearest moves.
 * @param {Store} store
 * @param {Scene} scene
 * @param {number} player
 */
function playerCard(store, { game, frame }, player) {
  const { accuracy, luck } = game.reports[player];
  if (accuracy === null) return null;
  const dearest = game.review
    .flatMap((verdict) => [verdict, ...verdict.slips].map((loss) => ({ turn: verdict.turn, loss })))
    .filter(({ loss }) => loss.player === player && loss.cost > 0)
    .sort((a, b) => b.loss.cost - a.loss.cost);
  const rows = dearest.slice(0, LISTED).map(({ turn, loss }, index) => {
    return html(
      "button",
      {
        class: "entry loss",
        "data-id": `loss ${player} ${index}`,
        "aria-current": turn === frame.turn && "true",
        title: t("it-loses", { loss: lossWords(loss) }),
        click: () => store.look(turn),
      },
      html("span", {}, t("turn-number", { turn })),
      loss.winLost >= 0.005 && html("small", { dir: "ltr" }, `−${percent(loss.winLost)}`),
      html("b", { dir: "ltr" }, `−${number(loss.lost, 1)}`),
    );
  });
  const drawn = apart(`${luck < 0 ? "−" : "+"}${number(Math.abs(luck), 1)}`);
  const summary = t("report", { accuracy: percent(accuracy), luck: drawn });
  return html(
    "section",
    { class: "report" },
    html("p", {}, names(game, [player])),
    html("small", {}, summary),
    rows,
  );
}

/**
 * @param {Store} store
 * @param {Scene} scene
 */
export function reviewPanel(store, scene) {
  const { game, frame } = scene;
  const { review, reviewing, reviewable: turns } = game;
  const start = () => store.change({ op: "review" });
  const control = reviewing
    ? html(
        "label",
        { class: "empty" },
        t("reviewing", { turn: review.length + 1, turns }),
        html("progress", { value: review.length, max: turns }),
      )
    : review.length < turns &&
      (store.transport.kind === "replay"
        ? html("p", { class: "empty" }, t("reviewed-in-part", { count: review.length, turns }))
        : button(review.length ? t("review-new") : t("review-game"), start, {
            class: "primary wide",
          }));
  if (!review.length) {
    const text = t("review-about");
    return [html("p", { class: "empty" }, text), control];
  }
  const { chances } = review.findLast(({ turn }) => turn <= frame.turn) ?? review[0];
  return [
    control,
    html("h3", {}, t("chances")),
    chart(store, scene),
    html(
      "p",
      { class: "legend" },
      chances.map((chance, player) =>
        html("span", {}, names(game, [player]), ` ${percent(chance)}`),
      ),
    ),
    verdictCard(store, scene),
    html("h3", {}, t("costliest")),
    game.seats.map((_, player) => playerCard(store, scene, player)),
  ];
}
