import { request } from "../api/http.js";
import { t } from "../core/i18n.js";
import { redraw } from "../core/navigation.js";
import { every } from "../core/timers.js";
import { h } from "../ui/dom.js";

const POLL_MS = 5000;

/**
 * A club or a season that is kept up to date for as long as its screen is open.
 * @template Reply
 */
export class Followed {
  /** @type {Reply} */
  shown = /** @type {any} */ (null);
  /** Says so while the server cannot be reached. */
  lost = h("p", { class: "form-error", role: "status", hidden: true }, t("connection.lost"));
  /** @type {string | null} */
  #etag = null;
  #asked = 0;
  #taken = 0;
  #draw = () => {};

  /** @param {string} path @param {AbortSignal} left */
  constructor(path, left) {
    this.path = path;
    this.left = left;
  }

  async load() {
    const mine = ++this.#asked;
    /** @type {Record<string, string>} */
    const headers = this.#etag ? { "If-None-Match": this.#etag } : {};
    const { data, etag } = await request("GET", this.path, { headers });
    if (!data || mine < this.#taken) return;
    const same = JSON.stringify(data) === JSON.stringify(this.shown);
    [this.#taken, this.#etag, this.shown] = [mine, etag, data];
    if (!same) this.#draw();
  }

  /** Draws it now, and at each change. @param {() => void} draw */
  follow(draw) {
    this.#draw = draw;
    draw();
    every(POLL_MS, this.left, () => this.refresh());
  }

  /** Never throws. One that is closed to the reader now gives way to the page that says so. */
  refresh() {
    return this.load().then(
      () => void (this.lost.hidden = true),
      (error) => (error.status === 404 && !this.left.aborted ? redraw() : void (this.lost.hidden = false)),
    );
  }

  /**
   * Makes a change. Whatever comes of it, the screen then shows how things stand.
   * @param {string} method @param {string} path Under its own. @param {unknown} [body]
   */
  async change(method, path, body) {
    return (await request(method, this.path + path, { body }).finally(() => this.refresh())).data;
  }
}
