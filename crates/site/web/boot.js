// Starts the workers, passes on their messages, and shows the front end that the module holds.

/** Milliseconds that a first visit waits for its files to be kept for use offline. */
const PATIENCE = 2000;

/** @param {string} name */
async function load(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  return response.arrayBuffer();
}

/**
 * The address of a script in memory. Workers can be started from it after the network has gone.
 * @param {BlobPart} source
 */
function inMemory(source) {
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

/**
 * Runs each job in a worker of its own. One that is busy hears no message, so it is stopped by
 * ending it.
 * @param {WebAssembly.Module} module
 * @param {string} script
 * @param {(job: number, found: string) => void} report
 */
function thinkers(module, script, report) {
  const idle = [new Worker(script)];
  /** @type {Map<number, Worker>} */
  const busy = new Map();
  const cancel = (/** @type {number} */ job) => {
    busy.get(job)?.terminate();
    busy.delete(job);
  };
  const start = (/** @type {Extract<FromSession, {kind: "start"}>} */ { job, name, task }) => {
    const worker = idle.pop() ?? new Worker(script);
    busy.set(job, worker);
    worker.onmessage = ({ data }) => {
      if (data === "" && busy.delete(job)) idle.push(worker);
      report(job, data);
    };
    worker.onerror = () => (cancel(job), report(job, ""));
    worker.postMessage(/** @satisfies {ToThinker} */ ({ module, name, task }));
  };
  return { start, cancel };
}

/**
 * @param {WebAssembly.Module} module
 * @param {string[]} scripts Of the session's worker and of a thinker.
 * @returns {CallWorker}
 */
function connect(module, [session, thinker]) {
  const worker = new Worker(session);
  const post = (/** @type {ToSession} */ message) => worker.postMessage(message);
  const jobs = thinkers(module, thinker, (job, found) => post({ kind: "found", job, found }));
  /** @type {Map<number, (called: Called) => void>} */
  const waiting = new Map();
  worker.onmessage = (/** @type {MessageEvent<FromSession>} */ { data }) => {
    if (data.kind === "start") return jobs.start(data);
    if (data.kind === "cancel") return jobs.cancel(data.job);
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  };
  let id = 0;
  return (name, input) =>
    new Promise((resolve, reject) => {
      worker.onerror = (event) => reject(new Error(event.message));
      waiting.set(++id, resolve);
      post({ kind: "call", module, id, name, input });
    });
}

/** Browsers allow this only over HTTPS or from the same machine. The table works without it. */
async function keepOffline() {
  await navigator.serviceWorker.register("offline.js");
  await navigator.serviceWorker.ready;
}

async function boot() {
  const [code, ...scripts] = await Promise.all(
    ["table.wasm", "session.js", "thinker.js"].map(load),
  );
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const kept = Promise.race([keepOffline().catch(() => {}), late]);
  const call = connect(await WebAssembly.compile(code), scripts.map(inMemory));
  const { output, failure } = await call("page");
  if (failure) throw new Error(failure);
  const [[script, style]] = await Promise.all([output, kept]);
  const { start } = await import(inMemory(script));
  document.head.appendChild(document.createElement("style")).textContent = style;
  await start(call);
  document.getElementById("loading")?.remove();
}

boot().catch((error) => {
  document.querySelector("#loading progress")?.remove();
  document.querySelector("#loading code")?.append(String(error));
  document.querySelector("#loading [hidden]")?.removeAttribute("hidden");
});
