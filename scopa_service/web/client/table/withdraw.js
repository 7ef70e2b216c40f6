// Leaving a match that the others never came to, which is no resignation.

import { serverNow } from "../api/http.js";
import { t } from "../core/i18n.js";
import { mySide } from "../game/names.js";
import { button } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";

// A clockless match expires 30 days into a turn, and may be called off after the first.
const DESERTED_MS = 29 * 24 * 3600 * 1000;

/** @param {import("./live-match.js").LiveMatch} match @param {() => void} close */
export function withdrawButton(match, close) {
  const withdraw = async () => {
    close();
    if (await confirm(t("withdraw.title"), t("withdraw.text"), t("withdraw"))) await match.act("withdraw");
  };
  return mayCallOff(match.view) && button([icon("close"), t("withdraw")], withdraw);
}

/** The server decides, and never lets this lose a match. @param {View} view */
function mayCallOff(view) {
  if (view.status !== "playing" || view.seat === null || view.rated || view.kind === "tournament") return false;
  const people = view.seats.flatMap((seat, number) => (seat.id ? [number] : []));
  if (people.length < 2) return false;
  const hasMoved = (/** @type {number} */ seat) => view.hand?.log.some((play) => play.seat === seat && !play.auto);
  if (!view.results.length && !people.every(hasMoved)) return true;
  const theirTurn = view.seats[view.turn ?? 0].side !== mySide(view);
  return theirTurn && Date.parse(view.expires_at ?? "") - serverNow() <= DESERTED_MS;
}
