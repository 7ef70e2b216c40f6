// Finding players, whom I follow and block, and whom I let near.

import { accountEvents } from "../api/account-events.js";
import { get, me, request } from "../api/http.js";
import { ensurePlayer } from "../api/session.js";
import { t } from "../core/i18n.js";
import { kept } from "../core/place.js";
import { every } from "../core/timers.js";
import { playerName } from "../game/names.js";
import { matchRow } from "../matches/list.js";
import { button, choice, tabs } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { empty, page, paged, section } from "../ui/layout.js";
import { announce, explain, toast } from "../ui/notices.js";
import { followed, personRow, search } from "./search.js";

const REFRESH_MS = 10_000;
const TABS = /** @type {const} */ (["following", "followers", "blocked", "privacy"]);
const APPROACHES = /** @type {const} */ (["challenges", "presence", "phrases"]);
/** @type {Record<string, Audience>} For a visitor who is not yet a player. */
const AT_FIRST = { challenges: "anyone", presence: "followed", phrases: "anyone" };
/** @type {Audience[]} */
const AUDIENCES = ["anyone", "registered", "followed", "nobody"];

/** @param {Route} route */
export async function peopleScreen({ id, signal }) {
  const tab = TABS.find((each) => each === id) ?? TABS[0];
  const content = await (tab === "following" ? following(signal) : tab === "privacy" ? privacy() : list(tab));
  return page(
    t("nav.people"),
    "medium people",
    offers(signal),
    h(
      "div",
      { class: "panel" },
      search((player) => personRow(player, true, player.id !== me()?.id && action(player)), kept()),
    ),
    tabs(
      t("people.lists"),
      TABS.map((each) => [t(`people.${each}`), `#/people/${each}`, each === tab]),
    ),
    h("div", { class: "panel" }, content),
  );
}

/** @param {Api.Player & Partial<Presence>} player */
function action(player) {
  const label = t(player.match ? "person.watch" : "person.challenge");
  const href = player.match ? `#/match/${player.match}` : `#/new?player=${player.id}`;
  return h(
    "a",
    { href, class: "button small", "aria-label": `${label}: ${playerName(player)}`, "data-key": href },
    label,
  );
}

/** Only two show as notices, and those can be put off. @param {AbortSignal} signal */
function offers(signal) {
  const element = h("div", { class: "stack" });
  async function refresh() {
    /** @type {Api.MatchSummary[]} */
    const waiting = me() ? (await get("/me/challenges")).results : [];
    const rows = waiting.map((match) =>
      matchRow({ ...match, seat: match.seats.findIndex((seat) => seat.reserved_for === me()?.id) }),
    );
    fill(element, rows.length > 0 && section(t("people.offers"), h("ul", { class: "rows" }, rows)));
  }
  const update = () => refresh().catch(() => {});
  update();
  accountEvents.addEventListener("change", update, { signal });
  return element;
}

/** @param {AbortSignal} signal */
async function following(signal) {
  const element = h("div");
  let drawn = "";
  async function refresh() {
    const players = await followed();
    if (drawn === (drawn = JSON.stringify(players))) return;
    const rows = players.map((player) => personRow(player, true, action(player)));
    refill(
      element,
      rows.length ? h("ul", { class: "rows" }, rows) : empty("people", t("people.following.empty")),
    );
  }
  await refresh();
  every(REFRESH_MS, signal, () => refresh().catch(() => {}));
  return element;
}

/** @param {"followers" | "blocked"} name */
async function list(name) {
  const element = h("div");
  async function refresh() {
    /** @type {Page<Api.Player> | null} */
    const first = me() && (await get(`/me/${name}`));
    if (!first?.results.length) return refill(element, empty("people", t(`people.${name}.empty`)));
    const rows = h("ul", { class: "rows" });
    refill(element, [rows, paged(rows, first, draw)]);
  }
  /** @param {Api.Player} player */
  function draw(player) {
    // Other rows may go with it: the player's owner and bots.
    const unblock = () => request("DELETE", `/me/blocked/${player.id}`).then(refresh);
    const label = t("person.unblock");
    const attributes = { class: "button small", "aria-label": `${label}: ${playerName(player)}` };
    return personRow(player, true, name === "blocked" && button(label, unblock, attributes));
  }
  await refresh();
  return element;
}

async function privacy() {
  const element = h("div", { class: "form audiences" });
  /** @type {Record<string, Audience>} */
  let chosen = me() ? await get("/me/privacy") : AT_FIRST;
  // One at a time, so that the last choice made is the last one stored.
  let saving = Promise.resolve();
  /** @param {Record<string, Audience>} body */
  async function choose(body) {
    try {
      await ensurePlayer();
      chosen = (await request("PATCH", "/me/privacy", { body })).data;
      announce(t("allow.saved"));
    } catch (error) {
      toast(explain(error));
      draw();
    }
  }
  const draw = () =>
    refill(
      element,
      APPROACHES.map((approach) =>
        choice(
          t(`allow.${approach}`),
          AUDIENCES,
          chosen[approach],
          (audience) => t(`allow.${audience}`),
          (audience) => (saving = saving.then(() => choose({ [approach]: audience }))),
          approach === "presence" ? t("allow.presence.help") : "",
        ),
      ),
      h("small", {}, t("allow.help")),
    );
  draw();
  return element;
}
