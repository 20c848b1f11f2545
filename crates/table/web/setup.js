// The dialogs that start a game and change who plays it.

import { button } from "./buttons.js";
import { html, single } from "./dom.js";
import { checkbox, field, seatEditor, select } from "./fields.js";
import { chooseFile, item, savedGames } from "./files.js";
import { apart, say, t } from "./language.js";
import { optionsOf, plainDigits, settingField } from "./options.js";
import { PACES, pace, setPace } from "./pace.js";
import { names } from "./sprites.js";
import { termsOf, tournamentFields } from "./tournament.js";

/** @typedef {import("./dialog.js").Dialog} Dialog */

/** Whether the last game that was set up here was refereed. */
let refereed = false;

/**
 * The expansions, each with its own options while it is chosen.
 * @param {Lobby} lobby
 * @param {string[]} chosen
 * @param {(expansion: string | null) => HTMLElement[]} fields
 * @param {() => void} changed
 */
export function expansionFields({ expansions }, chosen, fields, changed) {
  const rows = expansions.map(({ id, title }) => {
    const [own, checked] = [fields(id), chosen.includes(id)];
    const summary = html("summary", {}, t("options-of", { title }));
    const options = html("details", { hidden: !checked || !own.length }, summary, own);
    const change = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      options.hidden = !target.checked || !own.length;
      changed();
    };
    return [checkbox(title, { name: "expansions", value: id, checked, change }), options];
  });
  return [
    html(
      "div",
      { class: "grid" },
      rows.map(([box]) => box),
    ),
    ...rows.map(([, options]) => options),
  ];
}

/** @param {Dialog} dialog */
export async function showSetup(dialog) {
  const { lobby } = await dialog.store.ask({ op: "lobby" });
  const { view } = dialog.store;
  if (!lobby || !view) return;
  const usual = [
    { name: "", bot: null },
    { name: "", bot: view.levels.find(({ name }) => name === "easy")?.bot ?? null },
  ];
  const seats = structuredClone(view.game?.seats ?? usual);
  const form = html("form", { id: "setup", novalidate: true });
  const most = () => {
    const chosen = new FormData(form).getAll("expansions");
    const limits = lobby.expansions.filter(({ id }) => chosen.includes(id)).map((one) => one.seats);
    return Math.max(lobby.seats, ...limits);
  };
  const editor = seatEditor(seats, view, most);
  const { expansions = [], values = {} } = view.game?.chosen ?? {};
  /** @param {(setting: Setting) => boolean} wanted */
  const controls = (wanted) =>
    lobby.settings.filter(wanted).map((one) => settingField(one, values[one.id] ?? one.usual));
  const fields = (/** @type {string | null} */ expansion, points = false) =>
    controls(
      ({ id, expansion: own }) =>
        own === expansion && id !== "edition" && id.startsWith("points.") === points,
    );
  const seed = html("input", {
    name: "seed",
    inputmode: "numeric",
    placeholder: t("seed-random"),
    autocomplete: "off",
  });
  const referee = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (target.checked) for (const seat of seats) seat.bot = null;
    editor.update();
  };
  form.append(
    html("h3", {}, t("players")),
    editor.element,
    html("h3", {}, t("expansions")),
    ...expansionFields(lobby, expansions, fields, editor.update),
    ...controls(({ id }) => id === "edition"),
    html("h3", {}, t("manner")),
    checkbox(
      t("referee"),
      { name: "referee", checked: refereed, change: referee },
      t("referee-about"),
    ),
    ...tournamentFields(form, view.game?.terms),
    html(
      "details",
      {},
      html("summary", {}, t("more-options")),
      html("div", { class: "grid options" }, field(t("seed"), seed), fields(null)),
    ),
    html(
      "details",
      {},
      html("summary", {}, t("points")),
      html("div", { class: "grid" }, fields(null, true)),
    ),
  );
  editor.update();
  const start = () => {
    const data = new FormData(form);
    refereed = data.has("referee");
    try {
      const options = { ...optionsOf(lobby.settings, data), players: seats.length };
      dialog.submit({
        op: "new",
        options,
        seats,
        seed: plainDigits(seed.value),
        referee: refereed,
        terms: termsOf(data),
      });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      dialog.refuse(error.message);
    }
  };
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener(
    "keydown",
    ({ key, target }) => key === "Enter" && target instanceof HTMLInputElement && start(),
  );
  const latest = !view.game && lobby.unfinished ? [lobby.unfinished] : [];
  dialog.open(
    view.game ? t("new-game") : t("carcassonne"),
    [
      !view.game && html("p", { class: "empty" }, t("welcome")),
      latest.length > 0 && html("h3", {}, t("last-game")),
      savedGames(dialog, latest),
      item(t("count-title"), t("count-about"), () => dialog.store.set({ counting: true })),
      form,
    ],
    [
      !view.game &&
        button(t("open-game"), () => chooseFile(dialog, () => showSetup(dialog)), { icon: "open" }),
      button(t("start"), single(start), { class: "primary" }),
    ],
  );
}

/**
 * A button for each player who can leave while others play on.
 * @param {Dialog} dialog
 * @param {GameView} game
 */
function leaving(dialog, game) {
  const playing = game.frame.standings.flatMap(({ gone }, player) => (gone ? [] : [player]));
  const buttons = playing.map((player) => {
    const text = t("leave-about");
    const title = t("leave-title", { name: apart(game.seats[player].name) });
    const click = single(() =>
      askFirst(dialog, [title, text, t("leave")], { op: "leave", player }),
    );
    return html(
      "button",
      { class: "item", click },
      html("span", {}, say("leaves", { name: names(game, [player]) })),
    );
  });
  return (
    playing.length > 1 && html("details", {}, html("summary", {}, t("someone-leaves")), buttons)
  );
}

/**
 * Changes the seats, and with an earlier turn on show plays on from there.
 * @param {Dialog} dialog
 */
export function showSeats(dialog) {
  const { view, past, transport } = dialog.store;
  if (!view?.game) return;
  const seats = structuredClone(view.game.seats);
  const paces = select(
    Object.keys(PACES).map((name) => [name, t("pace-name", { name })]),
    pace(),
    { change: () => setPace(paces.value) },
  );
  const kept = transport.kind === "notebook" ? "no" : "yes";
  dialog.openOnGame(
    past ? t("play-on-title", { turn: past.turn }) : t("players"),
    [
      past && html("p", {}, t("play-on-about", { kept })),
      seatEditor(seats, view).element,
      field(t("pace"), paces),
      !past && !view.game.outcome && leaving(dialog, view.game),
    ],
    [
      !past &&
        !view.game.outcome &&
        button(
          t("end-now"),
          single(() => showEnd(dialog)),
          { class: "quiet" },
        ),
      button(
        past ? t("play-on") : t("done"),
        single(() => dialog.submit({ op: "seats", seats, turn: past?.turn })),
        { class: "primary" },
      ),
    ],
  );
}

/**
 * Asks before a request that changes the course of the game.
 * @param {Dialog} dialog
 * @param {[title: string, text: string, label: string]} words
 * @param {TableRequest} request
 */
function askFirst(dialog, [title, text, label], request) {
  const [no, yes] = [() => dialog.close(), () => dialog.submit(request)].map(single);
  dialog.openOnGame(
    title,
    [html("p", {}, text)],
    [button(t("cancel"), no), button(label, yes, { class: "primary" })],
  );
}

/** @param {Dialog} dialog */
export function showShuffle(dialog) {
  const text = t("shuffle-about");
  askFirst(dialog, [t("shuffle-title"), text, t("shuffle")], { op: "shuffle" });
}

/** @param {Dialog} dialog */
export function showEnd(dialog) {
  const left = dialog.store.view?.game?.frame.tilesLeft ?? 0;
  const text = t("end-about", { count: left });
  askFirst(dialog, [t("end-title"), text, t("end")], { op: "end" });
}
