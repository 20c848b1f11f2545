// The saved games, in IndexedDB. The session reads and writes without waiting, so it works on a
// copy. Each request runs inside a transaction that first brings the copy up to date and then
// stores what was written. Transactions take turns, also between tabs, so a session sees when
// another tab has written its game, and goes on under a new name.

/** @typedef {{name: string, time: number, text: string}} Kept */

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("carcassonne", 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore("games", { keyPath: "name" }).createIndex("time", "time");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

class Shelf {
  /** Why the last transaction failed. @type {StorageTrouble | null} */
  trouble = null;
  /** @type {Map<string, Kept>} */
  #games = new Map();
  /** The names of the games that only the copy has as they are. @type {Set<string>} */
  #unstored = new Set();
  /** The copy has every write up to this time. Each write is later than all before it. */
  #seen = 0;
  /** @type {IDBDatabase | undefined} */
  #database;

  list() {
    const games = [...this.#games.values()].sort((a, b) => b.time - a.time);
    return games.map(({ time, name }) => [time, name]);
  }

  /** @param {string} name */
  read(name) {
    return this.#games.get(name)?.text;
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    this.#games.set(name, { name, text, time: Math.max(Date.now(), this.#seen + 1) });
    this.#unstored.add(name);
  }

  /**
   * Does some work exactly once, whether or not there is storage, and stores what it writes. What
   * cannot be stored is tried again the next time.
   * @param {() => void} work It must not throw.
   */
  async during(work) {
    let done = false;
    try {
      this.#database ??= await openDatabase();
      this.#database.onversionchange = () => this.#disconnect();
      await this.#transact(this.#database, () => ((done = true), work()));
      this.trouble = null;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.trouble = isFull ? "full" : "refused";
      this.#disconnect();
    }
    if (!done) work();
  }

  #disconnect() {
    this.#database?.close();
    this.#database = undefined;
  }

  /**
   * @param {IDBDatabase} database
   * @param {() => void} work
   */
  async #transact(database, work) {
    const transaction = database.transaction("games", "readwrite");
    const store = transaction.objectStore("games");
    const news = store.index("time").getAll(IDBKeyRange.lowerBound(this.#seen, true));
    let latest = this.#seen;
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      news.onsuccess = () => {
        for (const game of news.result) this.#takeIn(game);
        work();
        latest = this.#seen;
        try {
          for (const game of [...this.#unstored].flatMap((name) => this.#games.get(name) ?? [])) {
            game.time = latest = Math.max(game.time, latest + 1);
            store.put(game);
          }
        } catch (error) {
          reject(error);
        }
      };
    });
    this.#seen = latest;
    this.#unstored.clear();
  }

  /** @param {Kept} game As another tab wrote it. */
  #takeIn(game) {
    const own = this.#unstored.delete(game.name) && this.read(game.name);
    if (own && own !== game.text) this.write(`${game.time}-${game.name}`, own);
    this.#games.set(game.name, game);
    this.#seen = game.time;
  }
}
