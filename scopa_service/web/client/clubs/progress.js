// Where a season stands.

import { listed, t } from "../core/i18n.js";
import { addDays, today } from "./days.js";
import { lastPlayed } from "./evening.js";
import { longDay } from "./parts.js";

/**
 * The one in play, or else the first from yesterday on, or else an older one whose results have yet to be entered.
 * A league that waits for a postponed match does not hide the next evening.
 * @param {Api.Season} season
 */
export function nextEvening({ finished, competitions }) {
  if (finished) return undefined;
  const played = lastPlayed(competitions)?.date ?? "";
  const waiting = competitions.filter(({ status }) => status === "waiting");
  const running = competitions.filter(({ status }) => status === "running").at(-1);
  /** @param {Api.Evening} evening */
  const isCurrent = ({ date }) => date >= addDays(today(), -1);
  const next = waiting.find(isCurrent);
  return (running && isCurrent(running) ? running : next) ?? running ?? waiting.find(({ date }) => date >= played);
}

/** In a line. @param {Api.Season} season */
export function progressText(season) {
  const { finished, winners, standings, competitions } = season;
  const names = standings.filter(({ member }) => winners.includes(member)).map(({ name }) => name);
  if (finished) return names.length ? t("season.winners", { names: listed(names), count: names.length }) : t("season.no_winner");
  const next = nextEvening(season);
  if (next) return t(next.status === "running" ? "season.in_play" : "season.next", { date: longDay(next.date) });
  const count = competitions.filter(({ status, knockout }) => status === "finished" && !knockout).length;
  return count ? t("season.played_count", { count }) : t("season.no_evenings");
}
