// Keeping in step with the session, and giving people time to see each computer move.

/** Milliseconds before a computer player's move is shown. */
export const PACES = { relaxed: 1600, normal: 800, instant: 15 };

const BUSY_POLL = 100;
const IDLE_POLL = 1000;
const SETTING = "carcassonne-pace";

/** @type {keyof typeof PACES} */
let chosen = "normal";
try {
  setPace(localStorage.getItem(SETTING));
} catch {
  // Storage is switched off, so the setting lasts only as long as the page.
}

export function pace() {
  return chosen;
}

/** @param {string | null} name */
export function setPace(name) {
  if (!name || !Object.hasOwn(PACES, name)) return;
  chosen = /** @type {keyof typeof PACES} */ (name);
  try {
    localStorage.setItem(SETTING, name);
  } catch {
    // As above.
  }
}

/**
 * Asks for a computer player's move when its time has come, and else for news: often while the
 * session is working, and now and then in case another tab has moved.
 * @param {import("./store.js").Store} store
 * @param {AbortSignal} signal
 */
export function keepInStep(store, signal) {
  let [timer, asking, due] = [0, false, 0];
  /** @type {number | undefined} */
  let revision;
  let planned = "";
  const botIsDue = () => Boolean(store.view?.game?.thinking) && !store.past && !store.offline;

  async function tick() {
    asking = true;
    const advance = botIsDue() && performance.now() >= due;
    const serial = store.view?.serial;
    const { error } = await store.ask({ op: advance ? "advance" : "view", revision, serial });
    if (advance && serial === store.view?.serial)
      due = Math.max(due, performance.now() + (error ? IDLE_POLL : BUSY_POLL));
    if (advance && error?.kind === "refused" && !store.offline) store.onError(error.message);
    [asking, planned] = [false, ""];
    plan();
  }

  function plan() {
    const game = store.view?.game;
    const fresh = store.view?.revision !== revision;
    if (fresh) {
      revision = store.view?.revision;
      const last = game?.log.at(-1);
      const eventful = game?.step !== "choose" && (last?.scores.length || last?.laid === null);
      due = performance.now() + PACES[chosen] * (eventful ? 2 : 1);
    }
    const working = !store.offline && (game?.hinting || game?.reviewing);
    const situation = `${revision} ${botIsDue()} ${working} ${store.offline}`;
    if (asking || situation === planned) return;
    planned = situation;
    clearTimeout(timer);
    if (signal.aborted) return;
    if (botIsDue()) timer = setTimeout(tick, Math.ceil(due - performance.now()));
    else if (working) timer = setTimeout(tick, game?.hinting ? BUSY_POLL : 4 * BUSY_POLL);
    else if (store.transport.kind === "server" || store.offline || game?.clocks)
      timer = setTimeout(tick, IDLE_POLL);
  }

  store.subscribe(plan);
  signal.addEventListener("abort", () => clearTimeout(timer));
}
