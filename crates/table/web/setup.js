// The dialogs that start a game and change who plays it.

import { button } from "./buttons.js";
import { html, single } from "./dom.js";
import { checkbox, field, seatEditor, select } from "./fields.js";
import { chooseFile, savedGames } from "./files.js";
import { PACES, pace, setPace } from "./pace.js";

/** @typedef {import("./dialog.js").Dialog} Dialog */

/** The engine's switches, each with its label and its usual value. */
const SWITCHES = /** @type {const} */ ([
  ["farmers", "Farmers", true],
  ["tiny_city", "A city of two tiles scores 2", false],
  ["score_marker", "One follower marks the score", false],
  ["unfinished_penalty", "Unfinished inns and cathedrals score nothing", true],
]);

function optionFields() {
  const farms = select(
    [
      ["majority", "Most farmers on a field"],
      ["each-farmer", "Every farmer scores"],
      ["first-edition", "First edition, by city"],
    ],
    "majority",
    { name: "farm_scoring" },
  );
  const presets = select(
    [
      ["official", "Official: the boxed game"],
      ["basic", "Basic"],
    ],
    "official",
    { name: "preset" },
  );
  return [
    html(
      "div",
      { class: "grid" },
      field("Preset", presets),
      field(
        "Seed",
        html("input", {
          name: "seed",
          inputmode: "numeric",
          placeholder: "random",
          autocomplete: "off",
        }),
      ),
      field("Farm scoring", farms),
      field(
        "Followers each",
        html("input", {
          name: "followers",
          type: "number",
          min: 0,
          placeholder: "as in the preset",
        }),
      ),
    ),
    ...SWITCHES.map(([name, label, checked]) => checkbox(label, { name, checked })),
  ];
}

/**
 * @param {FormData} data
 * @param {Seat[]} seats
 */
function newGameRequest(data, seats) {
  const options = {
    preset: data.get("preset"),
    players: seats.length,
    expansions: data.getAll("expansions"),
    followers: data.get("followers") ? Number(data.get("followers")) : null,
    farm_scoring: data.get("farm_scoring"),
    ...Object.fromEntries(SWITCHES.map(([name]) => [name, data.has(name)])),
  };
  return { op: "new", options, seats, seed: data.get("seed"), referee: data.has("referee") };
}

/** The choices of the last game that was set up, to start the next from. @type {FormData | null} */
let previous = null;

/** @param {HTMLFormElement} form */
function restore(form) {
  for (const control of form.querySelectorAll("input, select")) {
    const { name, type, value } = /** @type {HTMLInputElement} */ (control);
    if (!previous || !name || name === "seed") continue;
    const kept = previous.getAll(name);
    Object.assign(
      control,
      type === "checkbox" ? { checked: kept.includes(value) } : { value: kept[0] },
    );
  }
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
  const boxes = lobby.expansions.map(({ id, title }) =>
    checkbox(title, { name: "expansions", value: id, change: editor.update }),
  );
  const referee = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (target.checked) for (const seat of seats) seat.bot = null;
    editor.update();
  };
  form.append(
    html("h3", {}, "Players"),
    editor.element,
    html("h3", {}, "Expansions"),
    html("div", { class: "grid" }, boxes),
    html("h3", {}, "On a real table"),
    checkbox(
      "Referee mode",
      { name: "referee", change: referee },
      "You pick each tile as it is drawn, and the score is kept here.",
    ),
    html("details", {}, html("summary", {}, "Preset, seed and options"), optionFields()),
  );
  restore(form);
  editor.update();
  const start = () => {
    previous = new FormData(form);
    dialog.submit(newGameRequest(previous, seats));
  };
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener(
    "keydown",
    ({ key, target }) => key === "Enter" && target instanceof HTMLInputElement && start(),
  );
  const latest = view.game ? [] : lobby.saved.slice(0, 1).filter(({ over }) => !over);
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
  const kept = transport.kind === "server" ? " The game as it stands stays under Open." : "";
  dialog.open(
    past ? `Play on from turn ${past.turn}` : "Players",
    [
      past && html("p", {}, `New moves take the place of the later turns.${kept}`),
      seatEditor(seats, view).element,
      field("Pace of computer moves", paces),
    ],
    [
      !past &&
        !view.game.outcome &&
        button("End and score now", () => dialog.submit({ op: "end" }), { class: "quiet" }),
      button(
        past ? "Play on" : "Done",
        single(() => dialog.submit({ op: "seats", seats, turn: past?.turn })),
        { class: "primary" },
      ),
    ],
  );
}

/** @param {Dialog} dialog */
export function showShuffle(dialog) {
  const text = "From now on the table draws the tiles at random, and you no longer pick them.";
  const shuffle = single(() => dialog.submit({ op: "shuffle" }));
  dialog.open(
    "Shuffle the rest?",
    [html("p", {}, text)],
    [button("Shuffle", shuffle, { class: "primary" })],
  );
}
