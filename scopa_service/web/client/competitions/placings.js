import { get } from "../api/http.js";
import { day, t } from "../core/i18n.js";
import { row } from "../matches/row.js";
import { rankMark } from "../ratings/parts.js";
import { h, isolated } from "../ui/dom.js";
import { paged, section } from "../ui/layout.js";

/** A profile's section, if the player has finished a competition. @param {string} id */
export async function placings(id) {
  /** @type {Page<Placing>} */
  const first = await get(`/players/${id}/placings?limit=10`);
  const list = h("ul", { class: "rows" });
  return first.results.length > 0 && section(t("club.placings"), list, paged(list, first, placing));
}

/** @param {Placing} placing */
function placing({ competition, name, ended_at, entry_name, rank, group, of }) {
  const details = [
    t("club.place", { rank, of }),
    group && t("club.group", { number: group }),
    entry_name,
    day(ended_at),
  ];
  return row(
    `#/competition/${competition}`,
    rankMark(rank),
    isolated(name),
    details.filter(Boolean).join(" · "),
  );
}
