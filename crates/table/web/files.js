// Opening and saving games.

import { button } from "./buttons.js";
import { html } from "./dom.js";
import { field } from "./fields.js";
import { apart, language, t } from "./language.js";
import { showLinks } from "./links.js";
import { plainDigits } from "./options.js";

/** @typedef {import("./dialog.js").Dialog} Dialog */

/**
 * @param {import("./dom.js").Child | import("./dom.js").Child[]} title
 * @param {string} detail
 * @param {() => unknown} click
 */
export function item(title, detail, click) {
  return html(
    "button",
    { class: "item", type: "button", click },
    html("b", {}, title),
    html("small", {}, detail),
  );
}

/**
 * "Ann 12 · Bob 7". Each name is set apart, so that its direction cannot reorder the line.
 * @param {Listed} game
 */
function tally({ players }) {
  return players.flatMap(([name, score], index) => [
    index > 0 && t("separator"),
    html("bdi", {}, name),
    " ",
    score,
  ]);
}

/**
 * @param {Dialog} dialog
 * @param {SavedGame[]} games
 */
export function savedGames(dialog, games) {
  return games.map((game) => {
    const { id, detail, time } = game;
    const when = new Date(time).toLocaleString(language().code, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return item(tally(game), detail + t("separator") + when, () =>
      dialog.submit({ op: "resume", id }),
    );
  });
}

/**
 * The bytes of a file in Base64, so that the session decides what encoding they have.
 * @param {File} file
 * @returns {Promise<string>}
 */
function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file.slice());
  });
}

/**
 * @param {Dialog} dialog
 * @param {File} file
 */
export async function openFile(dialog, file) {
  const { lobby } = await dialog.store.ask({ op: "lobby" });
  if (!lobby) return;
  if (file.size > lobby.maxFileBytes) {
    return dialog.refuse(
      t("file-too-large", { most: lobby.maxFileBytes / 2 ** 20, name: apart(file.name) }),
    );
  }
  const data = await encoded(file).catch(() => null);
  if (data === null) return dialog.refuse(t("file-unreadable", { name: apart(file.name) }));
  const request = /** @type {const} */ ({ op: "open", name: file.name, data });
  const { games, moreGames } = await dialog.submit(request);
  if (!games) return;
  const items = games.map((game, index) =>
    item(tally(game), t("game-number", { number: index + 1 }) + t("separator") + game.detail, () =>
      dialog.submit({ ...request, index }),
    ),
  );
  const number = html("input", { inputmode: "numeric" });
  const byNumber = () => {
    const typed = plainDigits(number.value);
    if (/^[1-9]\d{0,8}$/.test(typed)) dialog.submit({ ...request, index: Number(typed) - 1 });
    else dialog.refuse(t("not-a-game-number"));
  };
  const rest = moreGames && [
    html("p", {}, t("file-goes-on", { count: games.length })),
    html("div", { class: "inline" }, field(t("any-game"), number), button(t("open-it"), byNumber)),
  ];
  dialog.open(t("games-in", { name: apart(file.name) }), [rest, items]);
}

/**
 * Opens a position, a link or a game that was typed or pasted.
 * @param {Dialog} dialog
 * @param {string} text
 */
export function openText(dialog, text) {
  return openFile(dialog, new File([text], t("pasted")));
}

/**
 * @param {Dialog} dialog
 * @param {() => unknown} [back] Where to go instead, if there is no game to return to.
 */
export async function chooseFile(dialog, back) {
  const { lobby } = await dialog.store.ask({ op: "lobby" });
  if (!lobby) return;
  const input = html("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    if (input.files?.[0]) await openFile(dialog, input.files[0]);
    input.value = "";
  });
  const formats = t("formats", {
    workbooks: dialog.store.transport.kind === "site" ? "no" : "yes",
  });
  const pasted = html("textarea", { rows: 1, spellcheck: "false", dir: "ltr" });
  const saved = html("div");
  /** @param {Lobby} some */
  const list = (some) => {
    const more = async () => {
      const reply = await dialog.store.ask({ op: "lobby", saved: some.saved.length + 50 });
      if (reply.lobby) list(reply.lobby);
      saved.querySelectorAll("button")[some.saved.length]?.focus();
    };
    const older = some.older ? [button(t("older-games"), more, { class: "quiet wide" })] : [];
    saved.replaceChildren(...savedGames(dialog, some.saved), ...older);
  };
  list(lobby);
  dialog.open(
    t("open-game"),
    [
      item(t("choose-file"), formats, () => input.click()),
      input,
      html(
        "div",
        { class: "inline" },
        field(t("paste"), pasted),
        button(t("read-it"), () => openText(dialog, pasted.value)),
      ),
      lobby.saved.length > 0 && html("h3", {}, t("played-here")),
      saved,
    ],
    back ? [button(t("back"), back)] : [],
  );
}

/** @param {Dialog} dialog */
export function showSave(dialog) {
  const { store } = dialog;
  const { savedGame, kind } = store.transport;
  /** @param {Format} format */
  const save = async (format) => {
    // This also shows that the table answers, which a link would fail to do in silence.
    const { file, error } = await store.ask({ op: "export", format });
    if (!file) return dialog.refuse(t("nothing-saved", { why: error?.message }));
    const blob = URL.createObjectURL(new Blob([file.text]));
    const href = (format === "record" && (await savedGame?.())) || blob;
    html("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(blob), 60_000);
    dialog.close();
  };
  const deck = savedGame ? t("with-deck") : t("without-deck");
  const { review = [], reviewable = 0, reviewing = false } = store.view?.game ?? {};
  const partial = reviewing || (review.length > 0 && review.length < reviewable);
  const caveat = partial ? ` ${t("review-unfinished")}` : "";
  dialog.openOnGame(t("save-title"), [
    item(t("save-record"), t("save-record-about", { deck }), () => save("record")),
    item(t("save-notation"), t("save-notation-about"), () => save("notation")),
    item(t("save-replay"), t("save-replay-about") + caveat, () => save("replay")),
    kind === "site" && item(t("link"), t("link-about"), () => showLinks(dialog)),
  ]);
}
