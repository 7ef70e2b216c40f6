// How to play. The examples are illustrations: nothing here decides a move.

import { t } from "../core/i18n.js";
import { backLink } from "../core/navigation.js";
import { picture } from "../game/cards.js";
import { RANKS } from "../game/deck.js";
import { FORMATS, SWITCHES } from "../game/names.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { page, section } from "../ui/layout.js";

const GAMES = /** @type {const} */ (["assi", "pigliatutto", "quindici", "escoba", "scientifico_napola"]);
const PRIMIERA = { "7S": 21, "6H": 18, AD: 16, "5C": 15, "4S": 14, "3H": 13, "2D": 12, KC: 10 };

export function guideScreen() {
  return page(
    t("guide.title"),
    "medium guide",
    h("a", { ...backLink(), class: "button small leave" }, icon("back"), t("guide.leave")),
    guideText(),
    linkButton(t("home.play"), "#/new?against=bots", "primary large"),
  );
}

export function guideText() {
  const points = /** @type {const} */ (["cards", "coins", "settebello", "primiera", "scope"]);
  return [
    h("p", { class: "lead" }, t("guide.lead")),
    section(
      t("guide.deck"),
      h("p", {}, t("guide.deck.text")),
      h(
        "div",
        { class: "example deck" },
        RANKS.map((rank, index) => picture(rank + "DHSC"[index % 4])),
      ),
    ),
    section(
      t("guide.turn"),
      h("p", {}, t("guide.turn.text")),
      example("5D", ["5S", "2H", "3C"], ["5S"], t("guide.pair")),
      example("7D", ["3S", "4H", "KC"], ["3S", "4H"], t("guide.sum")),
      example("2C", ["6D", "JH", "QS"], [], t("guide.trail")),
    ),
    section("Scopa!", example("KD", ["6C", "3H", "AS"], ["6C", "3H", "AS"], t("guide.scopa"))),
    section(
      t("guide.score"),
      h("p", {}, t("guide.score.text")),
      glossary(points.map((name) => [t(`category.${name}`), t(`guide.${name}`)])),
      h(
        "ul",
        { class: "example worth", "aria-label": t("guide.worth") },
        Object.entries(PRIMIERA).map(([card, worth]) => h("li", {}, picture(card), h("b", {}, worth))),
      ),
      h("p", {}, t("guide.win")),
    ),
    section(
      t("guide.variants"),
      glossary([
        ...FORMATS.map((name) => [t(`format.${name}`), t(`format.${name}.help`)]),
        ...GAMES.map((name) => [t(`game.${name}`), t(`game.${name}.help`)]),
      ]),
    ),
    section(
      t("rules.options"),
      glossary([
        ...SWITCHES.map((name) => [t(`switch.${name}`), t(`switch.${name}.help`)]),
        [t("capture.fewest"), t("capture.fewest.help")],
        [t("capture.fifteen"), t("capture.fifteen.help")],
        [t("primiera.partial"), t("primiera.partial.help")],
        [t("primiera.sevens"), t("primiera.sevens.help")],
        [t("guide.hands"), t("guide.hands.text")],
      ]),
    ),
    section(t("guide.controls"), h("p", {}, t("guide.controls.text")), h("p", {}, t("table.keys"))),
  ];
}

/** @param {Card} played @param {Card[]} table @param {Card[]} taken @param {string} caption */
function example(played, table, taken, caption) {
  const cards = table.map((card) => {
    const element = picture(card);
    if (taken.length) element.dataset.mark = taken.includes(card) ? "taken" : "idle";
    return element;
  });
  return h(
    "figure",
    {},
    h("div", { class: "example" }, picture(played), icon("arrow"), cards),
    h("figcaption", {}, caption),
  );
}

/** @param {string[][]} entries */
const glossary = (entries) =>
  h(
    "dl",
    { class: "glossary" },
    entries.map(([term, text]) => [h("dt", {}, term), h("dd", {}, text)]),
  );
