// The worker that holds the table's session. It never thinks, so it is always quick to answer.

const shelf = new Shelf();
/** What each job has found that the session has not taken yet. @type {Map<number, string[]>} */
const jobs = new Map();
let lastJob = 0;
/** @type {Engine | undefined} */
let session;
let queue = Promise.resolve();

/** @param {FromSession} message */
function tell(message) {
  postMessage(message);
}

/** @param {number} job */
function cancel(job) {
  jobs.delete(job);
  tell({ kind: "cancel", job });
}

/** @param {WebAssembly.Module} module */
function startSession(module) {
  return startEngine(module, {
    start(name, task) {
      jobs.set(++lastJob, []);
      tell({ kind: "start", job: lastJob, name, task });
      return lastJob;
    },
    // The sign of its end stays.
    poll: (job) => (jobs.get(job)?.[0] === "" ? "" : jobs.get(job)?.shift()),
    cancel,
    list: () => shelf.list(),
    read: (name) => shelf.read(name),
    write: (name, text) => shelf.write(name, text),
  });
}

/** @param {Extract<ToSession, {kind: "call"}>} call */
async function carryOut({ module, id, name, input }) {
  /** @type {Omit<Called, "trouble">} */
  const called = {};
  const work = () => {
    try {
      session ??= startSession(module);
      session(name, input, (output) => (called.output = output));
    } catch (error) {
      called.failure = String(error);
      session = undefined;
      [...jobs.keys()].forEach(cancel);
    }
  };
  if (name === "answer") await shelf.during(work);
  else work();
  tell({ kind: "called", id, ...called, trouble: shelf.trouble });
}

addEventListener("message", (/** @type {MessageEvent<ToSession>} */ { data }) => {
  if (data.kind === "found") jobs.get(data.job)?.push(data.found);
  else queue = queue.then(() => carryOut(data));
});
