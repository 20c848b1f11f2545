// The table as an anywidget.

import { mount } from "./app.js";
import { html } from "./dom.js";

/**
 * The part of anywidget's model that is used.
 * @typedef {object} Model
 * @property {(trait: string) => any} get
 * @property {(message: unknown) => void} send
 * @property {(event: string, listener: (message: any) => void) => void} on
 * @property {(event: string, listener: (message: any) => void) => void} off
 */

/** Milliseconds after which the kernel is taken to be busy or gone. */
const PATIENCE = 10_000;

/** @param {{model: Model, el: HTMLElement}} context */
function render({ model, el }) {
  /** @type {Map<string, (reply: Reply) => void>} */
  const waiting = new Map();
  const answer = (/** @type {{id: string, reply: string}} */ { id, reply }) =>
    waiting.get(id)?.(JSON.parse(reply));

  /** @type {string | undefined} */
  let spoken = JSON.parse(model.get("_view")).view.language;

  /** @type {Transport["send"]} */
  async function send(request) {
    // The picture comes from traits, so it follows a running cell and outlives the kernel.
    const trait =
      request.op === "art" ? "_art" : request.op === "view" && !request.serial && "_view";
    if (!trait) return askKernel(request);
    // They are in the language that the kernel was last asked in, and change once it is asked.
    if (request.language !== spoken) askKernel({ ...request, op: "view" }).catch(() => {});
    spoken = request.language;
    return JSON.parse(model.get(trait));
  }

  /** @type {Transport["send"]} */
  function askKernel(request) {
    const id = String(Math.random());
    return new Promise((resolve, reject) => {
      waiting.set(id, resolve);
      setTimeout(reject, PATIENCE);
      model.send({ id, request: JSON.stringify(request) });
    }).finally(() => waiting.delete(id));
  }

  // A shadow tree keeps the notebook's styles and ids apart from ours.
  const host = html("div", { "data-lm-suppress-shortcuts": "true" });
  const shadow = host.attachShadow({ mode: "open" });
  shadow.append(html("style", {}, model.get("_style")));
  el.append(host);
  const life = new AbortController();
  const store = mount(shadow, { kind: "notebook", send }, life.signal);
  const resize = () => (host.style.height = `${model.get("height")}px`);
  resize();
  // The notebook would take a click as a reason to move the focus to the cell.
  host.addEventListener("mousedown", (event) => event.stopPropagation());

  const listeners = Object.entries({
    "msg:custom": answer,
    "change:_view": () => store.ask({ op: "view" }),
    "change:height": resize,
  });
  for (const [event, listener] of listeners) model.on(event, listener);
  return () => {
    life.abort();
    for (const [event, listener] of listeners) model.off(event, listener);
  };
}

export default { render };
