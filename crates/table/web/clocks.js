// The chess clocks. The session keeps the time, and the page counts on from its latest view.

import { button } from "./buttons.js";
import { html } from "./dom.js";
import { number, t } from "./language.js";

/** Milliseconds between two looks at a running clock, and left on one that is shown as low. */
const [TICK, LOW] = [200, 30_000];

/**
 * "14:05".
 * @param {number} milliseconds
 */
function reading(milliseconds) {
  const all = Math.ceil(milliseconds / 1000);
  const [minutes, seconds] = [Math.floor(all / 60), all % 60];
  return `${number(minutes)}:${number(seconds).padStart(2, number(0))}`;
}

/**
 * A face for each seat, which keeps itself up to date, and the button that stops them.
 * @param {import("./store.js").Store} store
 * @param {AbortSignal} signal
 */
export function createClocks(store, signal) {
  /** @type {HTMLElement[]} */
  const faces = [];
  /** @type {Clocks | null} */
  let clocks = null;
  let [since, timer] = [0, 0];
  const face = (/** @type {number} */ seat) =>
    (faces[seat] ??= html("span", {
      class: "clock",
      role: "timer",
      dir: "ltr",
      title: t("time-left"),
    }));
  const tick = () => {
    clearTimeout(timer);
    for (const [seat, stored] of clocks?.left.entries() ?? []) {
      const runs = seat === clocks?.running;
      const left = Math.max(0, stored - (runs ? performance.now() - since : 0));
      face(seat).textContent = reading(left);
      face(seat).classList.toggle("running", runs);
      face(seat).classList.toggle("low", left < LOW);
      if (runs && !signal.aborted) timer = setTimeout(tick, TICK);
    }
  };
  store.draws(({ game }) => {
    if (game.clocks === clocks) return;
    [clocks, since] = [game.clocks, performance.now()];
    tick();
  });
  /** @param {Clocks} clocks */
  const control = ({ paused }) =>
    button(
      paused ? t("start-clocks") : t("stop-clocks"),
      () => store.change({ op: "pause", paused: !paused }),
      {
        id: "pause",
        icon: paused ? "play" : "pause",
      },
    );
  return { face, control };
}
