// Entering one cell of a table that is being counted: its tile, and then what stands on that.

import { button } from "./buttons.js";
import { drawingOf, laidOf, thingSprite } from "./countboard.js";
import { html, redraw, single, svg } from "./dom.js";
import { checkbox } from "./fields.js";
import { apart, t } from "./language.js";
import {
  drawingPicture,
  extent,
  figurePicture,
  hasDrawing,
  picture,
  shift,
  tilePicture,
  tileSprite,
} from "./sprites.js";
import { sameCell } from "./turn.js";

/** @typedef {import("./draft.js").Count} Count */

/**
 * Turns the chosen tile, among the rotations that fit if it has several of those.
 * @param {Count} count
 */
export function turnTile(count) {
  const { art, counted, draft, at } = count;
  const tile = draft.tiles.find((one) => sameCell(one, at));
  const fit = art && tile && counted?.fits[laidOf(art, tile).tile];
  if (!fit || !count.isCurrent) return;
  const ways = fit.fitting.length > 1 ? fit.fitting : fit.rotations;
  if (ways.length > 1) count.lay({ name: tile.name, r: ways.find((r) => r > tile.r) ?? ways[0] });
}

/**
 * Lets the arrow keys move among the buttons of a grid, which is then one stop for Tab.
 * @param {HTMLElement} grid
 */
function steerable(grid) {
  const all = [...grid.querySelectorAll("button")];
  all.forEach((one, index) => (one.tabIndex = index ? -1 : 0));
  grid.addEventListener("keydown", (event) => {
    const across = all.filter((one) => one.offsetTop === all[0].offsetTop).length;
    const on = getComputedStyle(grid).direction === "rtl" ? -1 : 1;
    const step = { ArrowRight: on, ArrowLeft: -on, ArrowDown: across, ArrowUp: -across }[event.key];
    if (!step) return;
    event.preventDefault();
    all[all.findIndex((one) => one === event.target) + step]?.focus();
  });
  return grid;
}

/** @param {Count} count */
export function createCellPanel(count) {
  const element = html("div", { class: "cell" });
  /** What is chosen here: whose figure, which kind, and whether every tile is offered. */
  const picked = { player: 0, what: "", all: false };
  const pick = (/** @type {Partial<typeof picked>} */ changes) => {
    Object.assign(picked, changes);
    count.set({});
  };
  // A press that comes before the panel has caught up was meant for what it showed before.
  const press = (/** @type {() => unknown} */ action) => single(() => count.isCurrent && action());

  /**
   * @param {Art} art
   * @param {Counted} counted
   */
  function palette(art, { fits }) {
    const kinds = art.tiles.map((tile, index) => ({ ...tile, ...fits[index], index }));
    const offered = kinds.filter((one) => picked.all || (one.left > 0 && one.fitting.length > 0));
    const buttons = offered
      .sort((a, b) => a.order - b.order)
      .map(({ name, label, left, index, fitting: [r = 0] }) => {
        const words = t("stack", { name, label, copies: left });
        const click = press(() => count.lay({ name, r }));
        const attributes = { class: "stack", "data-tile": name, "aria-label": words, click };
        return html("button", attributes, tilePicture(art, index, r));
      });
    const change = () => pick({ all: !picked.all });
    return [
      html("p", { class: "empty" }, buttons.length ? t("count-which") : t("count-none-fits")),
      steerable(html("div", { class: "deck" }, buttons)),
      checkbox(t("count-all-tiles"), { checked: picked.all, "data-id": "all", change }),
    ];
  }

  /**
   * @param {Art} art
   * @param {Laid} laid
   * @param {ThingView} view
   * @param {number} player
   */
  function placeButton(art, laid, view, player) {
    const { what, spot, x, y } = view.thing;
    const d = view.segment !== null && art.tiles[laid.tile].shapes[laid.r][view.segment].d;
    const put = () =>
      count.edit((draft) => {
        if (view.unique) draft.things = draft.things.filter((one) => one.what !== what);
        draft.things.push({ ...view.thing, player });
      });
    return html(
      "button",
      { class: "choice", "data-id": `${x},${y} ${spot}`, "data-spot": spot, click: press(put) },
      picture("tile", extent([laid], 0), [
        tileSprite(art, laid),
        d && svg("path", { class: "ring", d, transform: shift(laid) }),
        thingSprite(view, player),
      ]),
      view.place,
    );
  }

  /**
   * @param {Art} art
   * @param {Laid} laid
   * @param {Counted} counted
   */
  function figures(art, laid, { offers, names }) {
    const places = offers.find(([{ thing }]) => thing.what === picked.what) ?? offers[0];
    if (!places) return [];
    const player = Math.min(picked.player, names.length - 1);
    /** @type {(id: string, on: boolean, click: () => void, content: import("./dom.js").Child[]) => HTMLElement} */
    const chip = (id, on, click, content) =>
      html("button", { class: "chip", "data-id": id, "aria-pressed": String(on), click }, content);
    const owners = names.map((name, seat) =>
      chip(`seat ${seat}`, seat === player, () => pick({ player: seat }), [
        figurePicture(seat),
        html("bdi", {}, name),
      ]),
    );
    const kinds = offers.map(([one]) =>
      chip(one.thing.what, one === places[0], () => pick({ what: one.thing.what }), [
        hasDrawing(drawingOf(one, player)) && drawingPicture(drawingOf(one, player)),
        one.kind,
      ]),
    );
    const row = (/** @type {string} */ label, /** @type {HTMLElement[]} */ buttons) =>
      html("div", { class: "chips", role: "group", "aria-label": label }, buttons);
    return [
      kinds.length > 1 && row(t("count-kind"), kinds),
      places[0].owned && row(t("count-whose"), owners),
      row(
        t("count-where"),
        places.map((one) => placeButton(art, laid, one, player)),
      ),
    ];
  }

  /** @param {Counted} counted */
  function standing({ things, names, cell }) {
    return things.map((view, index) => {
      // A barn stands on the corner of four cells.
      const [dx, dy] = [view.thing.x - cell.x, view.thing.y - cell.y];
      const reach = view.thing.what === "barn" ? [0, 1] : [0];
      if (!reach.includes(dx) || !reach.includes(dy)) return null;
      const { kind, place, owned, thing } = view;
      const name = apart(names[thing.player] ?? "");
      const words = owned
        ? t("count-figure", { name, kind, place })
        : t("count-thing", { kind, place });
      const remove = press(() => count.edit((draft) => draft.things.splice(index, 1)));
      return html(
        "div",
        { class: "standing" },
        hasDrawing(drawingOf(view)) && drawingPicture(drawingOf(view)),
        html("span", {}, words),
        button(t("count-take-off", { thing: words }), remove, { icon: "close" }),
      );
    });
  }

  count.subscribe(() => {
    const { art, counted, shown } = count;
    if (!art || !counted) return;
    redraw(element, [counted, ...Object.values(picked)], () => {
      const tile = shown.tiles.find((one) => sameCell(one, counted.cell));
      if (!tile) return [standing(counted), ...palette(art, counted)];
      const laid = laidOf(art, tile);
      return [
        html(
          "div",
          { class: "lying" },
          laid.tile >= 0 && tilePicture(art, laid.tile, laid.r),
          button(t("rotate"), () => turnTile(count), { icon: "rotate", key: "R" }),
          button(
            t("count-remove"),
            press(() => count.lay()),
            { icon: "close", key: "Delete" },
          ),
        ),
        standing(counted),
        figures(art, laid, counted),
      ];
    });
  });
  return element;
}
