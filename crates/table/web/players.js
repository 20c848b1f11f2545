// Each player's score and figures in hand, and the score track.

import { createClocks } from "./clocks.js";
import { html, redraw, svg } from "./dom.js";
import { apart, t } from "./language.js";
import { drawingPicture, figurePicture, pieceSprite, tilePicture } from "./sprites.js";

/** @typedef {import("./store.js").Scene} Scene */

/** More followers than this are shown as a number. */
const MOST_IN_A_ROW = 8;

/**
 * @param {number} player
 * @param {Supply} stock
 */
function inHand(player, { pose, label, count }) {
  const attributes = {
    role: "img",
    "aria-label": t("in-hand", { label, count }),
    title: label,
    "data-count": count,
  };
  const crowded = count > MOST_IN_A_ROW;
  if (!count && pose !== "follower") return null;
  const figures = Array.from({ length: crowded || !count ? 1 : count }, () =>
    figurePicture(player, pose),
  );
  if (pose !== "follower") return html("span", attributes, figures);
  const number = html("small", {}, "×", count);
  return html(
    "span",
    { ...attributes, class: crowded || !count ? "stock counted" : "stock" },
    figures,
    number,
  );
}

/**
 * @param {Scene} scene
 * @param {Possession} thing
 */
function possession({ art, game }, { label, picture, tile, count, owner }) {
  const title = owner === null ? label : `${label} (${apart(game.seats[owner].name)})`;
  return html(
    "span",
    {
      class: owner === null ? "possession" : "possession prisoner",
      role: "img",
      title,
      "aria-label": title,
    },
    picture !== null && drawingPicture(picture),
    tile !== null && tilePicture(art, tile),
    count !== null && html("small", {}, count),
  );
}

/**
 * @param {Scene} scene
 * @param {View["levels"]} levels
 * @param {(seat: number) => HTMLElement} face
 */
function cards(scene, levels, face) {
  const { art, game, frame } = scene;
  return frame.standings.map(({ score, projected, supply, gone, holds, possessions }, player) => {
    const { name, bot } = game.seats[player];
    const level = bot && (levels.find((one) => one.bot === bot)?.label ?? bot);
    const title = t("projected");
    return html(
      "li",
      {
        class: gone ? "player gone" : "player",
        style: `--colour: ${art.colours[player]}`,
        "aria-current": frame.toAct === player && "true",
      },
      html(
        "div",
        { class: "who" },
        html("bdi", { title: name }, name),
        (gone || level) && html("small", {}, gone ? t("has-left") : level),
        game.clocks && !bot && face(player),
      ),
      html("b", { class: "score" }, score),
      html(
        "div",
        { class: "supply" },
        supply.map((stock) => inHand(player, stock)),
        possessions.map((one) => possession(scene, one)),
        holds.map((text) => html("small", { class: "holds" }, text)),
        html(
          "small",
          { class: "projected", title },
          game.aids && projected !== score && [html("span", {}, t("if-it-ended"), " "), projected],
        ),
      ),
    );
  });
}

/** @param {Scene} scene */
function track({ game, frame }) {
  const best = Math.max(...game.frame.standings.map(({ score }) => score));
  const length = 50 * Math.max(1, Math.ceil(best / 50));
  const place = (/** @type {number} */ score) => 12 + (296 * Math.max(0, score)) / length;
  const step = length / 50;
  const ticks = Array.from(
    { length: 51 },
    (_, index) => `M${place(index * step)} 26v${index % 5 ? 3 : 6}`,
  );
  const numbers = [0, 10, 20, 30, 40, 50].map((index) =>
    svg("text", { x: place(index * step), y: 43 }, index * step),
  );
  const markers = frame.standings.map(({ score }, player) => {
    const ahead = frame.standings.slice(0, player).filter((other) => other.score === score).length;
    const transform = `translate(${place(score) + 4 * ahead} ${16 - ahead}) scale(0.62)`;
    return svg("g", { transform }, pieceSprite({ player, pose: "follower", x: 0, y: 0 }));
  });
  return [
    svg("path", { class: "rail", d: `M12 26h296${ticks.join("")}` }),
    numbers,
    markers.reverse(),
  ];
}

/**
 * @param {import("./store.js").Store} store
 * @param {AbortSignal} signal
 */
export function createPlayers(store, signal) {
  const clocks = createClocks(store, signal);
  const pause = html("span", { class: "pause" });
  const list = html("ol");
  const rail = svg("svg", {
    class: "track",
    viewBox: "0 0 320 46",
    role: "img",
    "aria-label": t("score-track"),
  });
  store.draws((scene) => {
    const inputs = [store.view?.revision, store.past];
    redraw(list, inputs, () => cards(scene, store.view?.levels ?? [], clocks.face));
    const { game } = scene;
    redraw(pause, inputs, () => [game.clocks && !game.outcome && clocks.control(game.clocks)]);
    redraw(rail, inputs, () => track(scene));
  });
  return html(
    "section",
    { class: "players", "aria-label": t("players") },
    list,
    html("div", { class: "foot" }, rail, pause),
  );
}
