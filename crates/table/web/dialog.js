// A dialog that covers the table and not the page, which in a notebook is not ours.

import { button } from "./buttons.js";
import { focused, html } from "./dom.js";
import { languagePicker } from "./fields.js";
import { t } from "./language.js";
import { sentence } from "./notices.js";

const STOPS = "button:enabled, input, select, textarea, summary, [tabindex='0']";

export class Dialog {
  element = html("div", { class: "backdrop", hidden: true });
  #error = html("p", { class: "refusal", role: "alert" });
  #closable = true;
  /** @type {Element | null} */
  #opener = null;
  /** The game that the dialog is about, and does not outlast. @type {number | null} */
  #about = null;
  #submitting = false;

  /**
   * @param {HTMLElement} behind What cannot be used while the dialog is open.
   * @param {import("./store.js").Store} store
   */
  constructor(behind, store) {
    this.behind = behind;
    this.store = store;
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#dismiss();
      if (event.key === "Tab") this.#keepFocus(event);
    });
    // It closes on the click and no sooner, or that click would land on what lies behind.
    let outside = false;
    this.element.addEventListener(
      "pointerdown",
      ({ target }) => (outside = target === this.element),
    );
    this.element.addEventListener("click", ({ target, detail }) => {
      if (outside && target === this.element && detail < 2) this.#dismiss();
    });
    store.subscribe(() => {
      if (this.#about === null || this.#about === store.view?.sitting || this.#submitting) return;
      this.close({ toBoard: true });
      store.onError(t("other-game"));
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
    [this.#about, this.#error.textContent] = [null, ""];
    const close = this.#closable && button(t("close"), () => this.close(), { icon: "close" });
    const body = html("div", { class: "content" }, ...content);
    const box = html(
      "div",
      { class: "dialog", role: "dialog", "aria-modal": "true", "aria-label": title, tabindex: -1 },
      html("header", {}, html("h2", {}, title), close || languagePicker()),
      body,
      this.#error,
      actions.length > 0 && html("footer", {}, actions),
    );
    this.element.replaceChildren(box);
    [this.element.hidden, this.behind.inert] = [false, true];
    // Text that runs on must be reached by keyboard, to scroll it.
    if (body.scrollHeight > body.clientHeight && !body.querySelector(STOPS)) body.tabIndex = 0;
    box.focus({ preventScroll: true });
  }

  /**
   * Opens a dialog about the game on the table, which closes if another game takes its place.
   * @param {Parameters<Dialog["open"]>} dialog
   */
  openOnGame(...dialog) {
    this.open(...dialog);
    this.#about = this.store.view?.sitting ?? null;
  }

  /** @param {{toBoard?: boolean}} options Whether the focus goes to the board, or back. */
  close({ toBoard = false } = {}) {
    [this.element.hidden, this.behind.inert] = [true, false];
    this.element.replaceChildren();
    this.#about = null;
    const back = !toBoard && this.behind.contains(this.#opener);
    const target = back ? this.#opener : this.behind.querySelector(".board");
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  /**
   * Sends a request, and closes unless there is a refusal to show or a game to choose.
   * @param {TableRequest} request
   */
  async submit(request) {
    const replaced = () => this.#about !== null && this.#about !== this.store.view?.sitting;
    // A poll can bring the change before the reply does, and another dialog be open by then.
    const asker = this.element.firstChild;
    this.#submitting = true;
    const reply = await this.store.ask({ ...request, revision: this.store.view?.revision }, true);
    this.#submitting = false;
    if (reply.error && replaced()) this.store.set({});
    else if (reply.error) this.refuse(reply.error.message);
    else if (!reply.games && this.element.firstChild === asker) this.close({ toBoard: true });
    return reply;
  }

  /** @param {string} message */
  refuse(message) {
    if (this.isOpen) this.#error.textContent = sentence(message);
    else this.store.onError(message, true);
  }

  /** @param {KeyboardEvent} event */
  #keepFocus(event) {
    const all = this.element.querySelectorAll(STOPS);
    const stops = /** @type {HTMLElement[]} */ ([...all]).filter((one) => one.checkVisibility());
    const [index, last] = [stops.findIndex((one) => one === event.target), stops.length - 1];
    if (event.shiftKey ? index > 0 : index < last) return;
    event.preventDefault();
    stops.at(event.shiftKey ? -1 : 0)?.focus();
  }

  #dismiss() {
    if (this.#closable) this.close();
  }
}
