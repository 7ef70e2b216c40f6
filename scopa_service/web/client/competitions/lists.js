// The competitions under Tournaments: mine, and the public ones.

import { get, me } from "../api/http.js";
import { day, t } from "../core/i18n.js";
import { kept } from "../core/place.js";
import { choice, linkButton } from "../ui/controls.js";
import { fill, h, isolated } from "../ui/dom.js";
import { later, paged, row, section } from "../ui/layout.js";
import { codeButton } from "./invite.js";
import { describe, progressText } from "./parts.js";
import "./strings.js";

const PAGE = 5;
const STATUSES = /** @type {const} */ ([null, "waiting", "running", "finished"]);

export async function competitionLists() {
  const chosen = kept();
  const publicList = () => list(chosen.status ? `&status=${chosen.status}` : "");
  const [invited, mine, all] = await Promise.all([
    me()?.kind === "registered" && list("&invited=true"),
    me() && list("&mine=true"),
    publicList(),
  ]);
  const none = () => h("p", { class: "muted" }, t("competition.none"));
  const listed = h("div", { class: "stack" }, all ?? none());
  const filter = choice(
    t("matches.filter"),
    STATUSES,
    STATUSES.find((each) => each === chosen.status) ?? null,
    (status) => t(status ? `competition.filter.${status}` : "competition.filter.all"),
    (status) => {
      chosen.status = status;
      fill(
        listed,
        later(async () => (await publicList()) ?? none()),
      );
    },
  );
  return [
    h(
      "div",
      { class: "actions even" },
      linkButton(t("competition.organise"), "#/organise", "primary"),
      codeButton(t("lobby.code")),
      linkButton(t("competition.honours"), "#/honours"),
    ),
    invited && section(t("competition.invitations"), invited),
    mine && section(t("competition.mine"), mine),
    section(t("competition.public_list"), (all || chosen.status) && filter, listed),
  ];
}

/** Null if there are none. @param {string} query */
async function list(query) {
  /** @type {Page<Api.CompetitionSummary>} */
  const first = await get(`/competitions?limit=${PAGE}${query}`);
  const rows = h("ul", { class: "rows entries" });
  return first.results.length ? [rows, paged(rows, first, competitionRow)] : null;
}

/** @param {Api.CompetitionSummary} competition */
function competitionRow(competition) {
  const { id, name, date, started_at } = competition;
  const details = [progressText(competition), describe(competition), !date && started_at && day(started_at)];
  return row(`#/competition/${id}`, null, isolated(name), details.filter(Boolean).join(" · "));
}
