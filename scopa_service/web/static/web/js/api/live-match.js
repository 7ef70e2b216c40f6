import { sleep } from "../ui/dom.js";
import { Problem, post, request } from "./http.js";
import { listen, persist } from "./stream.js";

const RETRY_MS = 1500;
const HIDDEN_POLL_MS = 5000;

/** A match's newest view, kept up to date through lost connections. Fires `view` and `connection`. */
export class LiveMatch extends EventTarget {
  connected = true;
  /** @type {string | null} */
  #etag = null;

  /** @param {View} view @param {AbortSignal} signal */
  constructor(view, signal) {
    super();
    this.view = view;
    this.signal = signal;
    this.path = `/matches/${view.id}`;
    persist(signal, (attempt) => this.#follow(attempt));
  }

  /** @param {"view" | "connection"} event @param {() => void} listener */
  on(event, listener) {
    this.addEventListener(event, listener, { signal: this.signal });
  }

  /**
   * Sends a move until it is answered. Repeating one is safe, because it carries its ply.
   * @param {Move} move
   */
  async play({ card, capture }) {
    const body = { ply: this.view.ply, card, capture };
    while (!this.signal.aborted && this.view.ply === body.ply) {
      try {
        return await this.act("moves", body);
      } catch (error) {
        if (error instanceof Problem && error.view) return this.#accept(error.view);
        if (!(error instanceof Problem && error.passing)) throw error;
        this.#setConnected(false);
        await sleep(RETRY_MS, this.signal);
      }
    }
  }

  /**
   * Posts to one of the match's routes that answer with the view.
   * @param {string} action @param {unknown} [body]
   */
  async act(action, body) {
    this.#accept(await post(`${this.path}/${action}`, body));
    this.#setConnected(true);
  }

  /** @param {AbortSignal} attempt */
  async #follow(attempt) {
    // A browser has six connections to a host, so a tab out of sight gives up its stream and polls.
    if ((await this.#refresh()) && !document.hidden) {
      const stream = new AbortController();
      attempt.addEventListener("abort", () => stream.abort());
      if (attempt.aborted) return;
      await listen(`${this.path}/events`, stream.signal, async ({ version }) => {
        if (version > this.view.version && !(await this.#refresh())) stream.abort();
      });
    }
    await sleep(document.hidden ? HIDDEN_POLL_MS : RETRY_MS * (0.5 + Math.random()), attempt);
  }

  async #refresh() {
    /** @type {Record<string, string>} */
    const headers = this.#etag ? { "If-None-Match": this.#etag } : {};
    const reply = await request("GET", this.path, { headers }).catch(() => null);
    if (reply?.data) {
      this.#etag = reply.etag;
      this.#accept(reply.data);
    }
    this.#setConnected(reply !== null);
    return reply !== null;
  }

  /** Replies can overtake one another; only a newer view counts. @param {View} view */
  #accept(view) {
    if (view.version <= this.view.version) return;
    this.view = view;
    this.dispatchEvent(new Event("view"));
  }

  /** @param {boolean} connected */
  #setConnected(connected) {
    if (connected === this.connected) return;
    this.connected = connected;
    this.dispatchEvent(new Event("connection"));
  }
}
