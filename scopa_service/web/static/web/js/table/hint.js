import { post } from "../api/http.js";
import { t } from "../i18n.js";
import { reasonText } from "../reasons.js";
import { button } from "../ui/controls.js";
import { sleep } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/notices.js";

const RETRY_MS = 700;

/**
 * Offered where the server gives hints.
 * @param {import("../api/live-match.js").LiveMatch} match @param {import("./chooser.js").Chooser} chooser
 */
export function hintButton(match, chooser) {
  const { kind, rated, seat, seats, status } = match.view;
  const practice =
    seat !== null &&
    !rated &&
    kind !== "tournament" &&
    seats.every((other, index) => index === seat || other.kind === "bot");
  async function ask() {
    if (!chooser.isOpen) return toast(t("problem.not_your_turn"));
    const { ply } = match.view;
    const wanted = () => chooser.isOpen && match.view.ply === ply && !match.signal.aborted;
    while (wanted()) {
      /** @type {Hint} */
      const { move, reason } = await post(`${match.path}/hint`);
      if (move && reason && wanted()) {
        chooser.suggest(move);
        return toast(icon("hint"), " ", reasonText(reason));
      }
      await sleep(RETRY_MS, match.signal);
    }
  }
  return (
    practice &&
    status === "playing" &&
    button([icon("hint"), t("hint")], ask, { class: "button glass small hint" })
  );
}
