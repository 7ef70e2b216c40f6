import { accountEvents } from "../api/account-events.js";
import { get, request } from "../api/http.js";
import { redraw } from "../core/navigation.js";
import { every } from "../core/timers.js";

/** @typedef {(path: string) => Promise<any>} Reader Gets what lies under the competition's path, once for each drawing. */

const POLL_MS = 3000;
const OVER_TURNS = 5; // one that is over can still be corrected, and is asked for this much less often

/** @param {Api.CompetitionSummary} competition */
export const isOver = ({ status }) => status === "finished" || status === "cancelled";

/** A competition that is kept up to date for as long as its screen is open. */
export class LiveCompetition {
  /** @type {Api.Competition} */
  shown = /** @type {any} */ (null);
  /** Its club, if the reader may see that. @type {Api.Club | null} */
  club = null;
  /** @type {Api.CompetitionRound[]} Those that the last drawing was made from. */
  #rounds = [];
  /** @type {string | null} */
  #etag = null;
  /** @type {AbortSignal | null} */
  #left = null;
  #asked = 0;
  #drawn = 0;
  /** @type {(competition: Api.Competition, read: Reader) => Promise<() => void>} */
  #prepare = async () => () => {};
  /** @type {(connected: boolean) => void} */
  onConnection = () => {};

  /** @param {string} id */
  constructor(id) {
    this.path = `/competitions/${id}`;
  }

  /**
   * Resolves once it has been drawn.
   * @param {AbortSignal} signal
   * @param {(competition: Api.Competition, read: Reader) => Promise<() => void>} prepare Reads whatever else
   *   the screen needs, and returns the function that draws it. That is not called if a newer reply has come.
   */
  async follow(signal, prepare) {
    this.#prepare = prepare;
    this.#left = signal;
    await this.#load();
    let turns = 0;
    every(POLL_MS, signal, () => (!isOver(this.shown) || ++turns % OVER_TURNS === 0) && this.refresh());
    accountEvents.addEventListener("change", () => this.refresh(), { signal });
  }

  /** Never throws. One that has been deleted gives way to the page that says so. */
  refresh() {
    return this.#load().then(
      () => this.onConnection(true),
      (error) => (error.status === 404 && !this.#left?.aborted ? redraw() : this.onConnection(false)),
    );
  }

  /**
   * Makes a change. Whatever comes of it, the screen then shows how things stand: a reply may have been
   * lost, or another organiser been quicker.
   * @param {string} method @param {string} path Under the competition's. @param {unknown} [body]
   */
  async change(method, path, body) {
    return (await request(method, this.path + path, { body }).finally(() => this.refresh())).data;
  }

  /** A screen's address for another device, which needs the key of a private club. @param {string} hash */
  shared(hash) {
    return this.club?.key && !this.club.public ? `${hash}?key=${this.club.key}` : hash;
  }

  async #load() {
    const [mine, known, rounds] = [++this.#asked, this.shown, this.#rounds];
    /** @type {Record<string, string>} */
    const headers = this.#etag ? { "If-None-Match": this.#etag } : {};
    const { data, etag } = await request("GET", this.path, { headers });
    /** @type {Map<string, Promise<any>>} */
    const reads = new Map();
    /** @type {Reader} */
    const read = (path) => reads.get(path) ?? /** @type {any} */ (reads.set(path, get(this.path + path)).get(path));
    if (!data && !(await hasMoved(rounds, read))) return;
    const competition = data ?? known;
    const [club, draw] = await Promise.all([this.#clubOf(competition), this.#prepare(competition, read)]);
    const replies = await Promise.all([...reads].flatMap(([path, reply]) => (path.startsWith("/rounds") ? reply : [])));
    if (mine < this.#drawn) return;
    [this.#drawn, this.#etag, this.shown, this.club] = [mine, etag ?? headers["If-None-Match"], competition, club];
    this.#rounds = replies.flatMap((reply) => reply.results ?? reply);
    draw();
  }

  /** @param {Api.Competition} competition @returns {Promise<Api.Club | null>} */
  async #clubOf({ club, season, me }) {
    const known = this.shown;
    if (known && known.club === club && known.season === season && known.me?.organiser === me?.organiser) return this.club;
    return club ? get(`/clubs/${club}`).catch((error) => (error.status === 404 ? null : Promise.reject(error))) : null;
  }
}

/**
 * A running score changes, and a player's readiness lapses, without the competition's version.
 * @param {Api.CompetitionRound[]} rounds @param {Reader} read
 */
async function hasMoved(rounds, read) {
  const moving = rounds.filter(({ tables }) => tables.some(({ running, ready }) => running || ready.length));
  const now = await Promise.all(moving.map(({ number }) => read(`/rounds/${number}`)));
  return JSON.stringify(now) !== JSON.stringify(moving);
}
