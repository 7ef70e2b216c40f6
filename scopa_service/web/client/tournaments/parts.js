import { t } from "../core/i18n.js";
import { playerName, terms } from "../game/names.js";
import { tag } from "../ui/layout.js";
import "./strings.js";

/** @param {Api.TournamentSummary} tournament */
export const isLive = ({ status }) => status === "waiting" || status === "running";

/** @param {Api.TournamentSummary} tournament */
export const statusTag = ({ status }) => tag(t(`tournament.${status}`), status === "running" ? "gold" : "");

/** @param {Api.TournamentSummary} tournament */
export const describe = ({ rules, system, open, challenger, rated }) =>
  [
    terms({ rules }),
    !challenger && t(`system.${system}`),
    !challenger && open && t("tournament.open"),
    !rated && t("tournament.unrated"),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {Api.TournamentSummary} tournament */
export function titleOf({ name, entrants, challenger }) {
  const bot = challenger && entrants.find(({ id }) => id === challenger);
  return bot ? t("tournament.gauntlet", { name: playerName(bot) }) : name;
}

/** @param {Api.TournamentSummary} tournament */
export const playedText = ({ progress }) => t("tournament.played", progress);
