// What the page knows: the session's latest view, and what the person is looking at.

/** @typedef {{art: Art, game: Game, frame: Frame}} Scene */
/** @typedef {{parts: Part[], cities: Part[]}} Light */
/** @typedef {"log" | "tiles" | "review" | "result"} Tab */

export class Store {
  /** @type {View | null} */
  view = null;
  /** @type {Art | null} */
  art = null;
  /** An earlier position that is shown in place of the game's. @type {Frame | null} */
  past = null;
  /** The placement that is previewed. @type {Placement | null} */
  preview = null;
  /** The kind of figure whose spots are offered. @type {string | null} */
  figure = null;
  /** The feature that is pointed at. @type {Feature | null} */
  pointed = null;
  /** What a panel or a fresh score lights up. @type {Light | null} */
  light = null;
  /** @type {Tab} */
  tab = "log";
  /** Whether the panels cover part of the board, on a narrow screen. */
  drawer = false;
  offline = false;
  /** @type {(message: string) => void} */
  onError = () => {};

  /** @type {(() => void)[]} */
  #listeners = [];
  #changing = false;
  /** @type {number | null} */
  #wantedTurn = null;

  /** @param {Transport} transport */
  constructor(transport) {
    this.transport = transport;
  }

  /** The position on show. @returns {Scene | null} */
  get scene() {
    const game = this.view?.game;
    return game && this.art ? { art: this.art, game, frame: this.past ?? game.frame } : null;
  }

  /** The game, if a decision is due from someone at this screen. */
  get playable() {
    const game = this.view?.game;
    const waits = !game || game.thinking || game.phase === "over";
    return waits || this.past || this.transport.kind === "replay" ? null : game;
  }

  /** The turn that is on show, or on its way. */
  get turn() {
    return this.#wantedTurn ?? this.view?.game?.frame.turn ?? 0;
  }

  /** @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Calls `draw` after each change, once there is a game to show.
   * @param {(scene: Scene) => void} draw
   */
  draws(draw) {
    this.subscribe(() => this.scene && draw(this.scene));
  }

  /** @param {Partial<Store>} changes */
  set(changes) {
    Object.assign(this, changes);
    for (const listener of this.#listeners) listener();
  }

  /**
   * Sends a request and takes in the view that comes back.
   * @param {TableRequest} request
   * @returns {Promise<Reply>}
   */
  async ask(request) {
    try {
      const reply = await this.transport.send(request);
      if (this.offline) this.set({ offline: false });
      if (reply.view) await this.accept(reply.view);
      return reply;
    } catch {
      this.set({ offline: true });
      return { error: { kind: "refused", message: "the table does not answer" } };
    }
  }

  /**
   * Asks for a change to the position on show, unless one is under way, and reports a refusal.
   * @param {TableRequest} request
   */
  async change(request) {
    if (this.#changing) return;
    this.#changing = true;
    const { error } = await this.ask({ ...request, revision: this.view?.revision });
    this.#changing = false;
    if (error) this.onError(error.message);
  }

  /** @param {View} view */
  async accept(view) {
    let art = this.art;
    if (view.game && view.game.art !== art?.key) {
      art = (await this.transport.send({ op: "art" })).art ?? null;
      // The game changed again meanwhile, and a newer view is on its way.
      if (art?.key !== view.game.art) return;
    }
    const old = this.view;
    if (old && view.serial <= old.serial) return;
    if (view.revision !== old?.revision) {
      this.#wantedTurn = this.past = this.preview = this.figure = this.pointed = null;
      if (view.game?.outcome) this.tab = "result";
      else if (this.tab === "result") this.tab = "log";
    }
    this.set({ view, art });
  }

  /**
   * Shows the position after so many turns, without changing the game.
   * @param {number} turn
   */
  async look(turn) {
    const { view } = this;
    if (!view?.game) return;
    const wanted = turn >= view.game.frame.turn ? null : Math.max(turn, 0);
    this.#wantedTurn = wanted;
    const reply = wanted === null ? {} : await this.ask({ op: "frame", turn: wanted });
    if (this.#wantedTurn !== wanted || this.view?.revision !== view.revision) return;
    if (!reply.frame) this.#wantedTurn = null;
    this.set({ past: reply.frame ?? null, pointed: null, light: null });
  }

  /**
   * Listeners that light something up while an element is pointed at or focused.
   * @param {Light | null | undefined} light
   */
  lighting(light) {
    const on = () => this.set({ light: light ?? null });
    const off = () => this.light === light && this.set({ light: null });
    // A redraw can remove the focused element, and must not be interrupted by another.
    return {
      mouseenter: on,
      mouseleave: off,
      focus: () => queueMicrotask(on),
      blur: () => queueMicrotask(off),
    };
  }
}

/**
 * The feature that a segment belongs to.
 * @param {Frame} frame
 * @param {Part} part
 */
export function featureAt(frame, [tile, segment]) {
  return frame.features.find(({ parts }) => parts.some(([t, s]) => t === tile && s === segment));
}
