// What the operator says and allows, and the notices under the header that come of it.

import { get } from "../api/http.js";
import { t } from "../core/i18n.js";
import { preferences } from "../core/preferences.js";
import { load, save } from "../core/storage.js";
import { iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";

const FRESH_MS = 5 * 60_000;

const banner = h("div");
/** Where a new account is offered its recovery codes. */
export const offerSlot = h("div");
let asked = { language: "", at: 0 };

/** @returns {Promise<Api.Service>} */
export async function service() {
  asked = { language: preferences.language, at: Date.now() };
  /** @type {Api.Service} */
  const told = await get(`/service?lang=${asked.language}`);
  const close = () => {
    save("banner-read", told.banner);
    fill(banner);
  };
  fill(
    banner,
    told.banner && told.banner !== load("banner-read") && noticeBar(t("service.banner"), told.banner, close),
  );
  return told;
}

/** For the screen that is being opened. */
export function serviceNotices() {
  if (asked.language !== preferences.language || Date.now() > asked.at + FRESH_MS)
    service().catch(() => (asked.at = 0));
  return [banner, offerSlot];
}

/** @param {string} label @param {string} text @param {() => unknown} close @param {HTMLElement} [action] */
export const noticeBar = (label, text, close, action) =>
  h(
    "section",
    { class: "notice-bar worded", "aria-label": label },
    h("p", { dir: "auto" }, text),
    h("div", { class: "actions" }, action, iconButton("close", t("dismiss"), close)),
  );
