// The links that open a game or a position on the static site.

import { button } from "./buttons.js";
import { html } from "./dom.js";
import { field } from "./fields.js";
import { t } from "./language.js";

/**
 * @param {string} label
 * @param {string} end What follows the `#`.
 */
function linkField(label, end) {
  const value = `${location.origin}${location.pathname}#${end}`;
  const input = html("input", { value, readonly: true, dir: "ltr" });
  input.addEventListener("focus", () => input.select());
  const status = html("small", { role: "status" });
  const copy = async () => {
    input.select();
    try {
      await navigator.clipboard.writeText(value);
      status.textContent = t("link-copied");
    } catch {
      // A page that did not come over HTTPS has no clipboard.
      status.textContent = t("link-selected");
    }
  };
  return [html("div", { class: "inline" }, field(label, input), button(t("copy"), copy)), status];
}

/** @param {import("./dialog.js").Dialog} dialog */
export async function showLinks(dialog) {
  const { links, error } = await dialog.store.ask({ op: "links", turn: dialog.store.past?.turn });
  if (!links) return dialog.refuse(error?.message ?? "");
  dialog.openOnGame(t("link"), [
    html("p", {}, t("link-holds")),
    linkField(t("link-game"), links.game),
    linkField(t("link-position"), links.position),
  ]);
}
