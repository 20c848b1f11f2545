// The bar under the board, which always says what is due and offers it as buttons.

import { button } from "./buttons.js";
import { counted, html, redraw, single } from "./dom.js";
import {
  extent,
  figurePicture,
  names,
  picture,
  pieceSprite,
  tilePicture,
  tileSprite,
} from "./sprites.js";
import { featureAt } from "./store.js";
import { confirmPreview, cycle, offer, play, rotate, rotations, slots } from "./turn.js";

/** @typedef {import("./store.js").Store} Store */
/** @typedef {import("./store.js").Scene} Scene */
/** @typedef {import("./dom.js").Child} Child */
/** @typedef {Record<"newGame" | "playOn" | "shuffle", () => void>} Dialogs */
/** @typedef {{lead?: Child, title: Child[], text: Child, actions?: Child[]}} Prompt */

/**
 * @param {Store} store
 * @param {Scene} scene
 * @returns {Prompt}
 */
function placing(store, { art, game, frame }) {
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
    title: [
      ...names(game, [frame.toAct ?? 0]),
      game.secondTurn ? ", place a second tile" : ", place your tile",
    ],
    text,
    actions: [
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
 * @returns {Prompt}
 */
function claiming(store, scene) {
  const { art, game, frame } = scene;
  const player = frame.toAct ?? 0;
  const { figures, figure, choices } = offer(store);
  const hinted = (/** @type {string} */ action) => (action === game.hint?.choice ? " hinted" : "");
  const kinds = figures.map((kind) => {
    const { label } = frame.standings[player].supply.find(({ pose }) => pose === kind) ?? {};
    const attributes = { class: "kind", "data-id": kind, "aria-label": label, title: label };
    const click = () => store.set({ figure: kind });
    return html(
      "button",
      { ...attributes, "aria-pressed": String(kind === figure), click },
      figurePicture(player, kind),
    );
  });
  const spots = choices.map(({ action, label, piece }, index) => {
    if (!piece) return null;
    const laid = game.tiles[piece.part[0]];
    const attributes = { class: `choice${hinted(action)}`, "data-id": action, title: action };
    return html(
      "button",
      {
        ...attributes,
        ...store.lighting(featureAt(frame, piece.part)),
        click: single(() => play(store, action)),
      },
      picture("tile", extent([laid], 0), [tileSprite(art, laid), pieceSprite(scene, piece)]),
      html("span", {}, html("kbd", {}, index + 1), " ", label),
    );
  });
  return {
    title: [...names(game, [player]), ", add a follower?"],
    text: choices.length ? "Choose a spot on the new tile, or none." : "No spot is open to you.",
    actions: [
      html(
        "div",
        { class: "choices" },
        figures.length > 1 && html("div", { class: "kinds" }, kinds),
        spots,
      ),
      button(
        "No follower",
        single(() => play(store, "pass")),
        { class: `pass${hinted("pass")}` },
      ),
    ],
  };
}

/**
 * @param {Store} store
 * @param {Scene} scene
 * @param {() => void} playOn
 * @returns {Prompt}
 */
function lookingBack(store, { art, game, frame }, playOn) {
  const entry = game.log.find(({ turn, discarded }) => turn === frame.turn && !discarded);
  const { tile, r } = game.tiles[frame.turn];
  const scores = entry?.scores.map((line) => `${line.title}: ${line.arithmetic}`);
  return {
    lead: tilePicture(art, tile, r),
    title: entry ? [...names(game, [entry.player]), ` ${entry.text}`] : ["The start tile"],
    text: scores?.join(" · ") || `Turn ${frame.turn} of ${game.frame.turn}`,
    actions:
      store.transport.kind === "replay"
        ? []
        : [
            button("Play on from here", playOn),
            button(game.outcome ? "To the end" : "Back to the game", () => store.look(Infinity), {
              class: "primary",
            }),
          ],
  };
}

/**
 * @param {Game} game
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
        live && button("Play again", dialogs.newGame, { class: "primary" }),
      ],
    };
  }
  if (store.past || !live) return lookingBack(store, scene, dialogs.playOn);
  const who = names(game, [frame.toAct ?? 0]);
  if (game.thinking) {
    const left = frame.left.reduce((sum, copies) => sum + copies);
    const lead = frame.hand !== null && tilePicture(art, frame.hand);
    return {
      lead,
      title: [...who, " is thinking", html("span", { class: "dots" })],
      text: `${counted(left, "tile")} left after this one`,
    };
  }
  if (game.phase === "place") return placing(store, scene);
  if (game.phase === "claim") return claiming(store, scene);
  return {
    title: ["Which tile did ", ...who, " draw?"],
    text: "Pick it from the tiles that are left.",
    actions: [
      button("Shuffle the rest", dialogs.shuffle, { class: "quiet" }),
      button("End and score", () => store.change({ op: "end" }), { class: "quiet" }),
      button("Pick the tile", () => store.set({ drawer: true, tab: "tiles" }), {
        class: "narrow-only primary",
      }),
    ],
  };
}

/**
 * @param {Store} store
 * @param {Dialogs} dialogs
 */
export function createTurnBar(store, dialogs) {
  const [lead, actions] = ["lead", "actions"].map((kind) => html("div", { class: kind }));
  const words = html("div", { class: "words", role: "status" });
  const bar = html(
    "section",
    { class: "turnbar", "aria-label": "This turn" },
    lead,
    words,
    actions,
  );
  store.draws((scene) => {
    const { hint, hinting, phase, thinking } = scene.game;
    const inputs = [store.view?.revision, store.past, store.preview, store.figure, hint, hinting];
    /** @type {Prompt | undefined} */
    let prompt;
    const current = () => (prompt ??= promptFor(store, scene, dialogs));
    const advice =
      store.playable && (hinting ? "Looking for a good move…" : hint && `Hint: ${hint.text}.`);
    bar.dataset.phase = store.past ? "past" : thinking ? "thinking" : phase;
    redraw(lead, inputs, () => [current().lead]);
    redraw(words, inputs, () => [
      html("strong", {}, current().title),
      html("p", { class: advice ? "advice" : null }, advice || current().text),
    ]);
    redraw(actions, inputs, () => current().actions ?? []);
  });
  return bar;
}
