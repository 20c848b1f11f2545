// The forms of a table that is being counted: its players and rules, and its points.

import { button } from "./buttons.js";
import { html, redraw, single } from "./dom.js";
import { field, seatEditor, select } from "./fields.js";
import { number, t } from "./language.js";
import { optionsOf, plainDigits, settingField } from "./options.js";
import { resultPanel } from "./result.js";
import { expansionFields } from "./setup.js";
import { figurePicture } from "./sprites.js";

/** @typedef {import("./draft.js").Count} Count */

/**
 * Gives a draft other seats. A player keeps their figures and points when an earlier one goes.
 * @param {Draft} draft
 * @param {Seat[]} seats
 * @param {number[]} before The seat that each of them had, or -1.
 * @param {(thing: number) => boolean} isOwned
 */
function reseat(draft, seats, before, isOwned) {
  draft.seats = structuredClone(seats);
  draft.tallies = before.map((seat) => draft.tallies[seat] ?? {});
  draft.next = Math.max(0, before.indexOf(draft.next));
  draft.things = draft.things.flatMap((thing, index) => {
    const player = isOwned(index) ? before.indexOf(thing.player) : 0;
    return player < 0 ? [] : [{ ...thing, player }];
  });
}

/**
 * The players, the expansions and the options. Each change counts at once.
 * @param {Count} count
 * @param {Lobby} lobby
 * @param {View} view
 */
export function rulesForm(count, lobby, view) {
  const { expansions = [], values = {} } = count.counted?.chosen ?? {};
  const form = html("form", { novalidate: true });
  const seats = structuredClone(count.draft.seats);
  let known = [...seats];
  const most = () => {
    const chosen = new FormData(form).getAll("expansions");
    const limits = lobby.expansions.filter(({ id }) => chosen.includes(id)).map((one) => one.seats);
    return Math.max(lobby.seats, ...limits);
  };
  const editor = seatEditor(seats, view, most);
  const fields = (/** @type {string | null} */ expansion) =>
    lobby.settings
      .filter((one) => one.expansion === expansion)
      .map((one) => settingField(one, values[one.id] ?? one.usual));
  const apply = () => {
    const before = seats.map((seat) => known.indexOf(seat));
    try {
      const options = { ...optionsOf(lobby.settings, new FormData(form)), players: seats.length };
      known = [...seats];
      count.edit((draft) => {
        draft.options = options;
        reseat(draft, seats, before, (index) => count.counted?.things[index]?.owned ?? true);
      });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      count.refusal = error.message;
      count.set({});
    }
  };
  form.append(
    html("h2", {}, t("players")),
    editor.element,
    html("h2", {}, t("expansions")),
    ...expansionFields(lobby, expansions, fields, editor.update),
    html(
      "details",
      {},
      html("summary", {}, t("count-options")),
      html("div", { class: "grid options" }, fields(null)),
    ),
  );
  editor.update();
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => setTimeout(apply));
  // Seats are added and removed by buttons.
  editor.element.addEventListener("click", apply);
  return form;
}

/**
 * @param {Count} count
 * @param {TallyView} tally
 * @param {number} player
 */
function tallyInput(count, { id, label, range: [least, most], usual }, player) {
  const value = count.draft.tallies[player]?.[id];
  const name = t("count-tally", { label, name: count.counted?.names[player] });
  const enter = (/** @type {number} */ entered) =>
    count.edit((draft) => (draft.tallies[player] = { ...draft.tallies[player], [id]: entered }));
  const input = html("input", { "aria-label": name, autocomplete: "off" });
  if (least === 0 && most === 1) {
    Object.assign(input, { type: "checkbox", checked: Boolean(value ?? usual) });
    input.addEventListener("change", () => enter(Number(input.checked)));
    return input;
  }
  input.value = value === undefined || value === usual ? "" : number(value);
  [input.placeholder, input.inputMode] = [number(usual), least < 0 ? "text" : "numeric"];
  input.addEventListener("input", () => {
    const digits = plainDigits(input.value.replace(/\p{Cf}/gu, "")).replace("−", "-");
    // What is no number is entered as one out of range, so that nothing is counted without it.
    const entered = /^-?\d{1,6}$/.test(digits) ? Number(digits) : digits ? most + 1 : usual;
    input.ariaInvalid = String(entered < least || entered > most);
    enter(entered);
  });
  return input;
}

/**
 * @param {Count} count
 * @param {boolean} later Whether it has the numbers that matter only if the game goes on.
 */
function tallySheet(count, later) {
  const { names = [], tallies = [] } = count.counted ?? {};
  const rows = tallies
    .filter((tally) => tally.later === later)
    .map((tally) =>
      html(
        "tr",
        {},
        html("th", { scope: "row" }, tally.label),
        names.map((_, player) => html("td", {}, tallyInput(count, tally, player))),
      ),
    );
  const heads = names.map((name, player) =>
    html(
      "th",
      { scope: "col" },
      html("span", { class: "name" }, figurePicture(player), html("bdi", {}, name)),
    ),
  );
  const head = html("thead", {}, html("tr", {}, html("td"), heads));
  return (
    rows.length > 0 && html("table", { class: "sheet tallies" }, head, html("tbody", {}, rows))
  );
}

/**
 * The token that lies under the big top at the end, if there is one.
 * @param {Count} count
 */
function animalField(count) {
  const animals = count.counted?.animals ?? [];
  /** @type {[string, string][]} */
  const values = animals.map((worth) => [String(worth), number(worth)]);
  const enter = () => count.edit((draft) => (draft.animal = Number(picker.value) || undefined));
  const picker = select([["", t("count-no-animal")], ...values], String(count.draft.animal ?? ""), {
    change: enter,
  });
  return animals.length > 0 && field(t("count-animal"), picker);
}

/**
 * What the players have beside the table, the final scoring, and the ways to go on.
 * @param {Count} count
 * @param {(referee: boolean) => unknown} playOn
 */
export function scorePanel(count, playOn) {
  const { names = [] } = count.counted ?? {};
  const next = select(
    names.map((name, player) => [String(player), name]),
    String(count.draft.next),
    { change: () => count.edit((draft) => (draft.next = Number(next.value))) },
  );
  const [animal, result] = [html("div"), html("div", { class: "result" })];
  const element = html(
    "div",
    {},
    tallySheet(count, false),
    animal,
    result,
    html("h2", {}, t("count-go-on")),
    tallySheet(count, true),
    field(t("count-next"), next),
    button(
      t("count-analyse"),
      single(() => playOn(true)),
      { class: "wide" },
    ),
    html("small", {}, t("count-analyse-about")),
    button(
      t("count-play"),
      single(() => playOn(false)),
      { class: "wide" },
    ),
    html("small", {}, t("count-play-about")),
  );
  const draw = () => {
    const { art, counted } = count;
    const game = counted?.game;
    redraw(animal, [counted?.animals.join()], () => [animalField(count)]);
    redraw(result, [counted], () =>
      art && game
        ? resultPanel(count, { art, game, frame: game.frame })
        : [html("p", { class: "empty" }, t("count-no-result"))],
    );
  };
  return { element, draw };
}
