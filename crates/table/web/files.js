// Opening and saving games.

import { button } from "./buttons.js";
import { html } from "./dom.js";

/** @typedef {import("./dialog.js").Dialog} Dialog */

/**
 * @param {string} title
 * @param {string} detail
 * @param {() => unknown} click
 */
function item(title, detail, click) {
  return html(
    "button",
    { class: "item", type: "button", click },
    html("b", {}, title),
    html("small", {}, detail),
  );
}

/**
 * @param {Dialog} dialog
 * @param {Lobby["saved"]} games
 */
export function savedGames(dialog, games) {
  return games.map(({ id, title, detail, time }) => {
    const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return item(title, `${detail} · ${when}`, () => dialog.submit({ op: "resume", id }));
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
      `the table opens files of up to ${lobby.maxFileBytes / 2 ** 20} MiB, and ${file.name} is larger`,
    );
  }
  const data = await encoded(file).catch(() => null);
  if (data === null) return dialog.refuse(`the browser cannot read ${file.name}`);
  const request = { op: "open", name: file.name, data };
  const { games } = await dialog.submit(request);
  if (!games) return;
  const items = games.map((title, index) =>
    item(title, `Game ${index + 1}`, () => dialog.submit({ ...request, index })),
  );
  dialog.open(`Games in ${file.name}`, items);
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
  const formats =
    "A saved game, notation, a Board Game Arena log or a JCloisterZone save. You can also drop it on the table.";
  dialog.open(
    "Open a game",
    [
      item("Choose a file…", formats, () => input.click()),
      input,
      lobby.saved.length > 0 && html("h3", {}, "Played here"),
      savedGames(dialog, lobby.saved),
    ],
    back ? [button("Back", back)] : [],
  );
}

/** @param {Dialog} dialog */
export function showSave(dialog) {
  const { store } = dialog;
  const { saveUrl } = store.transport;
  /** @param {string} format */
  const save = async (format) => {
    if (format === "record" && saveUrl) {
      html("a", { href: saveUrl, download: true }).click();
      return dialog.close();
    }
    const { file, error } = await store.ask({ op: "export", format });
    if (!file) return dialog.refuse(error?.message ?? "nothing came back");
    const href = URL.createObjectURL(new Blob([file.text]));
    html("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    dialog.close();
  };
  const deck = saveUrl ? "It holds the order of the deck." : "The unseen tiles are left out.";
  dialog.open("Save the game", [
    item("Saved game", `To go on with later, here or in code. ${deck}`, () => save("record")),
    item("Notation", "Plain text with a line for each turn.", () => save("notation")),
    item("Replay", "One web page to send to a friend. It needs no network.", () => save("replay")),
  ]);
}
