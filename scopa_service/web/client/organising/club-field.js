// Choosing the club and the season that a competition belongs to.

import { get } from "../api/http.js";
import { t } from "../core/i18n.js";
import { h } from "../ui/dom.js";

/** @typedef {{club: string | null, season: string | null}} Home */

/** Those whose staff I am. @returns {Promise<Api.Club[]>} */
export async function myClubs() {
  /** @type {Page<Api.ClubSummary>} */
  const { results } = await get("/clubs?mine=true&limit=200");
  /** @type {Api.Club[]} */
  const clubs = await Promise.all(results.map(({ id }) => get(`/clubs/${id}`)));
  return clubs.filter(({ me }) => me?.staff);
}

/** Once in a club, it stays there. @param {Api.Club[]} mine @param {Home} now @param {(home: Home) => void} onChange */
export function clubField(mine, now, onChange) {
  const clubs = mine.filter(({ id }) => !now.club || id === now.club);
  if (!clubs.length) return null;
  /** @type {Home[]} */
  const homes = [];
  /** @param {string} label @param {string | null} club @param {string | null} season */
  function option(label, club, season) {
    homes.push({ club, season });
    return h("option", { selected: club === now.club && season === now.season }, label);
  }
  const chooser = h(
    "select",
    { id: "club", onchange: (event) => onChange(homes[event.target.selectedIndex]) },
    !now.club && option(t("competition.no_club"), null, null),
    clubs.map(({ id, name, seasons }) => [
      seasons
        .filter((season) => !season.finished || season.id === now.season)
        .map((season) => option(`${season.name} · ${name}`, id, season.id)),
      option(t("competition.no_season", { name }), id, null),
    ]),
  );
  return h("div", { class: "field" }, h("label", { for: "club" }, t("competition.club")), chooser, !now.club && h("small", {}, t("competition.club.help")));
}
