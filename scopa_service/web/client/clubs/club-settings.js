// A club's link, its staff and its settings.

import { Problem, me, request } from "../api/http.js";
import { t } from "../core/i18n.js";
import { go } from "../core/navigation.js";
import { playerName } from "../game/names.js";
import { playerLink } from "../ratings/parts.js";
import { button, toggle } from "../ui/controls.js";
import { ask, confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { section } from "../ui/layout.js";
import { toast } from "../ui/notices.js";
import { invitation } from "./invitation.js";
import { askingButton, nameField, passOn, sharedLink } from "./parts.js";

/** @import { Followed } from "./followed.js" */

/** @param {Api.ClubSummary} club */
export const sizeAndKind = (club) =>
  `${t("club.member_count", { count: club.member_count })} · ${t(club.public ? "club.is_public" : "club.is_private")}`;

/**
 * @param {string} title @param {string} label @param {Api.Club | null} before
 * @param {(body: unknown) => unknown} save
 */
export function askClub(title, label, before, save) {
  let listed = before?.public ?? false;
  const description = h("textarea", { id: "description", name: "description", rows: 3, maxlength: 1000, dir: "auto" }, before?.description);
  ask(
    title,
    label,
    (values) => save({ ...values, public: listed }),
    nameField(before?.name),
    h("div", { class: "field" }, h("label", { for: "description" }, t("club.description")), description),
    toggle(t("club.public"), t("club.public.help"), listed, (on) => (listed = on)),
  );
}

/** @param {Followed<Api.Club>} live */
export const clubPanels = (live) => [linkPanel(live), staffPanel(live), live.shown.me?.staff && settingsPanel(live)];

/** @param {Followed<Api.Club>} live */
function linkPanel(live) {
  const club = live.shown;
  const link = sharedLink(club, `#/club/${club.id}`);
  const renew = () => live.change("POST", "/key").then(() => toast(t("club.renew.done")));
  return (
    link &&
    section(
      t("club.link"),
      h("p", {}, t(club.public ? "club.link.public" : "club.link.private")),
      passOn(link, club.name),
      !club.public && askingButton(t("club.renew"), t("club.renew.text"), renew),
    )
  );
}

/** @param {Followed<Api.Club>} live */
function staffPanel(live) {
  const { name: club, staff, staff_code } = live.shown;
  const owner = live.shown.me?.owner;
  /** @param {Api.Person} player @param {number} index */
  function line(player, index) {
    const [name, myself] = [playerName(player), player.id === me()?.id];
    const label = t(myself ? "club.staff.leave" : "club.staff.remove");
    async function remove() {
      const text = myself ? t(owner ? "club.staff.leave.owner" : "club.staff.leave.text") : t("club.staff.remove.text", { name });
      if (!(await confirm(label, text, label))) return;
      if (!myself) return live.change("DELETE", `/staff/${player.id}`);
      await request("DELETE", `${live.path}/staff/${player.id}`);
      go("#/clubs", { replace: true });
    }
    return h(
      "li",
      { class: "row" },
      h("span", { class: "row-text" }, h("b", {}, playerLink(player)), !index && h("small", {}, t("club.staff.owner"))),
      staff.length > 1 && (owner || myself) && button(label, remove, { class: "button small", "aria-label": `${label}: ${name}` }),
    );
  }
  const change = (/** @type {string} */ method) => () => live.change(method, "/staff");
  return section(
    t("club.staff"),
    h("ul", { class: "rows" }, staff.map(line)),
    owner &&
      (staff_code
        ? [
            h("p", {}, t("club.staff.invited")),
            invitation(staff_code, t("club.staff.message", { club })),
            button(t("club.staff.withdraw"), change("DELETE"), { "data-key": "staff" }),
          ]
        : button(t("club.staff.invite"), change("POST"), { "data-key": "staff" })),
  );
}

/** @param {Followed<Api.Club>} live */
function settingsPanel(live) {
  const edit = () => askClub(t("club.edit"), t("club.save"), live.shown, (body) => live.change("PATCH", "", body));
  /** @returns {Promise<unknown>} */
  async function remove(query = "") {
    try {
      await request("DELETE", live.path + query);
    } catch (error) {
      const label = t("club.delete.results");
      if (!(error instanceof Problem)) throw error;
      if (error.code === "club_in_use")
        return (await confirm(label, t("club.delete.results.text"), label)) && remove("?with_results=true");
      if (error.status !== 404) throw error;
    }
    go("#/clubs", { replace: true });
  }
  return section(
    t("settings"),
    button(t("club.edit"), edit, { "data-key": "edit" }),
    live.shown.me?.owner && askingButton(t("club.delete"), t("club.delete.text"), remove, "danger"),
  );
}
