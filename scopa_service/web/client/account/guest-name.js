// Before meeting other people, a guest may say what to be called.

import { me, request, setPlayer } from "../api/http.js";
import { ensurePlayer } from "../api/session.js";
import { t } from "../core/i18n.js";
import { playerName } from "../game/names.js";
import { field } from "../ui/controls.js";

/** @param {{required?: boolean}} [options] `required` where many guests must be told apart. */
export function guestName({ required = false } = {}) {
  const player = me();
  const asked = !player || player.kind === "guest";
  const shown = player ? playerName(player) : "";
  const element = field(t("name.label"), {
    name: "name",
    value: required && shown === t("name.guest") ? "" : shown,
    required,
    maxlength: 40,
    autocomplete: "nickname",
    placeholder: !required && t("name.optional"),
  });
  return {
    element: asked && element,
    /** Makes sure that there is a player, under the name that was typed. */
    async commit() {
      const name = asked ? element.querySelector("input")?.value.trim() : "";
      await ensurePlayer(name);
      if (name && name !== shown && name !== me()?.name)
        setPlayer((await request("PATCH", "/me", { body: { name } })).data);
    },
  };
}
