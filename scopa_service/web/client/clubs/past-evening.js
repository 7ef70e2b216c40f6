// Taking in an evening that was played on paper, as its final order.

import { listed, t } from "../core/i18n.js";
import { askPasted } from "../pasting/paste.js";
import { field, form } from "../ui/controls.js";
import { h, isolated } from "../ui/dom.js";
import { today } from "./days.js";

/** @import { Followed } from "./followed.js" */

/** @param {Followed<Api.Season>} live */
export function askPastEvening(live) {
  /** @param {Api.PastedOrder} read @param {() => unknown} add */
  const preview = (read, add) => [
    h("ol", { class: "numbered" }, read.names.map((name, index) => h("li", { value: read.ranks[index] }, isolated(name)))),
    read.new.length > 0 && h("p", { class: "uncounted" }, t("past.new", { count: read.new.length, names: listed(read.new) })),
    form(t("past.add"), add),
  ];
  askPasted({
    title: t("past.title"),
    label: t("past.label"),
    live,
    path: "/orders",
    twoColumns: t("past.two"),
    preview,
    fields: [
      field(t("evening.date"), { name: "date", type: "date", required: true, max: today() }),
      field(t("field.name"), { name: "name", value: t("past.name"), required: true, maxlength: 80 }),
    ],
  });
}
