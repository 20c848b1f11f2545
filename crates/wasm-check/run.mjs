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

const instance = await WebAssembly.instantiate(module, { host });
instance.exports.run();
