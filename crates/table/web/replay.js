// The table as one file, with every position worked out beforehand.

import { mount } from "./app.js";

/** @type {Replay} */
const { view, art, frames, features } = JSON.parse(
  document.getElementById("game")?.textContent ?? "",
);

mount(document.body, {
  kind: "replay",
  async send(request) {
    if (request.op !== "frame") return { view, art };
    const frame = frames[request.turn - frames[0].turn];
    return { frame: { ...frame, features: frame.features.map((index) => features[index]) } };
  },
});
