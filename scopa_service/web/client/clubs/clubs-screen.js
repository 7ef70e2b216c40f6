import { get, me, post } from "../api/http.js";
import { t } from "../core/i18n.js";
import { go } from "../core/navigation.js";
import { tournamentTabs } from "../site/tournament-tabs.js";
import { button, field, linkButton } from "../ui/controls.js";
import { ask, dialog } from "../ui/dialog.js";
import { h, isolated } from "../ui/dom.js";
import { page, paged, row, section } from "../ui/layout.js";
import { askClub, sizeAndKind } from "./club-settings.js";

export async function clubsScreen() {
  const [mine, all] = await Promise.all([me() && list("?mine=true"), list("")]);
  return page(
    t("nav.tournaments"),
    "medium",
    tournamentTabs("clubs"),
    mine ? section(t("clubs.mine"), mine) : h("p", {}, t("clubs.lead")),
    h(
      "div",
      { class: "actions even" },
      button(t("club.make"), make, { class: `button ${mine ? "" : "primary"}` }),
      button(t("lobby.code"), askCode),
    ),
    section(t("clubs.public"), all ?? h("p", { class: "muted" }, t("clubs.none"))),
  );
}

/** Null if there are none. @param {string} query */
async function list(query) {
  /** @type {Page<Api.ClubSummary>} */
  const first = await get(`/clubs${query}`);
  const rows = h("ul", { class: "rows" });
  const draw = (/** @type {Api.ClubSummary} */ club) => row(`#/club/${club.id}`, null, isolated(club.name), sizeAndKind(club));
  return first.results.length ? [rows, paged(rows, first, draw)] : null;
}

function make() {
  if (me()?.kind === "registered")
    askClub(t("club.make"), t("club.create"), null, async (body) => go(`#/club/${(await post("/clubs", body)).id}`));
  else dialog(t("club.make"), () => [h("p", {}, t("club.make.guest")), linkButton(t("join.account"), "#/account", "primary")]);
}

function askCode() {
  /** A link works too, by itself or in a message. @param {Record<string, string>} values */
  async function open({ code: typed }) {
    const [link] = typed.match(/\/(claim|club|season)\/[\w-]+(\?key=[\w-]+)?/) ?? [];
    if (link) return go(`#${link}`);
    const code = typed.replace(/[^a-z0-9]/gi, "").toUpperCase() || "-";
    await get(`/club-invites/${code}`).catch((error) => {
      if (error.status === 404) error.message = t("claim.unknown.text");
      throw error;
    });
    go(`#/claim/${code}`);
  }
  const input = { name: "code", required: true, autofocus: true, autocomplete: "off", autocapitalize: "characters" };
  ask(t("lobby.code"), t("clubs.go"), open, field(t("clubs.code"), input));
}
