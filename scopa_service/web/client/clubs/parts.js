// What several of the clubs' screens show.

import { Problem, me } from "../api/http.js";
import { decimal, t } from "../core/i18n.js";
import { linkTo } from "../core/navigation.js";
import { preferences } from "../core/preferences.js";
import { button, copyLink, field, linkButton } from "../ui/controls.js";
import { confirm, dialog } from "../ui/dialog.js";
import { h, isolated } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { empty, page } from "../ui/layout.js";
import { today } from "./days.js";
import "../competitions/strings.js";
import "./strings.js";

/**
 * The server does not say whether a club is private or gone, so the page for a 404 speaks of both.
 * @param {(route: Route) => Promise<Shown>} screen @returns {(route: Route) => Promise<Shown>}
 */
export const unlessClosed = (screen) => (route) =>
  screen(route).catch((error) => {
    if (!(error instanceof Problem && error.status === 404)) throw error;
    const why = route.query.has("key") ? "renewed" : "closed";
    const onward = [linkButton(t("clubs.title"), "#/clubs", "primary"), !me() && linkButton(t("account.log_in"), "#/account")];
    return page(t(`club.${why}`), "narrow", empty("people", t(`club.${why}.text`), onward));
  });

/** @param {number} points */
export const pointsText = (points) => decimal(points, Number.isInteger(points) ? 0 : Number.isInteger(10 * points) ? 1 : 2);

/** "Thursday 7 January", with the year unless it is this one. @param {string} date */
export const longDay = (date) =>
  new Date(`${date}T12:00`).toLocaleDateString(preferences.language === "it" ? "it" : "en-GB", {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: date.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric",
  });

/** @param {string} href @param {string} name */
export const upTo = (href, name) => h("p", { class: "lead" }, h("a", { href }, icon("back"), isolated(name)));

/** @param {string} member @param {string} club */
export const recordOf = (member, club) => `#/member/${member}?club=${club}`;

/** @param {string} [value] @param {number} [maxlength] @param {string} [help] */
export const nameField = (value, maxlength = 80, help) =>
  field(t("field.name"), { name: "name", value, required: true, maxlength, autofocus: true, autocomplete: "off" }, help);

/** @param {string} hash @param {string} text What is said with it in a message. */
export const passOn = (hash, text) =>
  h(
    "div",
    { class: "actions even" },
    button([icon("link"), t("link.copy")], () => copyLink(hash), { "data-key": `copy-${hash}` }),
    "share" in navigator && button(t("invite.share"), () => navigator.share({ text, url: linkTo(hash) }).catch(() => {})),
  );

/** The link to a page of a club. Only the staff of a private one can give it. @param {Api.Club} club @param {string} hash */
export const sharedLink = (club, hash) => (club.public ? hash : club.key && `${hash}?key=${club.key}`);

/**
 * A button that asks first.
 * @param {string} label @param {string} text @param {() => unknown} action @param {string} [kind]
 */
export const askingButton = (label, text, action, kind = "") =>
  button(label, async () => (await confirm(label, text, label)) && action(), { class: `button ${kind}`, "data-key": label });

/** @param {string} title @param {([label: string, action: () => unknown] | false | null | undefined | "")[]} items */
export function menu(title, items) {
  dialog(title, (close) =>
    h(
      "div",
      { class: "menu" },
      items.map(
        (item) =>
          item &&
          button(item[0], () => {
            close();
            return item[1]();
          }),
      ),
    ),
  );
}

/** @param {Shown} shown @param {string} title */
export function retitle(shown, title) {
  shown.title = title;
  shown.body.querySelector("h1")?.replaceChildren(title);
}
