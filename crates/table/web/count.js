// The screen on which a real table is entered as it lies, and counted. It covers the game.

import { button } from "./buttons.js";
import { createCountBoard } from "./countboard.js";
import { createCellPanel, turnTile } from "./countcell.js";
import { rulesForm, scorePanel } from "./countforms.js";
import { html, redraw } from "./dom.js";
import { Count } from "./draft.js";
import { languagePicker } from "./fields.js";
import { ARROWS, keyOf } from "./keys.js";
import { cellName, number, t } from "./language.js";
import { sentence } from "./notices.js";
import { figurePicture, learnFigures } from "./sprites.js";
import { sameCell } from "./turn.js";

/** @typedef {"rules" | "tiles" | "score"} CountTab */

/** In the tab's own storage while the screen is open, so that a reload comes back to it. */
const OPEN = "carcassonne-counting-open";
/** How far the chosen cell can be from the first. */
const REACH = 500;

/**
 * The totals so far, or else what stands in their way.
 * @param {Count} count
 * @param {(cell: Square) => unknown} choose
 */
function createStatus(count, choose) {
  const [status, alert] = [html("div", { role: "status" }), html("p", { role: "alert" })];
  const spoken = html("p", { class: "unseen", role: "status" });
  count.subscribe(() => {
    const { art, counted, warning, shown } = count;
    redraw(alert, [warning], () => [warning && sentence(warning)]);
    if (!counted) return;
    const { game, problem, names, cell } = counted;
    const totals = game?.frame.standings.map(({ score }) => score);
    const name = shown.tiles.find((one) => sameCell(one, cell))?.name;
    const tile = art?.tiles.find((one) => one.name === name)?.label ?? t("count-empty-cell");
    redraw(spoken, [cellName(cell), tile], () => [`${cellName(cell)}: ${tile}`]);
    redraw(status, [JSON.stringify([totals, problem, names, shown.tiles.length])], () => {
      const fault = problem?.cell;
      if (problem)
        return [
          html("p", {}, sentence(problem.text)),
          fault && button(t("count-show"), () => choose(fault), { class: "quiet" }),
        ];
      return [
        html("small", {}, t("count-tiles-laid", { count: shown.tiles.length })),
        (totals ?? []).map((total, player) =>
          html(
            "span",
            { class: "total" },
            figurePicture(player),
            html("bdi", {}, names[player]),
            html("b", {}, number(total)),
          ),
        ),
      ];
    });
    status.classList.toggle("faulty", Boolean(problem?.cell));
  });
  return html("div", { class: "verdict" }, alert, status, spoken);
}

/**
 * @param {import("./dialog.js").Dialog} dialog
 * @param {AbortSignal} signal
 */
function createCounter(dialog, signal) {
  const { store } = dialog;
  const count = new Count(store);
  count.subscribe(() => count.art && learnFigures(count.art));
  const choose = async (/** @type {Square} */ cell) => {
    if (Math.max(Math.abs(cell.x), Math.abs(cell.y)) > REACH) return;
    await count.select(cell);
    if (tab !== "tiles") show("tiles");
    panel.scrollTop = 0;
  };
  const board = createCountBoard(count, choose);
  const cells = createCellPanel(count);
  const panel = html("div", { class: "panel", id: "count-panel", role: "tabpanel" });

  /** @param {boolean} referee */
  async function playOn(referee) {
    const { draft } = count;
    const request = { draft, referee, revision: store.view?.revision };
    const { error } = await store.ask({ op: "play-on", ...request }, true);
    count.refusal = error?.message ?? "";
    if (error) return count.set({});
    store.set({ counting: false });
    dialog.close({ toBoard: true });
  }

  /** @type {CountTab} */
  let tab = count.draft.tiles.length ? "tiles" : "rules";
  /** @type {Lobby | undefined} */
  let lobby;
  let drawPanel = () => {};
  /** @type {[CountTab, string][]} */
  const titles = [
    ["rules", t("count-rules")],
    ["tiles", t("tiles")],
    ["score", t("count-score")],
  ];
  const tabs = titles.map(([name, title]) =>
    html("button", { role: "tab", "aria-controls": panel.id, click: () => show(name) }, title),
  );
  /** Builds a tab from the draft. A form is not built again while it is typed in. */
  function show(name = tab) {
    [tab, drawPanel] = [name, () => {}];
    titles.forEach(([one], index) => (tabs[index].ariaSelected = String(one === tab)));
    panel.ariaLabel = titles.find(([one]) => one === tab)?.[1] ?? "";
    element.dataset.tab = tab;
    if (tab === "tiles") panel.replaceChildren(cells);
    if (tab === "rules" && lobby && store.view) {
      const next = () => (show("tiles"), board.port.focus());
      const onward = button(t("count-lay"), next, { class: "primary wide" });
      const about = html("p", { class: "empty" }, t("count-how"));
      panel.replaceChildren(about, rulesForm(count, lobby, store.view), onward);
    }
    if (tab === "score") {
      const score = scorePanel(count, playOn);
      panel.replaceChildren(score.element);
      drawPanel = score.draw;
    }
    drawPanel();
  }

  const back = async () => {
    await count.undo();
    if (tab !== "tiles") show();
  };
  const undo = button(t("undo"), back, { icon: "undo", key: "U" });
  const clear = async () => (await count.clear(), board.camera.fit(), show("tiles"));
  count.subscribe(() => {
    undo.ariaDisabled = String(!count.canUndo);
    panel.ariaBusy = String(count.waiting);
    drawPanel();
  });
  const element = html(
    "div",
    { class: "counter" },
    html(
      "header",
      { class: "toolbar" },
      button(t("back"), () => store.set({ counting: false }), { icon: "back", class: "leave" }),
      html("h1", {}, t("count-title")),
      html("nav", {}, undo, button(t("count-clear"), clear, { icon: "clear" }), languagePicker()),
    ),
    html(
      "main",
      {},
      html("div", { class: "stage" }, board.elements),
      createStatus(count, choose),
      html("div", { class: "tabs", role: "tablist" }, tabs),
      panel,
    ),
  );

  /** @param {KeyboardEvent} event */
  function actionOf(event) {
    const [key, target] = [keyOf(event), /** @type {Element} */ (event.target)];
    if (target.closest("input, select") || event.altKey) return;
    if (event.ctrlKey || event.metaKey) return key === "z" && back;
    const [arrow, onBoard] = [ARROWS[key], target === board.port];
    if (arrow && onBoard)
      return () => choose({ x: count.at.x + arrow[0], y: count.at.y + arrow[1] });
    const enter = () => (show("tiles"), panel.querySelector("button")?.focus());
    return {
      enter: onBoard && enter,
      escape: () => board.port.focus(),
      r: () => turnTile(count),
      delete: () => count.lay(),
      backspace: () => count.lay(),
      u: back,
      f: () => board.camera.fit(),
      "+": () => board.camera.zoom(1.4),
      "=": () => board.camera.zoom(1.4),
      "-": () => board.camera.zoom(1 / 1.4),
    }[key];
  }
  element.addEventListener("keydown", (event) => {
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  // The game behind must not take these.
  for (const type of ["keydown", "paste"])
    element.addEventListener(type, (event) => event.stopPropagation());

  count.followTabs(signal, () => tab === "tiles" || show());
  Promise.all([store.ask({ op: "lobby", saved: 0 }), count.refresh()]).then(([reply]) => {
    lobby = reply.lobby;
    show();
  });
  return { element, port: board.port };
}

/**
 * Shows the screen in `root` for as long as the store says that a table is being counted.
 * @param {HTMLElement} root
 * @param {import("./dialog.js").Dialog} dialog
 * @param {AbortSignal} signal
 */
export function offerCounting(root, dialog, signal) {
  const { store } = dialog;
  /** @type {(() => void) | undefined} */
  let close;
  const remembers = store.transport.kind !== "notebook";
  try {
    store.counting ||= remembers && OPEN in sessionStorage;
  } catch {
    // Without storage, the screen warns that a reload loses what is entered.
  }
  store.subscribe(() => {
    if (!store.view || store.counting === Boolean(close)) return;
    try {
      if (store.counting && remembers) sessionStorage.setItem(OPEN, "");
      else sessionStorage.removeItem(OPEN);
    } catch {
      // As above.
    }
    root.classList.toggle("counting", store.counting);
    if (close) return close();
    const life = new AbortController();
    signal.addEventListener("abort", () => life.abort(), { signal: life.signal });
    const { element, port } = createCounter(dialog, life.signal);
    close = () => {
      close = undefined;
      life.abort();
      element.remove();
      const behind = root.querySelector(dialog.isOpen ? ".dialog" : ".board");
      if (behind instanceof HTMLElement) behind.focus({ preventScroll: true });
    };
    // It comes first, so that a focus which is lost goes to its board.
    root.prepend(element);
    port.focus({ preventScroll: true });
  });
}
