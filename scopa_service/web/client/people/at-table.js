// The other people at a table.

import { me } from "../api/http.js";
import { t } from "../core/i18n.js";
import { playerName } from "../game/names.js";
import { button } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h, isolated } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { personActions } from "./actions.js";

/** @param {Company} company */
export const otherPeople = ({ seats }) =>
  seats.flatMap(({ id, name, kind }) => (id && id !== me()?.id ? [{ id, name: name ?? "", kind }] : []));

/** @param {Summary} match */
export function companyButton(match) {
  const people = otherPeople(match);
  const open = () =>
    dialog(t("company.title"), () =>
      people.map((player) =>
        h(
          "section",
          { class: "stack", "aria-label": playerName(player) },
          h("h3", {}, h("a", { href: `#/player/${player.id}` }, isolated(playerName(player)))),
          personActions(player, match.id),
        ),
      ),
    );
  return people.length > 0 && button([icon("people"), t("company.title")], open);
}
