import { get } from "../api/http.js";
import { maybe, signed, t } from "../core/i18n.js";
import { fill, h, sleep } from "../ui/dom.js";

const RETRY_MS = 1000;
const TRIES = 20;

/**
 * What a rated match did to my rating, once a worker has counted it.
 * @param {View} view @param {AbortSignal} signal
 */
export function ratingChange({ id, seat }, signal) {
  const element = h("p", { role: "status" });
  async function follow() {
    for (let tries = 0; tries < TRIES && !signal.aborted; tries++) {
      /** @type {MatchRating | null} */
      const rating = await get(`/matches/${id}/rating`).catch(() => null);
      if (rating && rating.status !== "pending") return rating.changes.find((change) => change.seat === seat);
      await sleep(RETRY_MS, signal);
    }
  }
  follow().then((mine) => {
    if (!mine) return;
    const why = mine.reason && (maybe(`unrated.${mine.reason}`) ?? mine.detail);
    fill(
      element,
      why ||
        h(
          "b",
          { class: "rating-change" },
          t("rating.now", { rating: mine.after, change: signed(mine.change) }),
        ),
      !why && mine.early_win && mine.provisional && h("small", { class: "under" }, t("rating.early_win")),
    );
  });
  return element;
}
