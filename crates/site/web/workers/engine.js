// Runs the WebAssembly module. `scripts/site` puts this in front of both kinds of worker.

/**
 * Calls one of the module's exports, which asks for `input` and sends each result to `output`.
 * After an error the module must not be used again.
 * @callback Engine
 * @param {"page" | "answer" | "record" | "think"} name
 * @param {unknown} input
 * @param {(result: any) => void} output
 * @returns {void}
 */

/**
 * @param {WebAssembly.Module} module
 * @param {Record<string, (...values: any[]) => unknown>} functions What else the module may call.
 * @returns {Engine}
 */
function startEngine(module, functions = {}) {
  let [result, panic] = [new Uint8Array(), ""];
  /** @type {typeof functions} */
  const callable = {
    ...functions,
    now: Date.now,
    elapsed: () => performance.now(),
    random: () => [...crypto.getRandomValues(new Uint8Array(8))],
    panicked: (message) => void (panic = message),
  };
  const worker = {
    send(/** @type {number} */ start, /** @type {number} */ length) {
      const call = new TextDecoder().decode(new Uint8Array(memory.buffer, start >>> 0, length));
      const [name, ...values] = JSON.parse(call);
      result = new TextEncoder().encode(JSON.stringify(callable[name](...values) ?? null));
      return result.length;
    },
    receive: (/** @type {number} */ start) =>
      new Uint8Array(memory.buffer).set(result, start >>> 0),
  };
  const { exports } = new WebAssembly.Instance(module, { worker });
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const run = (/** @type {string} */ name) => /** @type {() => void} */ (exports[name])();
  run("prepare");
  return (name, input, output) => {
    Object.assign(callable, {
      input: () => input,
      output: (/** @type {unknown} */ one) => void output(one),
    });
    try {
      run(name);
    } catch (error) {
      throw panic ? new Error(panic) : error;
    }
  };
}
