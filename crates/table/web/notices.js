// Announcements over the board: scores, discards and whatever went wrong.

import { html, redraw } from "./dom.js";
import { scoreWords } from "./log.js";
import { names, tilePicture } from "./sprites.js";

/** Milliseconds that a notice stays, and that a scored feature stays lit. */
const [NOTICE, LIGHT] = [5000, 2200];
const MOST_NOTICES = 3;

/**
 * Starts a message of the session's with a capital, unless it starts with a file's name.
 * @param {string} message
 */
export function sentence(message) {
  return `${message.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase())}.`;
}

/** @param {import("./store.js").Store} store */
export function createNotices(store) {
  const list = html("div", { role: "log" });
  const trouble = html("div", { role: "alert" });
  const spoken = html("div", { class: "unseen", role: "status" });

  /**
   * @param {string} kind
   * @param {import("./dom.js").Child[]} content
   */
  function announce(kind, content) {
    const notice = html("div", { class: `notice ${kind}` }, content);
    list.append(notice);
    if (list.children.length > MOST_NOTICES) list.firstElementChild?.remove();
    setTimeout(() => notice.remove(), NOTICE);
  }
  store.onError = (message) => announce("error", [sentence(message)]);

  /**
   * @param {import("./store.js").Scene} scene
   * @param {Entry[]} entries
   */
  function report({ art, game }, entries) {
    for (const { player, tile, discarded, text, notes, scores } of entries) {
      const who = () => names(game, [player]);
      if (discarded)
        announce("discard", [tilePicture(art, tile), html("span", {}, who(), ` ${text}`)]);
      for (const line of scores) announce("scored", scoreWords(game, line));
      for (const note of notes) announce("note", [html("span", {}, who(), ` ${note}`)]);
      spoken.textContent = `${game.seats[player].name} ${text}`;
    }
    const scores = entries.flatMap((entry) => entry.scores);
    if (!scores.length) return;
    const light = { parts: scores.flatMap(({ parts }) => parts), cities: [] };
    setTimeout(() => store.light === light && store.set({ light: null }), LIGHT);
    store.set({ light });
  }

  /** @type {{sitting?: number, revision?: number, entries: number}} */
  let known = { entries: 0 };
  store.draws((scene) => {
    const { game, frame } = scene;
    const { sitting, revision } = store.view ?? {};
    const entries = game.log.filter(({ turn }) => turn <= frame.turn);
    const before = known;
    known = { sitting, revision, entries: entries.length };
    // A game that has just begun may open with a discard; one that is loaded has no news.
    const from = sitting === before.sitting ? before.entries : frame.turn === 0 ? 0 : Infinity;
    const news = entries.slice(from);
    if (from > entries.length) list.replaceChildren();
    if (revision !== before.revision && store.light) store.set({ light: null });
    if (news.filter(({ discarded }) => !discarded).length <= 2) report(scene, news);
  });

  store.subscribe(() => {
    const lost =
      store.transport.kind === "server"
        ? "the table does not answer. Start it again with “carcassonne play” to go on"
        : "the notebook's kernel is busy or has stopped";
    const message = store.offline ? lost : store.view?.warning;
    redraw(trouble, [message], () => [
      message && html("div", { class: "notice error" }, sentence(message)),
    ]);
  });
  return html("div", { class: "notices" }, trouble, list, spoken);
}
