// The bar under the board, which always says what is due and offers it as buttons.

import { button } from "./buttons.js";
import { choosing, declineButton, groupButtons, tilesAtStake } from "./choicebar.js";
import { html, redraw, single, unknown } from "./dom.js";
import { cellName, number, say, t } from "./language.js";
import { names, tilePicture, turnOf } from "./sprites.js";
import { confirmPreview, cycle, rotate, rotations, slots } from "./turn.js";

/** @typedef {import("./store.js").Store} Store */
/** @typedef {import("./store.js").Scene} Scene */
/** @typedef {import("./dom.js").Child} Child */
/** @typedef {Record<"newGame" | "playOn" | "shuffle" | "end", () => void>} Dialogs */
/** @typedef {{lead?: Child | Child[], title: Child[], text: Child, actions?: Child[]}} Prompt */

/**
 * @param {Store} store
 * @param {Scene} scene
 * @returns {Prompt}
 */
function placing(store, scene) {
  const { art, game, frame } = scene;
  const { preview } = store;
  const [tile, legal] = [frame.hand ?? 0, rotations(store)];
  const step = legal.findIndex(({ r }) => r === preview?.r) + 1;
  const text = preview
    ? t("previewing", { cell: cellName(preview), step, ways: legal.length })
    : t("choose-cell", { count: slots(game).length });
  return {
    lead: html(
      "span",
      { role: "img", "aria-label": art.tiles[tile].label },
      tilePicture(art, tile, preview?.r),
    ),
    title: turnOf(scene, game.secondTurn ? t("place-second") : t("place-tile")),
    text: preview?.needs ? `${text} ${t("needs-bridge")}` : text,
    actions: [
      declineButton(store),
      correction(store, frame.turn + 1, t("wrong-tile")),
      button(t("next-cell"), () => cycle(store, 1), { icon: "forward", key: "N", class: "short" }),
      button(t("rotate"), () => rotate(store), {
        icon: "rotate",
        key: "R",
        class: "short",
        disabled: legal.length < 2,
      }),
      button(
        t("place"),
        single(() => confirmPreview(store)),
        { id: "Place", icon: "confirm", key: "Enter", class: "primary", disabled: !preview },
      ),
    ],
  };
}

/**
 * @param {Store} store
 * @param {Scene} scene
 * @param {Dialogs} dialogs
 * @returns {Prompt}
 */
function drawing(store, scene, dialogs) {
  const { game, frame } = scene;
  const correct = frame.turn > game.firstTurn ? ` ${t("how-to-correct")}` : "";
  const pick = single(() => store.set({ drawer: true, tab: "tiles" }));
  return {
    lead: tilesAtStake(scene),
    title:
      game.phase === "bazaar"
        ? [t("which-for-sale")]
        : say("which-tile", { name: names(game, [frame.toAct ?? 0]) }),
    text: t("pick-from-left") + correct,
    actions: [
      button(t("shuffle-rest"), single(dialogs.shuffle), { class: "quiet" }),
      button(t("end-and-score"), single(dialogs.end), { class: "quiet" }),
      button(t("pick-tile"), pick, { class: "narrow-only primary" }),
    ],
  };
}

/**
 * @param {Store} store
 * @param {number} turn
 * @param {string} label
 */
function correction(store, turn, label) {
  const offered = store.view?.game?.refereed && store.transport.kind !== "replay";
  return (
    offered &&
    button(
      label,
      single(() => store.change({ op: "correct", turn })),
      { class: "quiet" },
    )
  );
}

/**
 * @param {Store} store
 * @param {Scene} scene
 * @param {() => void} playOn
 * @returns {Prompt}
 */
function lookingBack(store, { art, game, frame }, playOn) {
  const entry = game.log.find(({ turn, laid }) => turn === frame.turn && laid !== null);
  const { tile, r } = game.tiles[frame.laid - 1];
  const scores = entry?.scores.map((line) => `${line.title}: ${line.arithmetic}`);
  return {
    lead: tilePicture(art, tile, r),
    title: entry
      ? [...names(game, [entry.player]), ` ${entry.text}`]
      : [frame.laid > 1 ? t("opening") : t("start-tile")],
    text:
      scores?.join(t("separator")) || t("turn-among", { turn: frame.turn, turns: game.frame.turn }),
    actions:
      store.transport.kind === "replay"
        ? []
        : [
            entry && correction(store, frame.turn, t("correct-turn")),
            game.aids && button(t("play-on-here"), playOn),
            button(game.outcome ? t("to-end") : t("back-to-game"), () => store.look(Infinity), {
              class: "primary",
            }),
          ],
  };
}

/**
 * @param {GameView} game
 * @param {Outcome} outcome
 */
export function verdictOf(game, { winners }) {
  return say("winners", { names: names(game, winners), count: winners.length });
}

/**
 * @param {Store} store
 * @param {Scene} scene
 * @param {Dialogs} dialogs
 * @returns {Prompt}
 */
function promptFor(store, scene, dialogs) {
  const { game, frame } = scene;
  const live = store.transport.kind !== "replay";
  if (game.outcome && !store.past) {
    return {
      title: verdictOf(game, game.outcome),
      text: t("final-score", {
        scores: frame.standings.map(({ score }) => number(score)).join(" – "),
      }),
      actions: [
        button(t("score-sheet"), () => store.set({ tab: "result", drawer: true }), {
          class: "narrow-only",
        }),
        correction(store, frame.turn, t("correct-last")),
        live && button(t("play-again"), single(dialogs.newGame), { class: "primary" }),
      ],
    };
  }
  if (store.past || !live) return lookingBack(store, scene, dialogs.playOn);
  const who = names(game, [frame.toAct ?? 0]);
  if (game.thinking) {
    const [group] = game.groups;
    return {
      lead: tilesAtStake(scene),
      title: [...say("thinking", { name: who }), html("span", { class: "dots" })],
      text:
        game.groups.length === 1 && frame.path.length
          ? group.text
          : t("left-after-this", { count: frame.tilesLeft }),
    };
  }
  switch (game.step) {
    case "draw":
      return drawing(store, scene, dialogs);
    case "place":
      return placing(store, scene);
    case "choose":
      return choosing(store, scene);
    case "over":
      return lookingBack(store, scene, dialogs.playOn);
    default:
      return unknown(game.step);
  }
}

/**
 * @param {Store} store
 * @param {Dialogs} dialogs
 */
export function createTurnBar(store, dialogs) {
  const [kinds, lead, actions] = ["kinds", "lead", "actions"].map((kind) =>
    html("div", { class: kind }),
  );
  const words = html("div", { class: "words", role: "status" });
  const bar = html(
    "section",
    { class: "turnbar", "aria-label": t("this-turn") },
    kinds,
    lead,
    words,
    actions,
  );
  store.draws((scene) => {
    const { hint, hinting, phase, step, thinking } = scene.game;
    const inputs = [
      store.view?.revision,
      store.past,
      store.preview,
      store.group,
      store.cell,
      store.amount,
      hint,
      hinting,
    ];
    /** @type {Prompt | undefined} */
    let prompt;
    const current = () => (prompt ??= promptFor(store, scene, dialogs));
    const advice =
      store.playable && (hinting ? t("hinting") : hint && t("hint-is", { move: hint.text }));
    const waits =
      store.past || (store.transport.kind === "replay" && step !== "over")
        ? "past"
        : thinking && "thinking";
    Object.assign(bar.dataset, { phase: waits || phase, step: waits || step });
    redraw(kinds, inputs, () => groupButtons(store));
    redraw(lead, inputs, () => [current().lead]);
    redraw(words, inputs, () => [
      html("strong", {}, current().title),
      html("p", { class: advice ? "advice" : null }, advice || current().text),
    ]);
    redraw(actions, inputs, () => current().actions ?? []);
  });
  return bar;
}
