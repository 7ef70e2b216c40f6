import { get } from "../api/http.js";
import { t } from "../core/i18n.js";
import { go } from "../core/navigation.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { empty, loading, page } from "../ui/layout.js";
import { entryForm } from "./invite.js";
import { describe, description, myEntry, progressText } from "./parts.js";

/** `#/enter/CODE`, where the code is a competition's or a partner's. @param {Route} route @returns {Promise<Shown>} */
export async function enterScreen({ id: code, signal }) {
  /** @type {Api.CompetitionInvite | null} */
  const competition = await get(`/competition-invites/${code}`).catch((error) =>
    error.status === 404 ? null : Promise.reject(error),
  );
  if (!competition) {
    const onward = linkButton(t("nav.tournaments"), "#/tournaments", "primary");
    return page(t("missing.title"), "narrow", empty("trophy", t("competition.unknown_code"), onward));
  }
  const { id, joining } = competition;
  const mine = myEntry(competition);
  const inAlready = joining ? mine?.id === joining.id : mine;
  if (inAlready || competition.play === "cards") {
    if (!signal.aborted) go(`#/competition/${id}`, { replace: true });
    return { title: t("loading"), body: loading() };
  }
  const closed = joining
    ? joining.complete && t("problem.entry_full")
    : !competition.entries_open && t("problem.entries_closed");
  return page(
    competition.name,
    "narrow",
    h("p", { class: "lead" }, describe(competition)),
    description(competition),
    h(
      "div",
      { class: "panel" },
      h("p", {}, h("b", {}, joining ? t("competition.joining", { name: joining.name }) : progressText(competition))),
      closed ? h("p", {}, closed) : entryForm(competition, joining ? { code } : { invite: code }),
    ),
    linkButton(t("competition.look"), `#/competition/${id}`),
  );
}
