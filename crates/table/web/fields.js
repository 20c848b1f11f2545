// The controls that forms are made of.

import { button, icon } from "./buttons.js";
import { html, redraw } from "./dom.js";
import { language, languages, setLanguage, t } from "./language.js";

/**
 * @param {[string, string][]} options Values and their labels.
 * @param {string} value
 * @param {import("./dom.js").Attributes} attributes
 */
export function select(options, value, attributes = {}) {
  const items = options.map(([id, label]) =>
    html("option", { value: id, selected: id === value }, label),
  );
  return html("select", attributes, items);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

/**
 * @param {string} label
 * @param {import("./dom.js").Attributes} attributes
 * @param {string} [detail]
 */
export function checkbox(label, attributes, detail) {
  const words = html("span", {}, label, detail && html("small", {}, detail));
  return html(
    "label",
    { class: "check" },
    html("input", { type: "checkbox", ...attributes }),
    words,
  );
}

/** Changes the language, and so builds the table anew. */
export function languagePicker() {
  const picker = select(
    languages().map(({ code, name }) => [code, name]),
    language().code,
    { "aria-label": t("language"), title: t("language"), change: () => setLanguage(picker.value) },
  );
  return html("label", { class: "language" }, icon("language"), picker);
}

/**
 * Rows that edit a list of seats in place.
 * @param {Seat[]} seats
 * @param {View} view
 * @param {() => number} [most] How many seats there may be, if their number can change.
 */
export function seatEditor(seats, { levels, colours }, most) {
  const element = html("div", { class: "seats" });
  // A player who goes by their colour has no name to take to another seat.
  for (const [index, seat] of seats.entries())
    if (seat.name === colours[index].name) seat.name = "";
  /**
   * @param {Seat} seat
   * @param {number} index
   */
  const row = (seat, index) => {
    /** @type {[string, string][]} */
    const kinds = levels.map(({ label, bot }) => [bot, t("computer", { level: label })]);
    if (seat.bot && !kinds.some(([bot]) => bot === seat.bot)) kinds.push([seat.bot, seat.bot]);
    const { name: placeholder, hex } = colours[index];
    const name = html("input", {
      value: seat.name,
      placeholder,
      maxlength: 60,
      "aria-label": t("name-of-player", { seat: index + 1 }),
    });
    const kind = select([["", t("person")], ...kinds], seat.bot ?? "", {
      "aria-label": t("who-plays", { seat: index + 1 }),
    });
    name.addEventListener("input", () => (seat.name = name.value));
    kind.addEventListener("change", () => (seat.bot = kind.value || null));
    const remove = () => {
      seats.splice(index, 1);
      update();
      element.querySelector("input")?.focus();
    };
    return html(
      "div",
      { class: "seat", style: `--colour: ${hex}` },
      name,
      kind,
      most &&
        button(t("remove-player", { seat: index + 1 }), remove, {
          icon: "close",
          disabled: seats.length <= 2,
        }),
    );
  };
  const add = () => {
    seats.push({ name: "", bot: null });
    update();
    [...element.querySelectorAll("input")].at(-1)?.focus();
  };
  const update = () =>
    redraw(element, [{}], () => [
      seats.map(row),
      most &&
        seats.length < most() &&
        button(t("add-player"), add, { icon: "new", class: "quiet" }),
    ]);
  update();
  return { element, update };
}
