// The final score sheet, with a picture of each farm.

import { html, svg } from "./dom.js";
import { t } from "./language.js";
import { scoreRow } from "./log.js";
import { lightMarks } from "./marks.js";
import { extent, names, picture, looseSprite, pieceSprite, tileSprite } from "./sprites.js";
import { verdictOf } from "./turnbar.js";

/**
 * @param {import("./store.js").Scene} scene
 * @param {ScoreLine} farm
 */
function farmPicture(scene, farm) {
  const { tiles } = scene.game;
  const box = extent(
    [...farm.parts, ...farm.cities].map(([tile]) => tiles[tile]),
    0.25,
  );
  const farmers = scene.frame.pieces.filter(
    ({ part, pose }) => pose === "barn" || farm.parts.some((one) => String(one) === String(part)),
  );
  return picture("farm", box, [
    ...tiles.map((laid) => tileSprite(scene.art, laid)),
    ...scene.frame.buildings.map(looseSprite),
    svg("g", { class: "light" }, lightMarks(scene, farm)),
    ...farmers.map(pieceSprite),
  ]);
}

/**
 * @param {import("./store.js").Store} store
 * @param {import("./store.js").Scene} scene
 */
export function resultPanel(store, { art, game }) {
  const { outcome, frame } = game;
  if (!outcome) return [];
  /** @param {SheetRow} row */
  const line = ({ title, points }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, title),
      points.map((value) => html("td", {}, value)),
    );
  const heads = game.seats.map(({ name }, player) =>
    html("th", { scope: "col", title: name }, names(game, [player])),
  );
  const [farms, others] = [true, false].map((farm) =>
    outcome.scores.filter((one) => one.farm === farm),
  );
  return [
    html("h2", { class: "winner" }, verdictOf(game, outcome)),
    outcome.notes.map((note) => html("p", { class: "empty" }, note)),
    html(
      "table",
      { class: "sheet" },
      html("thead", {}, html("tr", {}, html("td"), heads)),
      html("tbody", {}, outcome.rows.map(line)),
      html(
        "tfoot",
        {},
        line({ title: t("total"), points: frame.standings.map(({ score }) => score) }),
      ),
    ),
    farms.length > 0 && html("h3", {}, t("farms")),
    farms.map((farm) => scoreRow(store, game, farm, farmPicture({ art, game, frame }, farm))),
    others.length > 0 && html("h3", {}, t("also-scored")),
    others.map((other) => scoreRow(store, game, other)),
  ];
}
