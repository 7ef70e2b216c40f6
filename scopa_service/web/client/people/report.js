// Telling the staff about a player.

import { post } from "../api/http.js";
import { ensurePlayer } from "../api/session.js";
import { t } from "../core/i18n.js";
import { playerName } from "../game/names.js";
import { button, choice, field, form } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";

const REASONS = /** @type {const} */ (["name", "abuse", "cheating", "stalling", "other"]);

/** @typedef {{id: string | null, name: string | null, kind: string}} Reported */

/** @param {Reported} player @param {string} [match] The id of a match that they sat in. */
function openReport(player, match) {
  /** @type {(typeof REASONS)[number]} */
  let reason = "other";
  dialog(t("report.title", { name: playerName(player) }), (close) => {
    const body = h("div", { class: "stack" });
    /** @param {Record<string, string>} values */
    async function send({ note }) {
      await ensurePlayer();
      await post("/reports", { player: player.id, reason, match, note });
      const done = button(t("close"), close);
      fill(body, h("p", { role: "status" }, t("report.sent")), done);
      done.focus();
    }
    const reasons = choice(
      t("report.reason"),
      REASONS,
      reason,
      (each) => t(`report.${each}`),
      (each) => (reason = each),
    );
    const note = field(t("report.note"), { name: "note", maxlength: 1000 }, t("report.note.help"));
    fill(body, form(t("report.send"), send, h("div", { class: "named-games" }, reasons), note));
    return body;
  });
}

/** @param {Reported} player @param {string} [match] */
export const reportButton = (player, match) => button(t("report.open"), () => openReport(player, match));
