// The dialogs that start a game and change who plays it.

import { button } from "./buttons.js";
import { counted, html, single } from "./dom.js";
import { checkbox, field, seatEditor, select } from "./fields.js";
import { chooseFile, savedGames } from "./files.js";
import { optionsOf, plainDigits, settingField } from "./options.js";
import { PACES, pace, setPace } from "./pace.js";
import { names } from "./sprites.js";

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
function expansionFields({ expansions }, chosen, fields, changed) {
  const rows = expansions.map(({ id, title }) => {
    const [own, checked] = [fields(id), chosen.includes(id)];
    const summary = html("summary", {}, `Options of ${title}`);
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
    { name: "", bot: view.levels[1].bot },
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
  const fields = (/** @type {string | null} */ expansion, points = false) =>
    lobby.settings
      .filter((one) => one.expansion === expansion && one.id.startsWith("points.") === points)
      .map((one) => settingField(one, values[one.id] ?? one.usual));
  const seed = html("input", {
    name: "seed",
    inputmode: "numeric",
    placeholder: "random",
    autocomplete: "off",
  });
  const referee = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (target.checked) for (const seat of seats) seat.bot = null;
    editor.update();
  };
  form.append(
    html("h3", {}, "Players"),
    editor.element,
    html("h3", {}, "Expansions"),
    ...expansionFields(lobby, expansions, fields, editor.update),
    html("h3", {}, "On a real table"),
    checkbox(
      "Referee mode",
      { name: "referee", checked: refereed, change: referee },
      "You pick each tile as it is drawn, and the score is kept here.",
    ),
    html(
      "details",
      {},
      html("summary", {}, "Preset, seed and options"),
      html("div", { class: "grid options" }, field("Seed", seed), fields(null)),
    ),
    html(
      "details",
      {},
      html("summary", {}, "Points"),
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
    view.game ? "New game" : "Carcassonne",
    [
      !view.game &&
        html(
          "p",
          { class: "empty" },
          "Lay tiles, claim roads, cities and fields, and score the most. The table shows you every legal move.",
        ),
      latest.length > 0 && html("h3", {}, "Go on with your last game"),
      savedGames(dialog, latest),
      form,
    ],
    [
      !view.game &&
        button("Open a game", () => chooseFile(dialog, () => showSetup(dialog)), { icon: "open" }),
      button("Start the game", single(start), { class: "primary" }),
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
    const text =
      "Their figures stay on the board, but they take no more turns and cannot win. Undo takes this back.";
    const title = `Does \u2068${game.seats[player].name}\u2069 leave?`;
    const click = single(() => askFirst(dialog, [title, text, "Leave"], { op: "leave", player }));
    return html(
      "button",
      { class: "item", click },
      html("span", {}, names(game, [player]), " leaves"),
    );
  });
  return (
    playing.length > 1 &&
    html("details", {}, html("summary", {}, "Someone leaves the game"), buttons)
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
    Object.keys(PACES).map((name) => [name, name]),
    pace(),
    { change: () => setPace(paces.value) },
  );
  const kept = transport.kind === "server" ? ", and it stays under Open" : "";
  dialog.openOnGame(
    past ? `Play on from turn ${past.turn}` : "Players",
    [
      past &&
        html("p", {}, `This starts a branch. You can come back to the game as it stands${kept}.`),
      seatEditor(seats, view).element,
      field("Pace of computer moves", paces),
      !past && !view.game.outcome && leaving(dialog, view.game),
    ],
    [
      !past &&
        !view.game.outcome &&
        button(
          "End and score now",
          single(() => showEnd(dialog)),
          { class: "quiet" },
        ),
      button(
        past ? "Play on" : "Done",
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
    [button("Cancel", no), button(label, yes, { class: "primary" })],
  );
}

/** @param {Dialog} dialog */
export function showShuffle(dialog) {
  const text =
    "The table shuffles the tiles that are left and draws them from now on, so it no longer follows a real table. Undo takes this back.";
  askFirst(dialog, ["Shuffle the rest?", text, "Shuffle"], { op: "shuffle" });
}

/** @param {Dialog} dialog */
export function showEnd(dialog) {
  const left = dialog.store.view?.game?.frame.left.reduce((sum, copies) => sum + copies) ?? 0;
  const text = `The final scoring is done now, with ${counted(left, "tile")} not drawn. Undo takes this back.`;
  askFirst(dialog, ["End the game?", text, "End the game"], { op: "end" });
}
