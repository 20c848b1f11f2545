// The table as one file, with every position worked out beforehand.

import { mount } from "./app.js";

/** @type {{view: View, art: Art, frames: Frame<number>[], features: Feature[]}} */
const { view, art, frames, features } = JSON.parse(
  document.getElementById("game")?.textContent ?? "",
);

mount(document.body, {
  kind: "replay",
  async send({ op, turn }) {
    if (op !== "frame") return { view, art };
    const frame = frames[Number(turn)];
    return { frame: { ...frame, features: frame.features.map((index) => features[index]) } };
  },
});
