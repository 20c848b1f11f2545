// A dialog that covers the table and not the page, which in a notebook is not ours.

import { button } from "./buttons.js";
import { focused, html } from "./dom.js";
import { sentence } from "./notices.js";

export class Dialog {
  element = html("div", { class: "backdrop", hidden: true });
  #error = html("p", { class: "refusal", role: "alert" });
  #closable = true;
  /** @type {Element | null} */
  #opener = null;

  /**
   * @param {HTMLElement} behind What cannot be used while the dialog is open.
   * @param {import("./store.js").Store} store
   */
  constructor(behind, store) {
    this.behind = behind;
    this.store = store;
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#dismiss());
    this.element.addEventListener("pointerdown", (event) => {
      if (event.target === this.element) this.#dismiss();
    });
  }

  get isOpen() {
    return !this.element.hidden;
  }

  /**
   * @param {string} title
   * @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} content
   * @param {import("./dom.js").Child[]} actions
   */
  open(title, content, actions = []) {
    if (!this.isOpen) this.#opener = focused(this.element);
    this.#closable = Boolean(this.store.view?.game);
    this.#error.textContent = "";
    const close = this.#closable && button("Close", () => this.close(), { icon: "close" });
    const box = html(
      "div",
      { class: "dialog", role: "dialog", "aria-modal": "true", "aria-label": title, tabindex: -1 },
      html("header", {}, html("h2", {}, title), close),
      html("div", { class: "content" }, ...content),
      this.#error,
      actions.length > 0 && html("footer", {}, actions),
    );
    this.element.replaceChildren(box);
    [this.element.hidden, this.behind.inert] = [false, true];
    box.focus({ preventScroll: true });
  }

  /** @param {{toBoard?: boolean}} options Whether the focus goes to the board, or back. */
  close({ toBoard = false } = {}) {
    [this.element.hidden, this.behind.inert] = [true, false];
    this.element.replaceChildren();
    const back = !toBoard && this.behind.contains(this.#opener);
    const target = back ? this.#opener : this.behind.querySelector(".board");
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  /**
   * Sends a request, and closes unless there is a refusal to show or a game to choose.
   * @param {TableRequest} request
   */
  async submit(request) {
    const reply = await this.store.ask({ ...request, revision: this.store.view?.revision });
    if (reply.error) this.refuse(reply.error.message);
    else if (!reply.games) this.close({ toBoard: true });
    return reply;
  }

  /** @param {string} message */
  refuse(message) {
    if (this.isOpen) this.#error.textContent = sentence(message);
    else this.store.onError(message);
  }

  #dismiss() {
    if (this.#closable) this.close();
  }
}
