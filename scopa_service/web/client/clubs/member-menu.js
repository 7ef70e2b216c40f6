// What the staff, and whoever has claimed it, can do to a name on the roster.

import { request } from "../api/http.js";
import { t } from "../core/i18n.js";
import { playerName } from "../game/names.js";
import { button } from "../ui/controls.js";
import { ask, confirm, dialog } from "../ui/dialog.js";
import { fill, h, isolated } from "../ui/dom.js";
import { invitation } from "./invitation.js";
import { menu, nameField } from "./parts.js";
import { matching, searchField } from "./search.js";

/** @typedef {"rename" | "merge" | "unclaim" | "erase"} Change */

export const NAME_LENGTH = 48;

/**
 * @param {Api.Club} club @param {Api.ClubMember} member
 * @param {(done?: Change, reply?: Api.ClubMember) => unknown} after Is told what was done, or nothing if it failed.
 */
export function memberMenu(club, member, after) {
  const { name, code, player } = member;
  const staff = club.me?.staff;
  /** @param {Change} done @param {string} method @param {string} path @param {unknown} [body] */
  async function change(done, method, path, body) {
    const reply = await request(method, `/clubs/${club.id}/members/${member.id}${path}`, { body }).catch(async (error) => {
      await after();
      throw error;
    });
    await after(done, reply.data);
  }
  const rename = () => ask(t("member.rename"), t("club.save"), (body) => change("rename", "PATCH", "", body), nameField(name, NAME_LENGTH));
  /** @param {Api.ClubMember} other */
  const merge = (other) => change("merge", "POST", "/merge", { into: other.id });
  /** @param {Api.Person} claimer */
  async function unclaim(claimer) {
    const text = t("member.unclaim.text", { name, player: playerName(claimer) });
    if (await confirm(t("member.unclaim"), text, t("member.unclaim"))) await change("unclaim", "DELETE", "/player");
  }
  async function erase() {
    if (await confirm(t("member.erase"), t("member.erase.text", { name }), t("member.erase.yes"))) await change("erase", "POST", "/erase");
  }
  menu(name, [
    code && [t("member.link"), () => showCode(club, member)],
    staff && [t("member.rename"), rename],
    staff && club.members.length > 1 && [t("member.merge"), () => askOther(club, member, merge)],
    player && [t("member.unclaim"), () => unclaim(player)],
    [t("member.erase"), erase],
  ]);
}

/** @param {Api.Club} club @param {Api.ClubMember} member */
export function showCode(club, { name, code }) {
  if (code)
    dialog(name, () => [
      h("p", {}, t("member.link.text", { name })),
      invitation(code, t("member.link.message", { name, club: club.name })),
    ]);
}

/** @param {Api.Club} club @param {Api.ClubMember} member @param {(other: Api.ClubMember) => Promise<void>} merge */
function askOther({ members }, { id, name }, merge) {
  const list = h("div", { class: "menu" });
  const search = searchField(t("ticking.search"), draw);
  const { close } = dialog(t("member.merge"), () => [h("p", {}, t("member.merge.which", { name })), search.element, list]);
  /** @param {Api.ClubMember} other */
  async function choose(other) {
    if (await confirm(t("member.merge"), t("member.merge.text", { name, other: other.name }), t("member.merge.yes")))
      await merge(other).then(close);
  }
  function draw() {
    const found = matching(members, search.input.value).filter((other) => other.id !== id);
    fill(list, found.length ? found.map((other) => button(isolated(other.name), () => choose(other))) : t("roster.no_match"));
  }
  draw();
}
