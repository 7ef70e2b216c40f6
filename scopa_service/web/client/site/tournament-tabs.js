import { t } from "../core/i18n.js";
import { tabs } from "../ui/controls.js";
import "../tournaments/strings.js";

/** @param {"competitions" | "clubs" | "bots"} current */
export const tournamentTabs = (current) =>
  tabs(t("nav.tournaments"), [
    [t("tournaments.competitions"), "#/tournaments", current === "competitions"],
    [t("tournaments.clubs"), "#/clubs", current === "clubs"],
    [t("tournaments.bots"), "#/tournaments/bots", current === "bots"],
  ]);
