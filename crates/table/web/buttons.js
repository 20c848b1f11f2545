// Icons, and buttons that carry them.

import { html, svg } from "./dom.js";

export const ICONS = {
  new: "M12 5v14M5 12h14",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  rules: "M9 9a3 3 0 1 1 4.5 2.6C12.5 12.2 12 13 12 14.2M12 18v.2",
  seats: "M12 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM5 20c0-7 14-7 14 0",
  language: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M9.5 20.5h5M9 17h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8z",
  rotate: "M19 13a7 7 0 1 1-2-6l3 3M20 4v6h-6",
  confirm: "m5 13 4.5 4.5L19 7",
  close: "M6 6l12 12M18 6 6 18",
  clear: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  out: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  cells: "M4 4h16v16H4zM9 9l6 6M15 9l-6 6",
  back: "m14 6-6 6 6 6",
  forward: "m10 6 6 6-6 6",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const attributes = {
    class: "icon",
    "data-icon": name,
    viewBox: "0 0 24 24",
    "aria-hidden": "true",
  };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

/**
 * A button whose label stays its name where the style sheet shows only the icon.
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} click
 * @param {{id?: string, icon?: keyof typeof ICONS, key?: string, class?: string, disabled?: boolean}} options
 */
export function button(label, click, { id = label, icon: name, key, ...attributes } = {}) {
  const title = name && (key ? `${label} (${key})` : label);
  return html(
    "button",
    { type: "button", "data-id": id, title, click, ...attributes },
    name && icon(name),
    html("span", { class: name && "label" }, label),
  );
}
