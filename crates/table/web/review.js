// The review: each player's chances through the game, and where points were lost.

import { button } from "./buttons.js";
import { html, svg } from "./dom.js";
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
  const label = "Each player's chance of winning, turn by turn";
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
  const [points, percent] = [`${lost.toFixed(1)} points`, Math.round(100 * winLost)];
  const chance = `${percent}% of the chance to win`;
  return !percent ? points : lost < 0.05 ? chance : `${points} and ${chance}`;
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
      `Turn ${turn}: `,
      names(game, [player]),
      cost > 0 ? ` loses ${lossWords(verdict)}` : " finds the best move",
    ),
    row("Played", played),
    cost > 0 && row("Better", best),
    cost > 0 &&
      store.transport.kind !== "replay" &&
      button("Try it against the computer", () => store.change({ op: "try", turn }), {
        class: "wide",
      }),
    slips.map((slip) =>
      html(
        "p",
        {},
        names(game, [slip.player]),
        ` then loses ${lossWords(slip)}. Better: ${slip.better}.`,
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
    const percent = Math.round(100 * loss.winLost);
    return html(
      "button",
      {
        class: "entry loss",
        "data-id": `loss ${player} ${index}`,
        "aria-current": turn === frame.turn && "true",
        title: `It loses ${lossWords(loss)}`,
        click: () => store.look(turn),
      },
      html("span", {}, `Turn ${turn}`),
      percent > 0 && html("small", {}, `−${percent}%`),
      html("b", {}, `−${loss.lost.toFixed(1)}`),
    );
  });
  const drawn = `${luck < 0 ? "−" : "+"}${Math.abs(luck).toFixed(1)} points`;
  const summary = `Accuracy ${Math.round(100 * accuracy)}% · luck of the draw ${drawn}`;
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
        `Reviewing turn ${review.length + 1} of ${turns}`,
        html("progress", { value: review.length, max: turns }),
      )
    : review.length < turns &&
      (store.transport.kind === "replay"
        ? html(
            "p",
            { class: "empty" },
            `Only ${review.length} of the ${turns} turns were reviewed.`,
          )
        : button(review.length ? "Review the new turns" : "Review the game", start, {
            class: "primary wide",
          }));
  if (!review.length) {
    const text =
      "A review weighs each move against the best that the computer finds, and charts everyone's chances.";
    return [html("p", { class: "empty" }, text), control];
  }
  const { chances } = review.findLast(({ turn }) => turn <= frame.turn) ?? review[0];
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
    verdictCard(store, scene),
    html("h3", {}, "Costliest decisions"),
    game.seats.map((_, player) => playerCard(store, scene, player)),
  ];
}
