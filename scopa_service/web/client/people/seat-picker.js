// Naming the players for a new match's seats.

import { me } from "../api/http.js";
import { t } from "../core/i18n.js";
import { playerName } from "../game/names.js";
import { button } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h, isolated, refill } from "../ui/dom.js";
import { later } from "../ui/layout.js";
import { followed, personRow, search } from "./search.js";

/** @type {Record<number, ("opponent" | "partner" | "right" | "left")[]>} The seats after mine. */
const PLACES = { 2: ["opponent"], 3: ["right", "left"], 4: ["right", "partner", "left"] };

/** @param {Api.Player | null} first Whom the screen was opened to challenge. @param {() => void} onChange */
export function seatPicker(first, onChange) {
  const list = h("ul", { class: "rows" });
  /** @type {(Api.Player | null)[]} */
  let named = [first];

  /** Those whose seats are gone take any that are free. @param {number} players */
  function resize(players) {
    const unseated = named.slice(players - 1).filter(Boolean);
    named = PLACES[players].map((_, index) => named[index] ?? unseated.shift() ?? null);
    refill(list, named.map(row));
  }

  /** @param {number} index @param {Api.Player | null} player */
  function seat(index, player) {
    named = named.map((other, at) => (at === index ? player : other?.id === player?.id ? null : other));
    onChange();
  }

  /** @param {Api.Player | null} player @param {number} index */
  function row(player, index) {
    const place = t(`place.${PLACES[named.length + 1][index]}`);
    const label = t(player ? "place.clear" : "place.choose");
    const change = async () => seat(index, player ? null : await pick(place, first));
    return h(
      "li",
      { class: "row" },
      h(
        "span",
        { class: "row-text" },
        h("small", {}, place),
        player ? h("b", {}, isolated(playerName(player))) : h("i", {}, t("place.anyone")),
      ),
      button(label, change, { class: "button small", "aria-label": `${label}: ${place}`, "data-key": place }),
    );
  }

  const element = h("fieldset", { class: "choice" }, h("legend", {}, t("place.title")), list);
  return { element, resize, named: () => named };
}

/** @param {string} place @param {Api.Player | null} first A guest cannot be searched for, and so is listed. */
async function pick(place, first) {
  /** @type {Api.Player | null} */
  let picked = null;
  await dialog(place, (close) => {
    /** @param {Api.Player} player */
    const draw = (player) => {
      const choose = () => {
        picked = player;
        close();
      };
      const attributes = {
        class: "button small",
        "aria-label": `${t("place.choose")}: ${playerName(player)}`,
      };
      return personRow(
        player,
        false,
        player.id !== me()?.id && button(t("place.choose"), choose, attributes),
      );
    };
    const known = async () => {
      const friends = await followed();
      const also = first && !friends.some(({ id }) => id === first.id) ? [first] : [];
      return h("ul", { class: "rows" }, [...also, ...friends].map(draw));
    };
    return [search(draw), later(known)];
  }).closed;
  return picked;
}
