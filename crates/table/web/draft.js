// A table that is being counted: what has been entered, where it is kept, and what it comes to.

import { t } from "./language.js";
import { Store } from "./store.js";
import { sameCell } from "./turn.js";

const KEPT = "carcassonne-counting";
/** How many steps can be undone, and how many of them after a reload. */
const [STEPS, KEPT_STEPS] = [500, 20];

/** @returns {Draft} */
function emptyDraft() {
  const seats = [0, 1].map(() => ({ name: "", bot: null }));
  const options = { preset: "official", players: seats.length };
  return { options, seats, tiles: [], things: [], tallies: [{}, {}], next: 0 };
}

/** The draft and the steps before it, the latest last. @returns {Draft[] | undefined} */
function keptSteps() {
  try {
    const steps = JSON.parse(localStorage.getItem(KEPT) ?? "");
    const isDraft = (/** @type {Draft} */ { seats, tiles, things, tallies }) =>
      [seats, tiles, things, tallies].every(Array.isArray);
    return steps.length > 0 && steps.every(isDraft) ? steps : undefined;
  } catch {
    return undefined;
  }
}

/** The steps outlast the screen, also where nothing can be stored. @type {Draft[]} */
let steps = [emptyDraft()];
/** Whether the latest of them could not be stored. */
let unstored = false;

/** It is a store so that a score sheet can light up its features. */
export class Count extends Store {
  /** The cell that is being entered. @type {Square} */
  at = { x: 0, y: 0 };
  /** What the session made of `shown`. @type {Counted | null} */
  counted = null;
  /** The draft as it is drawn, which can be a step behind. @type {Draft} */
  shown;
  /** Why the session made nothing of the draft. */
  refusal = "";
  /** Whether the session's answer to the latest step is still to come. */
  waiting = false;
  #asked = 0;

  /** @param {Store} table */
  constructor(table) {
    super(table.transport);
    this.table = table;
    if (!unstored) steps = keptSteps() ?? steps;
    this.shown = this.draft;
    const { x, y } = this.draft.tiles.at(-1) ?? this.at;
    this.at = { x, y };
  }

  get draft() {
    return steps[steps.length - 1];
  }

  get canUndo() {
    return steps.length > 1;
  }

  get warning() {
    return unstored ? t("count-not-stored") : this.refusal;
  }

  /** Whether what is drawn is the draft as it stands, on the chosen cell. */
  get isCurrent() {
    return this.shown === this.draft && sameCell(this.counted?.cell ?? this.at, this.at);
  }

  async refresh() {
    const [asked, { draft }] = [++this.#asked, this];
    const art = this.art?.key ?? "";
    this.waiting = true;
    this.set({});
    const { counted, error } = await this.table.ask({ op: "count", draft, ...this.at, art });
    if (asked !== this.#asked) return;
    if (counted) [this.counted, this.shown, this.art] = [counted, draft, counted.art ?? this.art];
    [this.waiting, this.refusal] = [false, error?.message ?? ""];
    this.set({ light: null });
  }

  /** @param {Square} cell */
  select({ x, y }) {
    this.at = { x, y };
    return this.refresh();
  }

  /** @param {(draft: Draft) => unknown} change It is given a copy to change. */
  edit(change) {
    const draft = structuredClone(this.draft);
    change(draft);
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return Promise.resolve();
    steps = [...steps.slice(-STEPS), draft];
    return this.#keep();
  }

  undo() {
    if (this.canUndo) steps.pop();
    return this.#keep();
  }

  /** Clears the table, and keeps the players and the rules. */
  clear() {
    this.at = { x: 0, y: 0 };
    return this.edit((draft) => {
      Object.assign(draft, { tiles: [], things: [], tallies: draft.seats.map(() => ({})) });
    });
  }

  /**
   * Puts a tile on the chosen cell, or with none empties it. What stood there goes.
   * @param {{name: string, r: number}} [tile]
   */
  lay(tile) {
    const elsewhere = (/** @type {Square} */ one) => !sameCell(one, this.at);
    return this.edit((draft) => {
      draft.tiles = [...draft.tiles.filter(elsewhere), ...(tile ? [{ ...tile, ...this.at }] : [])];
      draft.things = draft.things.filter(elsewhere);
    });
  }

  /**
   * Takes over what other tabs enter, so that none overwrites another's work.
   * @param {AbortSignal} signal
   * @param {() => unknown} then
   */
  followTabs(signal, then) {
    const follow = (/** @type {StorageEvent} */ { key }) => {
      if (key !== KEPT || unstored) return;
      steps = keptSteps() ?? steps;
      this.refresh().then(then);
    };
    addEventListener("storage", follow, { signal });
  }

  #keep() {
    try {
      localStorage.setItem(KEPT, JSON.stringify(steps.slice(-KEPT_STEPS)));
      unstored = false;
    } catch {
      unstored = true;
    }
    return this.refresh();
  }
}
