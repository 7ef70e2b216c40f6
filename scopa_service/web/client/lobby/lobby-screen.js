import { guestName } from "../account/guest-name.js";
import { get, me, post } from "../api/http.js";
import { t } from "../core/i18n.js";
import { codeIn, go } from "../core/navigation.js";
import { load } from "../core/storage.js";
import { every } from "../core/timers.js";
import { FORMATS, avatar, terms } from "../game/names.js";
import { changeDetector, names } from "../matches/list.js";
import { choice, field, form, linkButton, toggle } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { empty, page, paged, row, section, tag } from "../ui/layout.js";

const REFRESH_MS = 5000;

/** @param {Route} route */
export async function lobbyScreen({ signal }) {
  const tables = h("div", { class: "stack" });
  const hasChanged = changeDetector();
  async function refresh() {
    /** @type {Page<Api.MatchSummary>} */
    const open = await get("/lobby");
    if (hasChanged(open.results)) fill(tables, openTables(open));
  }
  await refresh();
  every(REFRESH_MS, signal, () => refresh().catch(() => {}));
  return page(
    t("nav.lobby"),
    "",
    h(
      "div",
      { class: "columns" },
      h("div", { class: "stack" }, quickMatch(), codeEntry()),
      section(
        t("lobby.tables"),
        tables,
        linkButton(t("lobby.open"), "#/new?against=people&public"),
        linkButton(t("live.watch"), "#/live"),
      ),
    ),
  );
}

function quickMatch() {
  const request = {
    format: FORMATS[0],
    rated: false,
    pair: false,
    close_ratings: true,
    bot_accounts: load("bot-accounts") ?? false, // chosen on the Bots tab
  };
  const withPartner = toggle(t("queue.pair"), t("queue.pair.help"), false, (pair) => (request.pair = pair));
  withPartner.hidden = true;
  const name = guestName();
  const find = async () => {
    await name.commit();
    const { id } = await post("/quick-match", { ...request, pair: request.pair && !withPartner.hidden });
    go(`#/match/${id}`);
  };
  return section(
    t("lobby.quick"),
    h("p", { class: "muted" }, t("lobby.quick.text")),
    form(
      t("lobby.find"),
      find,
      choice(
        t("new.format"),
        FORMATS,
        request.format,
        (format) => t(`format.${format}`),
        (format) => {
          request.format = format;
          withPartner.hidden = format === "scopa";
        },
      ),
      withPartner,
      me()?.kind === "registered" &&
        toggle(t("new.rated"), t("new.rated.help"), false, (rated) => (request.rated = rated)),
      name.element,
    ),
  );
}

function codeEntry() {
  /** @param {Record<string, string>} values */
  const open = ({ code }) => go(codeIn(code, "join").address);
  const input = field(t("invite.code"), {
    name: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  return section(t("lobby.code"), form(t("lobby.join"), open, input));
}

/** @param {Page<Api.MatchSummary>} open */
function openTables(open) {
  if (!open.results.length) return empty("people", t("lobby.empty"));
  const list = h("ul", { class: "rows" });
  const more = paged(list, open, (match) => {
    const seated = match.seats.filter((seat) => seat.kind !== "open");
    const { name, kind } = seated[0];
    const free = tag(t("lobby.free", { count: match.seats.length - seated.length }), "good");
    return row(`#/join/${match.invite}`, avatar({ name, kind }), names(seated), terms(match), free);
  });
  return [list, more];
}
