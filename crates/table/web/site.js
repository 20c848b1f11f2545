// The table as the static site shows it, with its session in a worker. Each tab has a session of
// its own. The name of its saved game is kept in the tab's history, and so outlasts a reload.

import { mount } from "./app.js";
import { t } from "./language.js";

/** @param {CallWorker} call */
export async function start(call) {
  /** The name of the saved game that is on the table. @type {string | null} */
  let saved = null;
  let opening = false;

  /** @type {Transport["send"]} */
  async function send(request) {
    const { output, failure, trouble } = await call("answer", JSON.stringify(request));
    if (failure) return recover(request, failure);
    const [/** @type {Reply} */ reply, name] = [JSON.parse(output[0]), output[1]];
    // A link stays in the address until its game has changed, and is saved.
    if (name !== saved && (name || !opening)) history.replaceState({ name }, "", location.pathname);
    saved = name;
    if (reply.view && trouble) reply.view.warning = t("not-stored", { trouble });
    return reply;
  }

  /**
   * @param {string | null | undefined} id
   * @param {TableRequest["language"]} [language]
   */
  async function resume(id, language) {
    const empty = await send({ op: "view", language });
    return id ? send({ op: "resume", id, revision: empty.view?.revision, language }) : empty;
  }

  /**
   * Gives a fresh session the game as it was last saved.
   * @param {TableRequest} request
   * @param {string} why
   * @returns {Promise<Reply>}
   */
  async function recover({ language }, why) {
    const id = saved;
    // If that game is what breaks the session, it is not tried a second time.
    saved = null;
    const { view } = id ? await resume(id, language) : {};
    return { view, error: { kind: "refused", message: t("broke-down", { why }) } };
  }

  async function savedGame() {
    return URL.createObjectURL(new Blob([(await call("record")).output]));
  }

  async function openLink() {
    if (!/^#(game=|cc\d)/.test(location.hash)) return;
    opening = true;
    await store.ask({ op: "view" });
    await store.onLink(location.href);
    opening = false;
  }

  if (!location.hash) await resume(history.state?.name);
  const store = mount(document.body, { kind: "site", send, savedGame });
  addEventListener("hashchange", openLink);
  await openLink();
}
