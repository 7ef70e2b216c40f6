import { Problem, get, post } from "../api/http.js";
import { guestName } from "../guest-name.js";
import { t } from "../i18n.js";
import { terms } from "../names.js";
import { go, redraw } from "../navigation.js";
import { seating } from "../table/seating.js";
import { form, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { empty, loading, page } from "../ui/layout.js";
import { toast } from "../ui/notices.js";

/** @param {Route} route @returns {Promise<Shown>} */
export default async function join({ id: code }) {
  /** @type {Summary} */
  const match = await get(`/invites/${code}`);
  const enter = () => go(`#/match/${match.id}`, { replace: true });
  if (match.seat !== null || match.status === "aborted") {
    enter();
    return { title: t("loading"), body: loading() };
  }
  if (match.status !== "waiting") {
    return page(
      t("join.title"),
      "narrow",
      empty("people", t("join.full"), linkButton(t("join.watch"), `#/match/${match.id}`, "primary")),
    );
  }
  const name = guestName();
  /** @param {number} [seat] */
  async function sit(seat) {
    await name.commit();
    try {
      await post(`/invites/${code}/accept`, { seat });
      enter();
    } catch (error) {
      if (!(error instanceof Problem && error.code === "seat_taken")) throw error;
      toast(error.message);
      redraw();
    }
  }
  const seats = h(
    "div",
    {},
    h("h2", { class: "unseen-text" }, t("waiting.seats")),
    seating(match, match.seats.length === 4 ? sit : null),
  );
  return page(
    t("join.title"),
    "narrow",
    h("p", { class: "lead" }, terms(match)),
    h(
      "div",
      { class: "panel" },
      form(t("join.sit"), () => sit(), name.element, seats),
    ),
  );
}
