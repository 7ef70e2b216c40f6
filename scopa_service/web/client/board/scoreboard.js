import { t } from "../core/i18n.js";
import { sideName, sidesOf } from "../game/names.js";
import { h, isolated } from "../ui/dom.js";

/** A side's shape and colour, which its players' avatars share. @param {number} side */
export const sideMark = (side) => h("span", { class: "side-mark", "data-side": side });

/** @param {Company} company @param {number[]} scores */
export const scoreboard = (company, scores) =>
  h(
    "ul",
    { class: "scoreboard", "aria-label": t("table.score") },
    sidesOf(company).map((side) =>
      h("li", {}, sideMark(side), isolated(sideName(company, side)), " ", h("b", {}, scores[side])),
    ),
  );
