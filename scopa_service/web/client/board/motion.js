// Cards in flight. With reduced motion nothing flies, but the pauses that make play readable stay.

import { preferences } from "../core/preferences.js";
import { sleep } from "../core/timers.js";

const PACES = { slow: 1.6, normal: 1, fast: 0.4 };
const FLIGHT_MS = 340;
const EASING = "cubic-bezier(.3, .7, .2, 1)";
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export class Motion {
  #slowest = Infinity;
  #interruption = new AbortController();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
  }

  /** @param {number} ms At the normal pace. */
  pause(ms) {
    const time = document.hidden ? 0 : ms * this.#pace;
    return Promise.race([sleep(time, this.signal), sleep(time, this.#interruption.signal)]);
  }

  /**
   * For when a clock leaves no time to linger. If that is a speeding up, a pause under way ends now.
   * @param {number} slowest As a share of the normal pace's times; Infinity for the reader's own pace.
   */
  limit(slowest) {
    if (slowest < this.#pace) {
      this.#interruption.abort();
      this.#interruption = new AbortController();
    }
    this.#slowest = slowest;
  }

  /**
   * Brings an element to its place from somewhere else.
   * @param {HTMLElement} element @param {DOMRect} from @param {number} [delay]
   */
  arrive(element, from, delay = 0) {
    if (reduced.matches) return;
    const start = { transform: shift(element, from), ...(delay ? { opacity: 0 } : {}) };
    const timing = { duration: FLIGHT_MS * this.#pace, delay: delay * this.#pace, easing: EASING };
    element.animate([start, { transform: "none", opacity: 1 }], { ...timing, fill: "backwards" });
  }

  /**
   * Sends elements away. They are left invisible, for the caller to remove.
   * @param {HTMLElement[]} elements @param {DOMRect} to
   */
  async leave(elements, to) {
    if (reduced.matches) return;
    for (const element of elements) {
      const frames = [
        { opacity: 1, offset: 0.75 },
        { transform: shift(element, to), opacity: 0 },
      ];
      element.animate(frames, { duration: FLIGHT_MS * this.#pace, easing: "ease-in", fill: "forwards" });
    }
    await this.pause(FLIGHT_MS);
  }

  get #pace() {
    return Math.min(this.#slowest, PACES[preferences.pace]);
  }
}

/**
 * The transform that puts an element's centre on a box's, at about the box's height.
 * @param {HTMLElement} element @param {DOMRect} box
 */
function shift(element, box) {
  const own = element.getBoundingClientRect();
  const x = box.x + box.width / 2 - own.x - own.width / 2;
  const y = box.y + box.height / 2 - own.y - own.height / 2;
  return `translate(${x}px, ${y}px) scale(${box.height / (own.height || 1)})`;
}
