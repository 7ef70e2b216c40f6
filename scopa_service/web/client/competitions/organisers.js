// Who runs a competition, and the invitations to join them.

import { me } from "../api/http.js";
import { t } from "../core/i18n.js";
import { playerName } from "../game/names.js";
import { playerLink } from "../ratings/parts.js";
import { button, copyLink, field } from "../ui/controls.js";
import { ask, confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { section } from "../ui/layout.js";

/** @import { LiveCompetition } from "./live-competition.js" */

/** @param {LiveCompetition} live */
export function organisersPanel(live) {
  const { id, organisers, invited } = live.shown;
  const owner = live.shown.me?.owner;
  /** @param {Api.Person} player */
  function line(player) {
    const name = playerName(player);
    const waiting = invited.includes(player);
    const remove = async () =>
      (waiting || (await confirm(t("competition.remove"), t("competition.remove.text", { name }), t("competition.remove")))) &&
      live.change("DELETE", `/organisers/${player.id}`);
    return h(
      "li",
      { class: "row" },
      h("span", { class: "row-text" }, h("b", {}, playerLink(player)), waiting && h("small", {}, t("competition.invited"))),
      (waiting || organisers.length > 1) &&
        (owner || player.id === me()?.id) &&
        button(t("competition.remove"), remove, {
          class: "button small",
          "aria-label": `${t("competition.remove")}: ${name}`,
        }),
    );
  }
  /** @param {Record<string, string>} values */
  const invite = ({ username }) =>
    live.change("PUT", `/organisers/${encodeURIComponent(username.trim())}`).catch((error) => {
      if (error.status === 404) error.message = t("refusal.unknown_player");
      throw error;
    });
  const input = {
    name: "username",
    required: true,
    autocapitalize: "none",
    autocomplete: "off",
    autofocus: true,
  };
  const askWho = () =>
    ask(
      t("competition.invite_organiser"),
      t("competition.invite_organiser.yes"),
      invite,
      field(t("account.username"), input, t("competition.organiser.help")),
    );
  return section(
    t("competition.organisers"),
    h("ul", { class: "rows" }, [...organisers, ...invited].map(line)),
    invited.length > 0 && [
      h("p", { class: "muted" }, t("competition.invited.text")),
      button([icon("link"), t("link.copy")], () => copyLink(live.shared(`#/competition/${id}`)), { "data-key": "pass-on" }),
    ],
    owner && button(t("competition.invite_organiser"), askWho, { "data-key": "organiser" }),
  );
}

/** For a reader who has been invited to organise. @param {LiveCompetition} live */
export function myInvitation(live) {
  const by = live.shown.me?.invited_by;
  /** @param {string} method */
  const answer = (method) => () => live.change(method, `/organisers/${me()?.id}`);
  return (
    by && [
      h("p", {}, t("competition.invitation", { name: playerName(by) })),
      h(
        "div",
        { class: "actions even" },
        button(t("competition.invitation.no"), answer("DELETE"), { "data-key": "decline" }),
        button(t("competition.invitation.yes"), answer("PUT"), { class: "button primary", "data-key": "accept" }),
      ),
    ]
  );
}
