// The scrubber, its buttons and the arrow keys.

import { t } from "../core/i18n.js";
import { iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const STEP_MS = 1900;

export class Stepper {
  position = 0;
  /** Counts starts and stops, so that a run that was stopped does not go on beside a new one. */
  #run = 0;
  #playing = false;

  /**
   * @param {import("./timeline.js").Timeline} timeline @param {import("../board/motion.js").Motion} motion
   * @param {(position: number) => Promise<void>} onMove
   */
  constructor(timeline, motion, onMove) {
    this.timeline = timeline;
    this.motion = motion;
    this.onMove = onMove;
    this.last = timeline.places.length - 1;
    this.scrubber = h("input", { type: "range", min: 0, max: this.last, "aria-label": t("replay.position") });
    this.scrubber.addEventListener("input", () => this.seek(this.scrubber.valueAsNumber));
    this.toggle = iconButton("play", t("replay.play"), () => void this.togglePlay());
    this.element = h(
      "div",
      { class: "stepper" },
      iconButton("first", t("replay.previous_hand"), () => this.#skip(-1), { class: "icon-button roomy" }),
      iconButton("back", t("replay.previous"), () => this.seek(this.position - 1)),
      this.toggle,
      iconButton("next", t("replay.next"), () => this.seek(this.position + 1)),
      iconButton("last", t("replay.next_hand"), () => this.#skip(1), { class: "icon-button roomy" }),
      this.scrubber,
    );
    addEventListener("keydown", (event) => this.#key(event), { signal: motion.signal });
  }

  /** @param {number} position */
  seek(position) {
    this.#setPlaying(false);
    this.#move(position);
  }

  /** @param {number} position */
  #move(position) {
    this.position = Math.max(0, Math.min(position, this.last));
    this.scrubber.valueAsNumber = this.position;
    return this.onMove(this.position);
  }

  /** To the start of the next hand, or of this or the one before. @param {number} direction */
  #skip(direction) {
    const { places } = this.timeline;
    const { number, index } = places[this.position];
    const target = direction < 0 && index > 0 ? number : number + direction;
    this.seek(target > places[this.last].number ? this.last : this.timeline.find(target, 0));
  }

  async togglePlay() {
    this.#setPlaying(!this.#playing);
    const run = this.#run;
    while (this.#playing && run === this.#run && !this.motion.signal.aborted) {
      await this.#move(this.position === this.last ? 0 : this.position + 1);
      if (this.position === this.last || document.hidden) return this.#setPlaying(false);
      await this.motion.pause(STEP_MS);
    }
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#playing = playing;
    this.#run += 1;
    this.toggle.ariaLabel = this.toggle.title = t(playing ? "replay.pause" : "replay.play");
    fill(this.toggle, icon(playing ? "pause" : "play"));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    // The scrubber is the one field here, and its keys mean the same.
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    const step = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
    if (!step) return;
    event.preventDefault();
    if (event.shiftKey) this.#skip(Math.sign(step));
    else this.seek(this.position + step);
  }
}
