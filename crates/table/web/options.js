// The form's controls for the engine's options, which the session lists and words.

import { html, unknown } from "./dom.js";
import { checkbox, field, select } from "./fields.js";
import { t } from "./language.js";

/**
 * @param {Setting} setting
 * @param {SettingValue} value
 */
export function settingField({ id: name, label, control }, value) {
  switch (control.kind) {
    case "switch":
      return checkbox(label, { name, checked: value });
    case "pick":
      return field(label, select(control.values, String(value), { name }));
    case "count": {
      const { placeholder } = control;
      return field(label, html("input", { name, value, inputmode: "numeric", placeholder }));
    }
    default:
      return unknown(control);
  }
}

/**
 * A number as it was typed, with the digits of any script turned into ours.
 * @param {FormDataEntryValue | null} typed
 */
export function plainDigits(typed) {
  // Every script's digits stand in runs of ten, from 0 to 9.
  const isDigit = (/** @type {number} */ code) => /\p{Nd}/u.test(String.fromCodePoint(code));
  return String(typed ?? "")
    .trim()
    .replace(/\p{Nd}/gu, (digit) => {
      let [code, below] = [digit.codePointAt(0) ?? 0, 0];
      while (isDigit(code - below - 1)) below++;
      return String(below % 10);
    });
}

/**
 * The whole number in a field, if it is not empty. It throws a RangeError for anything else.
 * @param {FormDataEntryValue | null} value
 * @param {string} label
 * @param {number} most
 */
export function countOf(value, label, most) {
  const typed = plainDigits(value);
  if (typed === "") return undefined;
  if (/^\d+$/.test(typed) && Number(typed) <= most) return Number(typed);
  throw new RangeError(t("not-a-count", { label, most }));
}

/**
 * @param {Setting} setting
 * @param {FormData} data
 * @returns {string | number | boolean | undefined}
 */
function valueOf({ id, label, control }, data) {
  switch (control.kind) {
    case "switch":
      return data.has(id);
    case "pick":
      return String(data.get(id));
    case "count":
      return countOf(data.get(id), label, control.most);
    default:
      return unknown(control);
  }
}

/**
 * The engine's options as a form has them. It throws a RangeError that says what to correct.
 * @param {Setting[]} settings
 * @param {FormData} data
 */
export function optionsOf(settings, data) {
  const expansions = data.getAll("expansions");
  /** @type {Record<string, any>} */
  const options = { expansions };
  for (const setting of settings) {
    if (setting.expansion && !expansions.includes(setting.expansion)) continue;
    const [[key, inner], value] = [setting.id.split("."), valueOf(setting, data)];
    if (value !== undefined) options[key] = inner ? { ...options[key], [inner]: value } : value;
  }
  return options;
}
