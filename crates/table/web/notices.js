// Announcements over the board: scores, discards and whatever went wrong.

import { button } from "./buttons.js";
import { html, redraw } from "./dom.js";
import { t } from "./language.js";
import { entryPicture, scoreWords } from "./log.js";
import { names, phrase } from "./sprites.js";

/** Milliseconds that a notice stays, and that a scored feature stays lit. */
const [NOTICE, LIGHT] = [5000, 2200];
const MOST_NOTICES = 3;

/**
 * Starts a message of the session's with a capital, unless it starts with a file's name.
 * @param {string} message
 */
export function sentence(message) {
  const text = message.replace(/^\p{Ll}(?=\p{Ll}* )/u, (letter) => letter.toUpperCase());
  return /[.?!؟]$/.test(text) ? text : `${text}.`;
}

/**
 * A notice that stays until it is dismissed.
 * @param {string} kind
 * @param {string[]} messages
 * @param {() => unknown} dismiss
 */
function lasting(kind, messages, dismiss) {
  const lines = messages.map((message) => html("p", {}, sentence(message)));
  return html(
    "div",
    { class: `notice lasting ${kind}` },
    html("div", { tabindex: 0 }, lines),
    button(t("dismiss"), dismiss, { icon: "close" }),
  );
}

/**
 * Says that the game on the table is being corrected, or is a branch of another.
 * @param {import("./store.js").Store} store
 * @param {GameView} game
 */
function bannerFor(store, { waitingTurns }) {
  /** @type {(text: string, label: string, request: TableRequest) => HTMLElement} */
  const banner = (text, label, request) =>
    html(
      "div",
      { class: "notice lasting banner" },
      text,
      button(label, () => store.change(request), { class: "quiet" }),
    );
  if (waitingTurns) {
    const text = t("correcting", { count: waitingTurns });
    return banner(text, t("drop-them"), { op: "drop-waiting" });
  }
  return store.view?.branched && banner(t("branch"), t("back-to-original"), { op: "back" });
}

/**
 * All that the log has to tell up to the position on show. A turn can go on after it is first told.
 * @param {import("./store.js").Scene} scene
 * @returns {{key: string, turn: number, kind: string, content: () => import("./dom.js").Child[], parts?: SegmentRef[]}[]}
 */
function happenings(scene) {
  const { game, frame } = scene;
  return game.log.flatMap((entry, index) => {
    const { turn, player, discarded, traded, text, notes, scores } = entry;
    if (turn > frame.turn) return [];
    const told = () => [
      entryPicture(scene, entry),
      html("span", {}, names(game, [player]), ` ${text}`),
    ];
    const said = () => [`${game.seats[player].name} ${text}`];
    return [
      {
        key: `${index} ${text}`,
        turn,
        ...(discarded === null && traded === null
          ? { kind: "spoken", content: said }
          : { kind: "discard", content: told }),
      },
      ...notes.map((note, n) => ({
        key: `${index} note ${n}`,
        turn,
        kind: "note",
        content: () => [html("span", {}, phrase(game, note))],
      })),
      ...scores.map((line, n) => ({
        key: `${index} score ${n}`,
        turn,
        kind: "scored",
        content: () => scoreWords(game, line),
        parts: line.parts,
      })),
    ];
  });
}

/** @param {import("./store.js").Store} store */
export function createNotices(store) {
  const list = html("div", { role: "log" });
  const trouble = html("div", { role: "alert" });
  const [refusals, caveats, banner] = [
    html("div", { "aria-live": "assertive" }),
    html("div", { "aria-live": "polite" }),
    html("div"),
  ];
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
  store.onError = (message, stays) => {
    if (!stays) return announce("error", [sentence(message)]);
    refusals.replaceChildren(lasting("error", [message], () => refusals.replaceChildren()));
  };

  /** @type {{sitting?: number, revision?: number, frame?: Frame, told: Set<string>}} */
  let known = { told: new Set() };
  store.draws((scene) => {
    const { game, frame } = scene;
    const { sitting, revision, notices = [], branched } = store.view ?? {};
    redraw(caveats, [notices.join()], () => [
      notices.length > 0 && lasting("caveat", notices, () => store.ask({ op: "dismiss" })),
    ]);
    redraw(banner, [branched, game.waitingTurns], () => [bannerFor(store, game)]);

    if (frame === known.frame) return;
    const [before, all] = [known, happenings(scene)];
    known = { sitting, revision, frame, told: new Set(all.map(({ key }) => key)) };
    if (sitting !== before.sitting && before.sitting) refusals.replaceChildren();
    // A game that has just begun may open with a discard; one that is loaded has no news.
    const loaded = sitting !== before.sitting && frame.turn !== game.firstTurn;
    const news = loaded
      ? []
      : all.filter(({ key }) => sitting !== before.sitting || !before.told.has(key));
    if (loaded || known.told.size < before.told.size) list.replaceChildren();
    if (revision !== before.revision && store.light) store.set({ light: null });
    if (new Set(news.map(({ turn }) => turn)).size > 2) return;
    for (const { kind, content } of news)
      if (kind === "spoken") spoken.textContent = content().join("");
      else announce(kind, content());
    const parts = news.flatMap((one) => one.parts ?? []);
    if (!parts.length) return;
    const light = { parts, cities: [] };
    setTimeout(() => store.light === light && store.set({ light: null }), LIGHT);
    store.set({ light });
  });

  store.subscribe(() => {
    const { kind } = store.transport;
    const lost =
      kind === "server" ? t("server-lost") : kind === "site" ? t("worker-lost") : t("kernel-lost");
    const message = store.offline ? lost : store.view?.warning;
    redraw(trouble, [message], () => [
      message && html("div", { class: "notice error" }, sentence(message)),
    ]);
  });
  return html("div", { class: "notices" }, trouble, refusals, caveats, banner, list, spoken);
}
