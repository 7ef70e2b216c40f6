import { get } from "../api/http.js";
import { t } from "../core/i18n.js";
import { mySide, sideName } from "../game/names.js";

/**
 * What a competition made of a match, where that is not how the match ended: an organiser entered the
 * result, or neither side came. Null otherwise, or if it cannot be read.
 * @param {Api.View} view
 */
export async function ruling(view) {
  const { id, competition, ending, called_off } = view;
  if (!competition || !(ending === "timeout" || called_off?.reason === "decided")) return null;
  /** @type {Api.CompetitionTable | null} */
  const table = await get(`/competitions/${competition}/matches/${id}`).catch(() => null);
  if (!table) return null;
  const { forfeited, by_hand, scores } = table;
  if (forfeited.length === 2) return { title: t("result.nobody"), text: t("result.both_forfeited"), scores: null };
  if (!by_hand || !(scores || forfeited.length)) return null;
  const winner = forfeited.length ? 1 - forfeited[0] : table.winner;
  const how = forfeited.length ? "result.forfeit" : "result";
  const title =
    winner === null
      ? t("result.drawn")
      : view.seat === null
        ? t("result.winner", { side: sideName(view, winner) })
        : t(`${how}.${winner === mySide(view) ? "won" : "lost"}`);
  return { title, text: t("called_off.decided"), scores: forfeited.length ? null : scores };
}
