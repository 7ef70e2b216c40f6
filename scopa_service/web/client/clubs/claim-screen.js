import { guestName } from "../account/guest-name.js";
import { get, me, post } from "../api/http.js";
import { t } from "../core/i18n.js";
import { go } from "../core/navigation.js";
import { playerName } from "../game/names.js";
import { form, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { empty, loading, page } from "../ui/layout.js";
import { recordOf } from "./parts.js";

/** `#/claim/CODE`, where the code is a member's or one for the staff. @param {Route} route @returns {Promise<Shown>} */
export async function claimScreen({ id: code, signal }) {
  /** @type {Api.ClubInvite | null} */
  const invite = await get(`/club-invites/${code}`).catch((error) => (error.status === 404 ? null : Promise.reject(error)));
  if (!invite)
    return page(t("claim.unknown"), "narrow", empty("people", t("claim.unknown.text"), linkButton(t("clubs.mine"), "#/clubs", "primary")));
  const { club, member } = invite;
  const goOn = () => void (signal.aborted || go(member ? recordOf(member.id, club.id) : `#/club/${club.id}`, { replace: true }));
  // Whoever has claimed the name comes back to their record by the same link.
  if (member?.player) {
    goOn();
    return { title: t("loading"), body: loading() };
  }
  const accept = () => post(`/club-invites/${code}/accept`).then(goOn);
  return page(club.name, "narrow", h("div", { class: "panel" }, member ? asMember(member, accept) : asStaff(accept)));
}

/** @param {Api.ClubMember} member @param {() => Promise<void>} accept */
function asMember({ name }, accept) {
  const player = guestName({ required: true });
  const input = player.element && player.element.querySelector("input");
  if (input) input.value ||= name.slice(0, input.maxLength);
  return [
    h("h2", {}, t("claim.question", { name })),
    h("p", {}, t("claim.text")),
    form(t("claim.yes"), () => player.commit().then(accept), player.element || account()),
    player.element && linkButton(t("claim.log_in"), "#/account"),
    h("p", { class: "muted" }, t("claim.not_me")),
  ];
}

/** @param {() => Promise<void>} accept */
const asStaff = (accept) => [
  h("h2", {}, t("claim.staff")),
  h("p", {}, t("claim.staff.text")),
  me()?.kind === "registered" ? form(t("claim.staff.yes"), accept, account()) : linkButton(t("join.account"), "#/account", "primary"),
];

function account() {
  const player = me();
  return player && h("p", {}, t("claim.account", { name: playerName(player) }));
}
