import { t } from "../i18n.js";
import { terms } from "../names.js";
import { tag } from "../ui/layout.js";

/** @param {TournamentSummary} tournament */
export const isLive = ({ status }) => status === "waiting" || status === "running";

/** @param {TournamentSummary} tournament */
export const statusTag = ({ status }) => tag(t(`tournament.${status}`), status === "running" ? "gold" : "");

/** @param {TournamentSummary} tournament */
export const describe = ({ rules, system, open }) =>
  [terms({ rules }), t(`system.${system}`), open && t("tournament.open")].filter(Boolean).join(" · ");

/** @param {TournamentSummary} tournament */
export const playedText = ({ progress }) => t("tournament.played", progress);
