import { me } from "../api/http.js";
import { t } from "../core/i18n.js";
import { avatar, playerName } from "../game/names.js";
import { button } from "../ui/controls.js";
import { h, isolated } from "../ui/dom.js";
import { tag } from "../ui/layout.js";

/** @param {Api.Seat} seat */
export const isAwaited = (seat) => Boolean(seat.reserved_for) && !seat.declined;

/**
 * The seats of a table that is still filling, by side.
 * @param {Api.MatchSummary} match @param {((seat: number) => unknown) | null} sit
 */
export function seating({ seats, seat: mine, host, challenge }, sit) {
  /** @param {Api.Seat} seat */
  const place = (seat) => {
    const number = seats.indexOf(seat);
    const label = t("seat.sit.label", { number: number + 1 });
    const kept = challenge && isAwaited(seat);
    const name = isolated(
      kept ? playerName({ name: seat.reserved_name ?? "", kind: "guest" }) : playerName(seat),
    );
    return h(
      "li",
      { class: "row" },
      avatar(seat),
      h("span", { class: "row-text" }, h(seat.kind === "open" ? "i" : "b", {}, name)),
      kept && tag(t("challenge.awaited")),
      number === mine && tag(t("seat.you"), "good"),
      number === host && tag(t("seat.host")),
      seat.kind === "open" &&
        (!kept || seat.reserved_for === me()?.id) &&
        sit &&
        button(t("seat.sit"), () => sit(number), {
          class: "button small",
          "aria-label": label,
          "data-key": number,
        }),
    );
  };
  if (seats.length < 4) return h("ul", { class: "rows" }, seats.map(place));
  return [0, 1].map((side) => [
    h("h3", { class: "team" }, t("seat.team", { number: side + 1 })),
    h("ul", { class: "rows" }, seats.filter((seat) => seat.side === side).map(place)),
  ]);
}
