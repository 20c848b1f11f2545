// The bar under the board, which always says what is due and offers it as buttons.

import { button } from "./buttons.js";
import { choosing, groupButtons } from "./choicebar.js";
import { counted, html, redraw, single, unknown } from "./dom.js";
import { names, tilePicture, turnOf } from "./sprites.js";
import { confirmPreview, cycle, rotate, rotations, slots } from "./turn.js";

/** @typedef {import("./store.js").Store} Store */
/** @typedef {import("./store.js").Scene} Scene */
/** @typedef {import("./dom.js").Child} Child */
/** @typedef {Record<"newGame" | "playOn" | "shuffle" | "end", () => void>} Dialogs */
/** @typedef {{lead?: Child, title: Child[], text: Child, actions?: Child[]}} Prompt */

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
  const ways = legal.length > 1 ? `rotation ${step} of ${legal.length}` : "it fits one way only";
  let text = `Choose one of the ${slots(game).length} marked cells.`;
  if (slots(game).length === 1) text = "Choose the marked cell.";
  if (preview) text = `At (${preview.x}, ${preview.y}): ${ways}.`;
  return {
    lead: html(
      "span",
      { role: "img", "aria-label": art.tiles[tile].label },
      tilePicture(art, tile, preview?.r),
    ),
    title: turnOf(scene, game.secondTurn ? "place a second tile" : "place your tile"),
    text,
    actions: [
      correction(store, frame.turn + 1, "Wrong tile"),
      button("Next cell", () => cycle(store, 1), { icon: "forward", key: "N", class: "short" }),
      button("Rotate", () => rotate(store), {
        icon: "rotate",
        key: "R",
        class: "short",
        disabled: legal.length < 2,
      }),
      button(
        "Place",
        single(() => confirmPreview(store)),
        { icon: "confirm", key: "Enter", class: "primary", disabled: !preview },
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
function drawing(store, { game, frame }, dialogs) {
  const correct = frame.turn > game.firstTurn ? " To correct a turn, choose it in the log." : "";
  const pick = single(() => store.set({ drawer: true, tab: "tiles" }));
  return {
    title: ["Which tile did ", ...names(game, [frame.toAct ?? 0]), " draw?"],
    text: `Pick it from the tiles that are left.${correct}`,
    actions: [
      button("Shuffle the rest", single(dialogs.shuffle), { class: "quiet" }),
      button("End and score", single(dialogs.end), { class: "quiet" }),
      button("Pick the tile", pick, { class: "narrow-only primary" }),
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
      : [frame.laid > 1 ? "The opening position" : "The start tile"],
    text: scores?.join(" · ") || `Turn ${frame.turn} of ${game.frame.turn}`,
    actions:
      store.transport.kind === "replay"
        ? []
        : [
            entry && correction(store, frame.turn, "Correct this turn"),
            button("Play on from here", playOn),
            button(game.outcome ? "To the end" : "Back to the game", () => store.look(Infinity), {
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
  return [...names(game, winners), winners.length > 1 ? " share the win" : " wins"];
}

/**
 * @param {Store} store
 * @param {Scene} scene
 * @param {Dialogs} dialogs
 * @returns {Prompt}
 */
function promptFor(store, scene, dialogs) {
  const { art, game, frame } = scene;
  const live = store.transport.kind !== "replay";
  if (game.outcome && !store.past) {
    return {
      title: verdictOf(game, game.outcome),
      text: `Final score ${frame.standings.map(({ score }) => score).join(" – ")}`,
      actions: [
        button("Score sheet", () => store.set({ tab: "result", drawer: true }), {
          class: "narrow-only",
        }),
        correction(store, frame.turn, "Correct the last turn"),
        live && button("Play again", single(dialogs.newGame), { class: "primary" }),
      ],
    };
  }
  if (store.past || !live) return lookingBack(store, scene, dialogs.playOn);
  const who = names(game, [frame.toAct ?? 0]);
  if (game.thinking) {
    const left = frame.left.reduce((sum, copies) => sum + copies);
    const lead = frame.hand !== null && tilePicture(art, frame.hand);
    const [group] = game.groups;
    return {
      lead,
      title: [...who, " is thinking", html("span", { class: "dots" })],
      text:
        game.groups.length === 1 && frame.path.length
          ? group.text
          : `${counted(left, "tile")} left after this one`,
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
    { class: "turnbar", "aria-label": "This turn" },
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
      hint,
      hinting,
    ];
    /** @type {Prompt | undefined} */
    let prompt;
    const current = () => (prompt ??= promptFor(store, scene, dialogs));
    const advice =
      store.playable && (hinting ? "Looking for a good move…" : hint && `Hint: ${hint.text}.`);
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
