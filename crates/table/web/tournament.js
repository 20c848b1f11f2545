// The part of the set-up form that makes a game a tournament game.

import { html } from "./dom.js";
import { checkbox, field } from "./fields.js";
import { number, t } from "./language.js";
import { countOf } from "./options.js";

/** @type {Terms} */
const FRIENDLY = { minutes: 0, increment: 0, aids: true };
/** @type {Terms} */
const USUAL = { minutes: 15, increment: 0, aids: false };
const MOST = 600;

/**
 * Ticking its box also sets the form's tie rule, which can then be changed.
 * @param {HTMLFormElement} form
 * @param {Terms} before Those of the game on the table.
 */
export function tournamentFields(form, before = FRIENDLY) {
  const checked = before.minutes > 0 || !before.aids;
  const { minutes, increment, aids } = checked ? before : USUAL;
  /** @type {(label: string, name: string, value: number) => HTMLElement} */
  const count = (label, name, value) =>
    field(label, html("input", { name, value: number(value), inputmode: "numeric" }));
  const terms = html(
    "div",
    { class: "grid options terms", hidden: !checked },
    count(t("minutes"), "minutes", minutes),
    count(t("increment"), "increment", increment),
    checkbox(t("no-aids"), { name: "unaided", checked: !aids }, t("no-aids-about")),
  );
  const change = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    terms.hidden = !target.checked;
    form.tie.value = target.checked ? "later-player" : "shared";
  };
  return [
    checkbox(t("tournament"), { name: "tournament", checked, change }, t("tournament-about")),
    terms,
  ];
}

/**
 * It throws a RangeError that says what to correct.
 * @param {FormData} data
 * @returns {Terms}
 */
export function termsOf(data) {
  if (!data.has("tournament")) return FRIENDLY;
  return {
    minutes: countOf(data.get("minutes"), t("minutes"), MOST) ?? 0,
    increment: countOf(data.get("increment"), t("increment"), MOST) ?? 0,
    aids: !data.has("unaided"),
  };
}
