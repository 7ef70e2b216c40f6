// Who goes through to the knockout.

import { Problem } from "../api/http.js";
import { t } from "../core/i18n.js";
import { go } from "../core/navigation.js";
import { entryName } from "../game/names.js";
import { field, form, toggle } from "../ui/controls.js";
import { ask, dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { numberField } from "./parts.js";

/** @import { LiveCompetition } from "./live-competition.js" */

const USUAL_LEADERS = 4;
const MOST_ENTRIES = 256;

/** @param {LiveCompetition} live */
export function askLeaders(live) {
  const { groups, entry_count } = live.shown;
  const usual = Math.min(groups > 1 ? 2 : USUAL_LEADERS, entry_count);
  /** @param {object} body @returns {Promise<boolean>} */
  async function make(body) {
    try {
      go(`#/competition/${(await live.change("POST", "/knockout", body)).id}`);
      return true;
    } catch (error) {
      const answer = await chooseQualifiers(error);
      return answer ? make({ ...body, ...answer }) : false;
    }
  }
  const name = t("competition.knockout_name", { name: live.shown.name.slice(0, 60) });
  ask(
    t("competition.make_knockout"),
    t("competition.create"),
    (values) => make({ leaders: Number(values.leaders), name: values.name }),
    h("p", {}, t("competition.make_knockout.text")),
    numberField(t(groups > 1 ? "competition.leaders.groups" : "competition.leaders"), "leaders", usual, 1, MOST_ENTRIES),
    field(t("field.name"), { name: "name", value: name, required: true, maxlength: 80 }),
  );
}

/** Asks the organiser to break the ties that a refusal names. Any other error is thrown on. @param {unknown} error */
export async function chooseQualifiers(error) {
  if (!(error instanceof Problem && error.code === "tie_for_place")) throw error;
  /** @type {{ties: {group: number | null, places: number, entries: string[]}[], names: Record<string, string>}} */
  const { ties, names } = /** @type {any} */ (error.body);
  const chosen = new Set();
  let settled = false;
  const lists = ties.map(({ group, places, entries }) => [
    group && h("h3", {}, t("competition.group", { number: group })),
    h("p", {}, h("b", {}, t("competition.tie.places", { count: places }))),
    entries.map((id) => toggle(entryName(names[id]), "", false, (on) => (on ? chosen.add(id) : chosen.delete(id)))),
  ]);
  await dialog(t("competition.tie"), (close) => {
    function agree() {
      if (ties.some(({ places, entries }) => entries.filter((id) => chosen.has(id)).length !== places)) throw error;
      settled = true;
      close();
    }
    return form(t("competition.go"), agree, h("p", {}, t("competition.tie.text")), lists);
  }).closed;
  return settled ? { chosen: [...chosen] } : null;
}

/** @param {Api.Qualifying} change */
export function qualifyingText({ gained, lost, mended }) {
  /** @param {Api.Qualifier[]} entries */
  const listed = (entries) => ({ count: entries.length, names: entries.map(({ name }) => entryName(name)).join(", ") });
  return [
    gained.length > 0 && t("competition.qualifying.gained", listed(gained)),
    lost.length > 0 && t("competition.qualifying.lost", listed(lost)),
    t(mended ? "competition.qualifying.mended" : "competition.qualifying.late"),
  ]
    .filter(Boolean)
    .join(" ");
}
