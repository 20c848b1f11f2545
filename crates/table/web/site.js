// The table as the static site shows it, with its session in a worker.

import { mount } from "./app.js";

/** @param {CallWorker} call */
export async function start(call) {
  mount(document.body, {
    kind: "site",
    send: async (request) => JSON.parse((await call("answer", JSON.stringify(request))).output[0]),
  });
}
