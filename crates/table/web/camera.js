// Pan and zoom, by mouse, touch and wheel. The board stays fitted until the person moves it.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** Pixels to a board unit. */
const [LEAST, MOST, MOST_FITTED] = [0.1, 3, 1.25];
/** How many pixels a mouse, and a finger, may move and still click. */
const [SLACK, FINGER_SLACK] = [6, 14];
/** A view of fewer pixels across than this is taken to be used with a finger. */
const SMALL_PORT = 720;
/** Below the first scale the view comes close to a choice, at up to the second. */
const CLOSE_UP = { finger: [0.85, 1.1], mouse: [0.42, 0.75] };

export class Camera {
  #x = 0;
  #y = 0;
  #scale = 1;
  #fitted = true;
  #dragged = false;
  /** The view to return to after a close-up. @type {[number, number, number, boolean] | null} */
  #before = null;
  /** Called when the scale has changed. */
  onZoom = () => {};
  /** @type {Box} */
  #box = { x: 0, y: 0, width: 1, height: 1 };
  /** @type {Map<number, {x: number, y: number}>} */
  #pointers = new Map();

  /**
   * @param {HTMLElement} port
   * @param {SVGGElement} world
   * @param {() => boolean} takesWheel Whether the wheel zooms, or is left to scroll the page.
   */
  constructor(port, world, takesWheel) {
    this.port = port;
    this.world = world;
    new ResizeObserver(() => this.#apply(false)).observe(port);
    port.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) this.#pointers.clear();
      if (event.button === 0) this.#pointers.set(event.pointerId, this.#place(event));
      this.#dragged = this.#pointers.size > 1;
    });
    port.addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      port.addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
    port.addEventListener("click", (event) => this.#dragged && event.stopPropagation(), true);
    const wheel = (/** @type {WheelEvent} */ event) => {
      if (!event.ctrlKey && !takesWheel()) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      this.zoom(Math.exp(-Math.max(-200, Math.min(200, pixels)) / 500), this.#place(event));
    };
    port.addEventListener("wheel", wheel, { passive: false });
  }

  /**
   * Sets what a fitted view shows.
   * @param {Box} box
   */
  frame(box) {
    this.#box = box;
    this.#apply(true);
  }

  /** Pixels to a board unit. */
  get scale() {
    return this.#scale;
  }

  /**
   * Brings a rectangle into view, from close by if the tiles are small. With none, it goes back.
   * @param {Box | null} box
   */
  closeUp(box) {
    const { clientWidth, clientHeight } = this.port;
    const before = this.#before;
    if (before) [this.#x, this.#y, this.#scale, this.#fitted] = before;
    this.#before = null;
    if (before) this.#apply(true);
    if (!box) return;
    const [far, close] = clientWidth < SMALL_PORT ? CLOSE_UP.finger : CLOSE_UP.mouse;
    const scale = Math.min(clientWidth / box.width, clientHeight / box.height, close);
    if (this.#scale >= far || scale < 1.3 * this.#scale) return this.reveal(box);
    this.#before = [this.#x, this.#y, this.#scale, this.#fitted];
    [this.#x, this.#y] = [box.x + box.width / 2, box.y + box.height / 2];
    [this.#scale, this.#fitted] = [scale, false];
    this.#apply(true);
  }

  fit() {
    [this.#fitted, this.#before] = [true, null];
    this.#apply(true);
  }

  /**
   * @param {number} factor
   * @param {{x: number, y: number}} [about] A point that stays put, in pixels from the centre.
   */
  zoom(factor, about) {
    const { x, y } = about ?? { x: 0, y: 0 };
    const scale = Math.max(LEAST, Math.min(MOST, this.#scale * factor));
    this.#x += x / this.#scale - x / scale;
    this.#y += y / this.#scale - y / scale;
    [this.#scale, this.#fitted] = [scale, false];
    this.#apply(!about);
  }

  /**
   * Moves the board by some pixels.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy, smooth = false) {
    this.#x -= dx / this.#scale;
    this.#y -= dy / this.#scale;
    this.#fitted = false;
    this.#apply(smooth);
  }

  /**
   * Moves the board as little as will bring a rectangle into view.
   * @param {Box} box
   */
  reveal({ x, y, width, height }) {
    if (this.#fitted) return;
    const spareX = Math.max(0, this.port.clientWidth / this.#scale - width) / 2;
    const spareY = Math.max(0, this.port.clientHeight / this.#scale - height) / 2;
    this.#x = clamp(this.#x, x + width / 2, spareX);
    this.#y = clamp(this.#y, y + height / 2, spareY);
    this.#apply(true);
  }

  /** @param {MouseEvent} event */
  #place(event) {
    const { left, top, width, height } = this.port.getBoundingClientRect();
    return { x: event.clientX - left - width / 2, y: event.clientY - top - height / 2 };
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (!event.buttons) this.#pointers.delete(event.pointerId);
    const [from, to] = [this.#pointers.get(event.pointerId), this.#place(event)];
    const slack = event.pointerType === "mouse" ? SLACK : FINGER_SLACK;
    if (!from || (!this.#dragged && Math.hypot(to.x - from.x, to.y - from.y) < slack)) return;
    this.#dragged = true;
    this.port.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, to);
    const other = [...this.#pointers.values()].find((pointer) => pointer !== to);
    if (!other) return this.pan(to.x - from.x, to.y - from.y);
    const [before, after] = [from, to].map(({ x, y }) => Math.hypot(x - other.x, y - other.y) || 1);
    this.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    this.zoom(after / before, { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  }

  /** @param {boolean} smooth */
  #apply(smooth) {
    const { clientWidth, clientHeight } = this.port;
    const { x, y, width, height } = this.#box;
    if (!clientWidth || !clientHeight) return;
    if (this.#fitted)
      this.#scale = Math.min(clientWidth / width, clientHeight / height, MOST_FITTED);
    // The middle of the view stays over the board, which therefore cannot be lost.
    this.#x = clamp(this.#x, x + width / 2, this.#fitted ? 0 : width / 2);
    this.#y = clamp(this.#y, y + height / 2, this.#fitted ? 0 : height / 2);
    const scale = this.#scale;
    const [left, top] = [clientWidth / 2 - this.#x * scale, clientHeight / 2 - this.#y * scale];
    this.world.classList.toggle("smooth", smooth && this.world.style.transform !== "");
    this.world.style.transform = `translate(${left}px, ${top}px) scale(${scale})`;
    // Handles keep their size on the screen. Only their layer has its style worked out again.
    const handles = /** @type {SVGElement} */ (this.world.lastElementChild);
    handles.style.setProperty("--pixel", String(1 / scale));
    this.onZoom();
  }
}

/**
 * @param {number} value
 * @param {number} middle
 * @param {number} reach
 */
function clamp(value, middle, reach) {
  return Math.max(middle - reach, Math.min(middle + reach, value));
}
