import { ROOT } from "../api/http.js";
import { t } from "../core/i18n.js";
import { codeBox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { passOn } from "./parts.js";

/** A member's code or one for the staff, in each form that it can be passed on in. @param {string} code @param {string} message */
export const invitation = (code, message) => [
  h("img", { class: "qr", src: `${ROOT}/club-invites/${code}/qr.svg`, alt: t("competition.qr") }),
  h("div", { class: "club-code" }, codeBox(code, t("invite.code"))),
  passOn(`#/claim/${code}`, message),
];
