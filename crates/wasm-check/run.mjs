// Runs the checks in the WebAssembly module that is named on the command line.

import { readFile } from "node:fs/promises";

let readings = 0;

const host = {
  /**
   * A clock that goes on by a second whenever it is read, so that no check is timed.
   * @returns {number}
   */
  milliseconds: () => 1000 * readings++,

  /**
   * @param {number} start
   * @param {number} length
   */
  print(start, length) {
    const bytes = new Uint8Array(instance.exports.memory.buffer, start, length);
    console.log(new TextDecoder().decode(bytes));
  },
};

const module = await WebAssembly.compile(await readFile(process.argv[2]));

// The readers of spreadsheets link wasm-bindgen, which asks for imports that nothing here may call.
const imports = { host };
for (const { module: from, name } of WebAssembly.Module.imports(module)) {
  (imports[from] ??= {})[name] ??= () => {
    throw new Error(`${from}.${name} was called`);
  };
}

const instance = await WebAssembly.instantiate(module, imports);
instance.exports.run();
