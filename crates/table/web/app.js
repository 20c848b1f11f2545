// Puts the table together. The server's page, the notebook widget and a replay all start here.

import { createBoard } from "./board.js";
import { button } from "./buttons.js";
import { offerCounting } from "./count.js";
import { Dialog } from "./dialog.js";
import { focused, html } from "./dom.js";
import { languagePicker } from "./fields.js";
import { chooseFile, openFile, openText, showSave } from "./files.js";
import { showRules } from "./help.js";
import { actionFor } from "./keys.js";
import { language, onLanguage, t } from "./language.js";
import { createNotices } from "./notices.js";
import { keepInStep } from "./pace.js";
import { createPanels } from "./panels.js";
import { createPlayers } from "./players.js";
import { showEnd, showSeats, showSetup, showShuffle } from "./setup.js";
import { learnFigures } from "./sprites.js";
import { Store } from "./store.js";
import { createTimeline } from "./timeline.js";
import { followHints, showHint } from "./turn.js";
import { createTurnBar } from "./turnbar.js";

/**
 * @param {Store} store
 * @param {Dialog} dialog
 * @param {HTMLElement} board
 */
function createToolbar(store, dialog, board) {
  const title = html("h1", {}, t("carcassonne"));
  const rules = button(t("rules"), () => showRules(dialog), { icon: "rules", key: "?" });
  if (store.transport.kind === "replay")
    return html("header", { class: "toolbar" }, title, html("nav", {}, rules));
  const undo = button(t("undo"), () => store.change({ op: "undo" }), { icon: "undo", key: "U" });
  const redo = button(t("redo"), () => store.change({ op: "redo" }), { icon: "redo", key: "Y" });
  // The board takes the focus, so that Enter follows the hint.
  const hint = button(t("hint"), () => (board.focus({ preventScroll: true }), showHint(store)), {
    icon: "hint",
    key: "H",
  });
  store.draws(({ game }) => {
    // They stay focusable, so that the keyboard does not lose its place.
    undo.ariaDisabled = String(!game.canUndo);
    redo.ariaDisabled = String(!game.canRedo);
    hint.hidden = !game.aids;
    undo.hidden = redo.hidden = !game.aids && !game.refereed;
    hint.ariaDisabled = String(!store.playable || game.chance);
  });
  const guard = (/** @type {Event} */ event) => {
    if (/** @type {Element} */ (event.target).closest("[aria-disabled=true]"))
      event.stopPropagation();
  };
  const moves = html("div", {}, undo, redo, hint);
  moves.addEventListener("click", guard, true);
  const games = html(
    "nav",
    { "aria-label": t("games") },
    button(t("new"), () => showSetup(dialog), { icon: "new" }),
    button(t("open"), () => chooseFile(dialog), { icon: "open" }),
    button(t("save"), () => showSave(dialog), { icon: "save" }),
    button(t("players"), () => showSeats(dialog), { icon: "seats" }),
    rules,
    languagePicker(),
  );
  return html("header", { class: "toolbar" }, title, moves, games);
}

/**
 * Shows a table inside `parent` until `signal` aborts.
 * @param {ParentNode} parent
 * @param {Transport} transport
 */
export function mount(parent, transport, signal = new AbortController().signal) {
  const store = new Store(transport);
  let life = new AbortController();
  let root = build(store, life.signal);
  parent.append(root);
  signal.addEventListener("abort", () => life.abort());
  const focus = (/** @type {string} */ selector) =>
    /** @type {HTMLElement | null} */ (root.querySelector(selector))?.focus({
      preventScroll: true,
    });
  onLanguage(signal, async () => {
    const [old, picking] = [root, root.contains(focused(root))];
    life.abort();
    store.unsubscribeAll();
    life = new AbortController();
    root = build(store, life.signal);
    old.replaceWith(root);
    await store.ask({ op: "view" });
    store.set({});
    if (picking) focus(".language select");
  });
  if (transport.kind !== "notebook") focus(".board");
  store.ask({ op: "view" });
  return store;
}

/**
 * The table in the present language.
 * @param {Store} store
 * @param {AbortSignal} signal
 */
function build(store, signal) {
  const { transport } = store;
  const { code: lang, direction: dir } = language();
  if (transport.kind !== "notebook") document.documentElement.lang = lang;
  store.draws(({ art }) => learnFigures(art));
  const layout = html("div", { class: "layout" });
  const dialog = new Dialog(layout, store);
  const board = createBoard(store);
  layout.append(
    createToolbar(store, dialog, board.port),
    createPlayers(store, signal),
    html(
      // A notebook's page has a main part of its own.
      transport.kind === "notebook" ? "div" : "main",
      { class: "stage" },
      board.elements,
      createNotices(store),
      createTimeline(store, signal),
    ),
    createTurnBar(store, {
      newGame: () => showSetup(dialog),
      playOn: () => showSeats(dialog),
      shuffle: () => showShuffle(dialog),
      end: () => showEnd(dialog),
    }),
    createPanels(store),
  );
  const root = html(
    "div",
    { class: `table ${transport.kind}`, lang, dir, tabindex: -1 },
    layout,
    dialog.element,
  );

  root.addEventListener("keydown", (event) => {
    const inDialog = dialog.isOpen || !root.contains(/** @type {Node} */ (event.target));
    const action = !inDialog && actionFor(store, board, () => showRules(dialog), event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  // When the focused element goes, the keys would go to the page and no longer to the table.
  /** @type {Element | null} */
  let held = null;
  root.addEventListener("focusin", () => (held = focused(root)));
  store.subscribe(() => {
    if (!held || (held.isConnected && held.checkVisibility())) return;
    const elsewhere = ![null, document.body, held].includes(focused(root));
    held = null;
    if (!elsewhere && !dialog.isOpen) board.port.focus({ preventScroll: true });
  });
  let hadGame = true;
  store.subscribe(() => {
    const hasGame = Boolean(store.view?.game);
    if (!store.view || hasGame === hadGame) return;
    hadGame = hasGame;
    root.classList.toggle("bare", !hasGame);
    if (hasGame) dialog.close({ toBoard: true });
    else showSetup(dialog);
  });
  if (transport.kind !== "replay") {
    root.addEventListener("dragover", (event) => event.preventDefault());
    root.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      openFile(dialog, file);
    });
    root.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text").trim();
      if (!dialog.isOpen && text && /^(http\S*#)?cc1\.|^http\S*#game=/.test(text))
        openText(dialog, text);
    });
    store.onLink = (link) => openText(dialog, link);
    offerCounting(root, dialog, signal);
    followHints(store);
    keepInStep(store, signal);
  }
  return root;
}
