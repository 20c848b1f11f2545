// The slider that steps through the game.

import { button } from "./buttons.js";
import { html, redraw } from "./dom.js";
import { t } from "./language.js";

/** Milliseconds a turn while the game plays back. */
const PLAYBACK = 900;

/**
 * @param {import("./store.js").Store} store
 * @param {AbortSignal} signal
 */
export function createTimeline(store, signal) {
  let timer = 0;
  const stop = () => {
    clearInterval(timer);
    timer = 0;
  };
  const go = (/** @type {number} */ turn) => {
    stop();
    store.look(turn);
  };
  const toggle = () => {
    if (timer) return go(store.turn);
    timer = setInterval(() => (store.past ? store.look(store.turn + 1) : go(Infinity)), PLAYBACK);
    store.look(store.past ? store.turn + 1 : -Infinity);
  };
  signal.addEventListener("abort", stop);

  const slider = html("input", { type: "range", "aria-label": t("turn") });
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  const [playback, count] = [html("span"), html("small", { class: "count", dir: "auto" })];
  store.draws(({ game }) => {
    slider.min = String(game.firstTurn);
    slider.max = String(game.frame.turn);
    slider.value = String(store.turn);
    redraw(count, [store.turn, slider.max], () => [
      t("turn-of-turns", { turn: store.turn, turns: game.frame.turn }),
    ]);
    redraw(playback, [timer], () => {
      const control = button(timer ? t("pause") : t("play-back"), toggle, {
        icon: timer ? "pause" : "play",
      });
      control.dataset.id = "playback";
      return [control];
    });
  });
  return html(
    "div",
    { class: "timeline", dir: "ltr" },
    playback,
    button(t("previous-turn"), () => go(store.turn - 1), { icon: "back", key: "[" }),
    slider,
    button(t("next-turn"), () => go(store.turn + 1), { icon: "forward", key: "]" }),
    count,
  );
}
