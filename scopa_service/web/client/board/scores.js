// A hand's points, each with the count that decided it.

import { t } from "../core/i18n.js";
import { chip, suitName } from "../game/cards.js";
import { categoryName, sideName, sidesOf } from "../game/names.js";
import { h, isolated } from "../ui/dom.js";

/** A side's shape and colour, which its players' avatars share. @param {number} side */
const sideMark = (side) => h("span", { class: "side-mark", "data-side": side });

/** @param {Seated} seated @param {number[]} scores */
export const scoreboard = (seated, scores) =>
  h(
    "ul",
    { class: "scoreboard", "aria-label": t("table.score") },
    sidesOf(seated).map((side) =>
      h("li", {}, sideMark(side), isolated(sideName(seated, side)), " ", h("b", {}, scores[side])),
    ),
  );

/**
 * What decided each category. The server's reply says which of them a match has, and in what order.
 * @type {Record<Category, (side: Api.SideScore, points: number) => import("../ui/dom.js").Child>}
 */
const EVIDENCE = {
  cards: (side) => side.cards,
  coins: (side) => side.coins,
  settebello: (_, points) => (points ? chip("7D") : "–"),
  primiera: (side) => side.primiera ?? h("small", {}, t("sheet.lacks_suit")),
  scope: (_, points) => points,
  re_bello: (_, points) => (points ? chip("KD") : "–"),
  napola: (_, points) => (points ? t("sheet.run", { count: points }) : "–"),
};

/**
 * @param {Seated & {rules: Api.Rules}} seated
 * @param {Api.SideScore[]} sides
 * @param {number[]} scores The match's, after this hand.
 */
export function scoreSheet(seated, sides, scores) {
  const order = sidesOf(seated);
  /** @param {import("../ui/dom.js").Child} heading @param {(side: number) => HTMLElement} cell */
  const row = (heading, cell) => h("tr", {}, h("th", { scope: "row" }, heading), order.map(cell));
  const categories = /** @type {Category[]} */ (Object.keys(sides[0].points));
  const rows = categories.map((category) =>
    row(
      [categoryName(category, seated.rules), h("small", {}, reason(category, sides, seated.rules))],
      (side) => cell(category, sides[side]),
    ),
  );
  const table = h(
    "table",
    { class: "sheet", "data-sides": sides.length },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        order.map((side) => h("th", { scope: "col" }, sideMark(side), isolated(sideName(seated, side)))),
      ),
    ),
    h("tbody", {}, rows),
    h(
      "tfoot",
      {},
      row(t("sheet.hand"), (side) => h("td", {}, `+${sides[side].total}`)),
      row(t("sheet.match"), (side) => h("td", {}, scores[side])),
    ),
  );
  // Where the rows do not fit they scroll, and the totals stay in view.
  return h(
    "div",
    { class: "sheet-frame", tabindex: 0, role: "group", "aria-label": t("table.score") },
    table,
  );
}

/**
 * What the point is for, or why nobody has it.
 * @param {Category} category @param {Api.SideScore[]} sides @param {Api.Rules} rules
 */
function reason(category, sides, rules) {
  const primiera = /** @type {Primiera} */ (rules.primiera ?? "complete");
  const unclaimed = sides.every((side) => !side.points[category]);
  if (category === "primiera" && sides.every((side) => side.primiera === null)) return t("sheet.no_primiera");
  if (unclaimed && ["cards", "coins", "primiera"].includes(category)) return t("sheet.tied");
  if (category === "primiera" && primiera !== "complete") return t(`primiera.${primiera}.why`);
  return t(`category.${category}.why`, { suit: suitName("D") });
}

/** @param {Category} category @param {Api.SideScore} side */
function cell(category, side) {
  const points = side.points[category] ?? 0;
  const evidence = EVIDENCE[category](side, points);
  return h(
    "td",
    { class: points ? "won" : "" },
    h("span", { class: "count" }, evidence, " ", points > 0 && h("b", { class: "point" }, `+${points}`)),
    category === "primiera" && h("span", { class: "primiera" }, side.primiera_cards.map(chip)),
  );
}
