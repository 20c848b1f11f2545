// A worker that does one job at a time: a computer player's move, a hint or a review.

/** @type {Engine | undefined} */
let thinking;

addEventListener("message", (/** @type {MessageEvent<ToThinker>} */ { data }) => {
  thinking ??= startEngine(data.module);
  thinking("think", [data.name, data.task], (found) => postMessage(found));
  postMessage("");
});
