// What the page knows: the session's latest view, and what the person is looking at.

import { language, t } from "./language.js";

/** @typedef {{art: Art, game: GameView, frame: Frame}} Scene */
/** @typedef {{parts: SegmentRef[], cities: SegmentRef[]}} Light */
/** @typedef {"log" | "tiles" | "review" | "result"} Tab */

export class Store {
  /** @type {View | null} */
  view = null;
  /** @type {Art | null} */
  art = null;
  /** An earlier position that is shown in place of the game's. @type {Frame | null} */
  past = null;
  /** The placement that is previewed. @type {PlacementView | null} */
  preview = null;
  /** The kind of choice that is offered. @type {string | null} */
  group = null;
  /** The tile whose choices are offered, where they are too many to offer all. @type {Square | null} */
  cell = null;
  /** The amount that is offered, such as a bid. @type {number | null} */
  amount = null;
  /** The open cells, if they were asked for. @type {OpenCell[] | null} */
  cells = null;
  /** The one of them that is pointed at. @type {OpenCell | null} */
  gap = null;
  /** The feature that is pointed at. @type {FeatureView | null} */
  pointed = null;
  /** What a panel or a fresh score lights up. @type {Light | null} */
  light = null;
  /** @type {Tab} */
  tab = "log";
  /** Whether the panels cover part of the board, on a narrow screen. */
  drawer = false;
  offline = false;
  /** Whether a real table is being counted, on a screen in front of the game. */
  counting = false;
  /** Opens what a link holds. @type {(link: string) => void | Promise<unknown>} */
  onLink = () => {};
  /** Shows a message, for a moment or until it is dismissed. @type {(message: string, stays?: boolean) => void} */
  onError = () => {};

  /** @type {(() => void)[]} */
  #listeners = [];
  /** The revision that a change is under way from. @type {number | undefined | null} */
  #changing = null;
  /** Whether the last change left the person looking back. */
  #keptBack = false;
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
    const waits = !game || game.thinking || game.step === "over";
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

  /** Forgets who listens, for a page that is built anew. */
  unsubscribeAll() {
    this.#listeners = [];
  }

  /** @param {TableRequest} request */
  #send(request) {
    return this.transport.send({ ...request, language: language().code });
  }

  /**
   * Sends a request and takes in the view that comes back.
   * @param {TableRequest} request
   * @param {boolean} own Whether it asks for a change that the person here has chosen.
   * @returns {Promise<Reply>}
   */
  async ask(request, own = false) {
    try {
      const reply = await this.#send(request);
      if (this.offline) this.set({ offline: false });
      if (reply.view) await this.accept(reply.view, own && !reply.error);
      return reply;
    } catch {
      this.set({ offline: true });
      return { error: { kind: "refused", message: t("no-answer") } };
    }
  }

  /**
   * Asks for a change to the position on show, unless one is under way, and reports a refusal.
   * @param {TableRequest} request
   */
  async change(request) {
    // A poll can bring the next position before the reply does, and that one may be changed.
    const revision = this.view?.revision;
    if (this.#changing === revision) return;
    this.#changing = revision;
    const { error } = await this.ask({ ...request, revision }, true);
    if (this.#changing === revision) this.#changing = null;
    if (error) this.onError(error.message);
  }

  /**
   * @param {View} view
   * @param {boolean} own
   */
  async accept(view, own) {
    let art = this.art;
    if (view.game && view.game.art !== art?.key) {
      art = (await this.#send({ op: "art" })).art ?? null;
      // The game changed again meanwhile, and a newer view is on its way.
      if (art?.key !== view.game.art) return;
    }
    const old = this.view;
    const translated = view.language !== old?.language && view.language === language().code;
    if (old && (view.serial < old.serial || (view.serial === old.serial && !translated))) {
      // A poll was quicker to bring the change, and took it for someone else's.
      if (own && view.revision === old.revision && this.#keptBack) await this.look(Infinity);
      return;
    }
    const turn = this.#wantedTurn;
    const moved = view.revision !== old?.revision;
    // Whoever is looking back stays there while others play on, if that turn is as it was.
    const upTo = (/** @type {View | null} */ one) =>
      JSON.stringify([one?.sitting, one?.game?.log.filter((entry) => entry.turn <= (turn ?? 0))]);
    const stays =
      !own && turn !== null && turn < (view.game?.frame.turn ?? 0) && upTo(view) === upTo(old);
    if (moved) {
      this.#keptBack = stays;
      this.preview = this.group = this.cell = this.amount = null;
    }
    if (moved && !stays) {
      this.#wantedTurn = this.past = this.pointed = null;
      if (view.game?.outcome) this.tab = old?.branched && !view.branched ? "review" : "result";
      else if (this.tab === "result" || (this.tab === "review" && !view.game?.aids))
        this.tab = "log";
    }
    this.set({ view, art });
    if (translated ? this.past : moved && stays && this.past?.turn !== turn)
      await this.look(turn ?? 0);
    if (moved && this.cells) await this.showCells(Boolean(view.game?.aids));
  }

  /**
   * Shows or hides the open cells of the position on show.
   * @param {boolean} on
   */
  async showCells(on) {
    const frame = this.scene?.frame;
    this.set({ cells: on ? [] : null, gap: null });
    const { cells } = on ? await this.ask({ op: "cells", turn: this.past?.turn }) : {};
    if (cells && this.cells && frame?.turn === this.scene?.frame.turn) this.set({ cells });
  }

  /**
   * Shows the position after so many turns, without changing the game.
   * @param {number} turn
   */
  async look(turn) {
    const { view } = this;
    if (!view?.game) return;
    const wanted = turn >= view.game.frame.turn ? null : Math.max(turn, view.game.firstTurn);
    [this.#wantedTurn, this.#keptBack] = [wanted, false];
    const reply = wanted === null ? {} : await this.ask({ op: "frame", turn: wanted });
    if (this.#wantedTurn !== wanted || this.view?.revision !== view.revision) return;
    if (!reply.frame) this.#wantedTurn = null;
    this.set({ past: reply.frame ?? null, pointed: null, light: null });
    if (this.cells) await this.showCells(true);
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
 * @param {SegmentRef} part
 */
export function featureAt(frame, [tile, segment]) {
  return frame.features.find(({ parts }) => parts.some(([t, s]) => t === tile && s === segment));
}
