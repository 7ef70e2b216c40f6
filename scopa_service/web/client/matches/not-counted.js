// Telling players, before they play, that a rated match will not count.

import { get, me } from "../api/http.js";
import { maybe, t } from "../core/i18n.js";
import { fill, h } from "../ui/dom.js";
import { tag } from "../ui/layout.js";

/** @typedef {Pick<Api.MatchSummary, "not_counted">} Counted */

/** @param {Counted} match */
export const notCountedText = ({ not_counted }) =>
  not_counted && (maybe(`unrated.${not_counted}`) ?? t("uncounted.tag"));

/** @param {Counted} match */
export const notCountedTag = ({ not_counted }) =>
  not_counted ? tag(t(not_counted === "annulled" ? "uncounted.annulled" : "uncounted.tag")) : null;

/** For a table at which I sit, or might. @param {Api.MatchSummary} match */
export const notCountedNotice = (match) =>
  notice(async () =>
    match.status === "waiting" ? (await isPastLimit(match)) && t("uncounted.ahead") : notCountedText(match),
  );

/** For a finished match of mine. @param {Api.MatchSummary} match */
export const rematchNotice = (match) =>
  notice(async () => (await isPastLimit(match)) && t("uncounted.rematch"));

/** For a rated match that I am about to start. @param {Format} format @param {string[]} bots The opponents. */
export const botsNotice = (format, bots) =>
  notice(async () => {
    const id = me()?.id;
    const records = id ? [...new Set(bots)].map((bot) => get(`/players/${id}/versus/${bot}`)) : [];
    const tooOften = (await Promise.all(records)).some((each) => each.at_daily_limit.includes(format));
    return tooOften && t("uncounted.ahead");
  });

/** @param {Api.MatchSummary} match */
const isPastLimit = async ({ id, rated }) =>
  Boolean(rated && me() && (await get(`/matches/${id}/rating`)).forecast);

/** A line that is hidden while it is empty. @param {() => Promise<string | false | null>} ask */
function notice(ask) {
  const element = h("p", { class: "uncounted", role: "status", hidden: true });
  ask().then(
    (text) => {
      element.hidden = !text;
      fill(element, text);
    },
    () => {}, // the table says it too
  );
  return element;
}
