// Getting into a competition: its link and QR code, a partner's code, and the form that enters.

import { guestName } from "../account/guest-name.js";
import { ROOT, get, me, post } from "../api/http.js";
import { t } from "../core/i18n.js";
import { codeIn, go, linkTo } from "../core/navigation.js";
import { button, codeBox, copyLink, field, form, linkButton } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @param {string} code */
export const qrCode = (code) =>
  h("img", { class: "qr", src: `${ROOT}/competition-invites/${code}/qr.svg`, alt: t("competition.qr") });

/** The competition's code or a partner's, in each form that it can be passed on in. @param {string} code @param {string} label */
export function invitation(code, label) {
  const hash = `#/enter/${code}`;
  const share = () => navigator.share({ title: "Scopa", url: linkTo(hash) }).catch(() => {});
  return [
    qrCode(code),
    codeBox(code, label),
    h(
      "div",
      { class: "actions even" },
      button([icon("link"), t("link.copy")], () => copyLink(hash), { "data-key": `copy-${code}` }),
      "share" in navigator && button(t("invite.share"), share),
    ),
  ];
}

/** @param {string} label */
export function codeButton(label) {
  /** A whole link pasted in works too. @param {Record<string, string>} values */
  async function open(values) {
    const { code, address } = codeIn(values.code, "enter");
    if (address.startsWith("#/enter/"))
      await get(`/competition-invites/${code}`).catch((error) => {
        if (error.status === 404) error.message = t("competition.unknown_code");
        throw error;
      });
    go(address);
  }
  const input = { name: "code", required: true, autocomplete: "off", autocapitalize: "characters" };
  return button(label, () => ask(label, t("competition.go"), open, field(t("competition.code"), input)), {
    "data-key": "code",
  });
}

/**
 * @param {Api.Competition} competition
 * @param {{invite?: string, code?: string}} way How the person came: by an invite, a partner's code, or neither.
 */
export function entryForm({ id, rated, entry_size }, way) {
  const hasAccount = me()?.kind === "registered";
  const logIn = !hasAccount && linkButton(t("join.account"), "#/account", rated ? "primary" : "");
  if (rated && !hasAccount) return [h("p", {}, t("competition.rated_only")), logIn];
  const player = guestName({ required: true });
  const naming = entry_size === 2 && !way.code;
  /** @param {Record<string, string>} values */
  async function enter({ pair = "" }) {
    await player.commit();
    await post(`/competitions/${id}/entries`, { ...way, name: pair.trim() || undefined });
    go(`#/competition/${id}`, { replace: true });
  }
  const pairName = { name: "pair", maxlength: 60, placeholder: t("name.optional"), autocomplete: "off" };
  return [
    form(
      t(way.code ? "competition.join" : "competition.enter"),
      enter,
      player.element,
      naming && field(t("competition.pair_name"), pairName, t("competition.pair_name.help")),
    ),
    naming && codeButton(t("competition.have_partner")),
    logIn,
  ];
}
