// The tabs beside the board. On a narrow screen they are a drawer below it.

import { deckPanel } from "./deck.js";
import { html, redraw } from "./dom.js";
import { language, t } from "./language.js";
import { createLog } from "./log.js";
import { resultPanel } from "./result.js";
import { reviewPanel } from "./review.js";

/** @typedef {import("./store.js").Tab} Tab */

const PANELS = { result: resultPanel, tiles: deckPanel, review: reviewPanel };

/** @param {import("./store.js").Store} store */
export function createPanels(store) {
  /** @param {KeyboardEvent} event */
  const keydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const forward = language().direction === "rtl" ? -1 : 1;
    const all = [...tabs.querySelectorAll("button")];
    const next = all.at(
      (all.findIndex((one) => one === event.target) + step * forward) % all.length,
    );
    next?.focus();
    next?.click();
  };
  const tabs = html("div", { class: "tabs", role: "tablist", keydown });
  const content = html("div");
  const panel = html(
    "div",
    { class: "panel", role: "tabpanel", tabindex: 0 },
    createLog(store),
    content,
  );
  const heading = html("h2", { class: "unseen" }, t("details"));
  const element = html(
    "section",
    { class: "panels", "aria-label": t("details") },
    heading,
    tabs,
    panel,
  );

  // A referee's tiles come to the front for each draw, and make way again after it.
  let picking = false;
  store.subscribe(() => {
    if (picking === (store.playable?.step === "draw")) return;
    picking = !picking;
    if (picking) store.set({ tab: "tiles", drawer: true });
    else if (store.tab === "tiles") store.set({ tab: "log", drawer: false });
  });

  store.draws((scene) => {
    const { game, frame } = scene;
    const { tab, drawer, view, past } = store;
    const left = frame.tilesLeft;
    /** @type {Record<Tab, string | false | null>} */
    const titles = {
      result: game.outcome && t("result"),
      log: t("log"),
      tiles: t("tiles-left", { count: left }),
      review:
        game.aids && (store.transport.kind !== "replay" || game.review.length > 0) && t("review"),
    };
    element.classList.toggle("open", drawer);
    redraw(tabs, [tab, ...Object.values(titles)], () =>
      /** @type {Tab[]} */ (Object.keys(titles)).map((id) => {
        const click = () => store.set({ tab: id, drawer: id !== store.tab || !store.drawer });
        const state = { "aria-selected": String(id === tab), tabindex: id === tab ? 0 : -1 };
        const title =
          id === "tiles" ? [t("tiles"), " ", html("small", {}, titles[id])] : titles[id];
        return titles[id] && html("button", { role: "tab", "data-id": id, ...state, click }, title);
      }),
    );
    if (panel.dataset.tab !== tab) panel.scrollTop = 0;
    panel.dataset.tab = tab;
    panel.ariaLabel = tab === "tiles" ? t("tiles") : titles[tab] || null;
    const inputs = [tab, tab === "review" ? view : view?.revision, tab !== "result" && past];
    redraw(content, inputs, () => (tab === "log" ? [] : PANELS[tab](store, scene)));
  });
  return element;
}
