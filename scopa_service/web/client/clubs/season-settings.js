// How a season counts, its record, and its end.

import { request } from "../api/http.js";
import { t } from "../core/i18n.js";
import { go } from "../core/navigation.js";
import { preferences } from "../core/preferences.js";
import { button, field, linkButton } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { fetchFile, saveFile } from "../ui/download.js";
import { icon } from "../ui/icons.js";
import { section } from "../ui/layout.js";
import { askingButton, nameField, passOn, pointsText, sharedLink } from "./parts.js";

/** @import { Followed } from "./followed.js" */
/** @typedef {Pick<Api.SeasonSummary, "name" | "best" | "scale">} Terms */

const MOST_EVENINGS = 100;
// Numbers with a space between. A comma before a digit is a decimal one.
const SCALE = String.raw`\s*(\d+([.,]\d+)?([,;]?\s+|;|$))*`;

/** @param {Terms} season */
export const countingRule = ({ best }) => (best ? t("season.best_count", { count: best }) : t("season.all_count"));

/** @param {Terms} season */
export function scoringRules(season) {
  const points = season.scale ? t("season.scale.text", { scale: season.scale.map(pointsText).join(" – ") }) : t("season.scale.usual");
  return h("p", { class: "muted" }, `${points} ${countingRule(season)}.`);
}

/** @param {string} title @param {string} label @param {Partial<Terms>} before @param {(terms: Terms) => unknown} save */
export function askSeason(title, label, { name, best, scale }, save) {
  /** @param {Record<string, string>} values */
  const read = (values) => ({
    name: values.name,
    best: values.best ? Number(values.best) : null,
    scale: values.scale.match(/\d+([.,]\d+)?/g)?.map((each) => Number(each.replace(",", "."))) ?? null,
  });
  const bestInput = { name: "best", value: best, type: "number", inputmode: "numeric", min: 1, max: MOST_EVENINGS, placeholder: t("season.best.all") };
  const scaleInput = { name: "scale", value: scale?.join(" "), pattern: SCALE, autocomplete: "off" };
  ask(
    title,
    label,
    (values) => save(read(values)),
    nameField(name, 80, t("season.name.help")),
    field(t("field.best"), bestInput, t("season.best.help")),
    h("details", { open: Boolean(scale) }, h("summary", {}, t("season.scale.own")), field(t("field.scale"), scaleInput, t("season.scale.help"))),
  );
}

/** @param {Followed<Api.Season>} live @param {Api.Club} club */
export function seasonPanels(live, club) {
  const { id, name } = live.shown;
  const link = sharedLink(club, `#/season/${id}`);
  const download = async () => saveFile(await fetchFile(`${live.path}/standings.csv?lang=${preferences.language}`), `${name}.csv`);
  return [
    section(
      t("season.show"),
      h(
        "div",
        { class: "menu" },
        linkButton([icon("ranks"), t("competition.projector")], `#/season-projector/${id}`),
        button([icon("down"), t("competition.csv.standings")], download, { "data-key": "csv" }),
      ),
      link && [h("p", { class: "muted" }, t(club.public ? "club.link.public" : "club.link.private")), passOn(link, `${club.name}: ${name}`)],
    ),
    club.me?.staff && settingsPanel(live),
  ];
}

/** @param {Followed<Api.Season>} live */
function settingsPanel(live) {
  const { club, finished, competitions } = live.shown;
  const edit = () => askSeason(t("season.edit"), t("club.save"), live.shown, (terms) => live.change("PATCH", "", terms));
  const end = () => live.change("PATCH", "", { finished: !finished }).then(() => scrollTo(0, 0));
  const count = competitions.filter(({ status }) => status === "waiting").length;
  async function remove() {
    await request("DELETE", live.path).catch((error) => error.status === 404 || Promise.reject(error));
    go(`#/club/${club}`, { replace: true });
  }
  return section(
    t("settings"),
    button(t("season.edit"), edit, { "data-key": "edit" }),
    finished
      ? askingButton(t("season.reopen"), t("season.reopen.text"), end)
      : askingButton(t("season.finish"), `${count ? t("season.finish.unplayed", { count }) : ""} ${t("season.finish.text")}`, end),
    askingButton(t("season.delete"), t("season.delete.text"), remove, "danger"),
  );
}
