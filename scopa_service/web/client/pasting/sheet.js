// A pasted list as a table, where the organiser says which lines and columns hold names.

import { t } from "../core/i18n.js";
import { h, isolated, range } from "../ui/dom.js";

/** @typedef {{columns?: number[][], lines?: number[], singles?: "pair" | "keep"}} Choices */

/** An empty line stays in, since another column may hold its name. @param {Api.PastedRow[]} rows */
export const chosenLines = (rows) =>
  rows.filter(({ reason }) => !reason || reason === "empty").map(({ line }) => line);

/** @param {Omit<Api.Pasted, "entries">} read @param {(choices: Choices) => unknown} choose */
export function sheet({ rows, columns, faults }, choose) {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const shown = range(width).filter((at) => rows.some(({ cells }) => cells[at]));
  // Typed tabs can spread the partners over several columns.
  const used = faults.some(({ code }) => code === "unclear_columns") ? columns.slice(0, 2) : columns;
  const playerAt = (/** @type {number} */ at) => Math.min(2, used.findIndex((each) => each.includes(at + 1)) + 1);
  const lines = new Set(chosenLines(rows));

  function chooseColumns() {
    const of = (/** @type {number} */ player) => shown.filter((_, index) => menus[index].selectedIndex === player);
    const chosen = [of(1), of(2)].filter((each) => each.length).map((each) => each.map((at) => at + 1));
    choose({ columns: chosen.length ? chosen : undefined });
  }

  const menus = shown.map((at) => {
    const label = t("competition.paste.column", { column: at + 1 });
    const options = range(3).map((number) =>
      h(
        "option",
        { selected: number === playerAt(at) },
        number ? t("competition.paste.player", { number }) : t("competition.paste.skip"),
      ),
    );
    return h("select", { "aria-label": label, "data-key": label, onchange: chooseColumns }, options);
  });

  /** @param {Api.PastedRow} row */
  function tableRow({ line, cells, reason }) {
    const label = t("competition.paste.line", { line });
    const onchange = () => {
      if (!lines.delete(line)) lines.add(line);
      choose({ lines: [...lines] });
    };
    const state = { checked: !reason, disabled: reason === "empty" };
    const tick = h("input", { type: "checkbox", ...state, "aria-label": label, "data-key": label, onchange });
    return h(
      "tr",
      {},
      h("td", {}, h("label", {}, tick, line)),
      reason === "title"
        ? h("td", { class: "unused", colspan: shown.length }, isolated(cells.join(" ")))
        : shown.map((at) => h("td", { class: (reason || !playerAt(at)) && "unused" }, isolated(cells[at] ?? ""))),
    );
  }

  const head = h(
    "tr",
    {},
    h("td"),
    menus.map((menu) => h("td", {}, menu)),
  );
  return [
    shown.length > 1 && h("small", {}, t("competition.paste.help")),
    h("table", { class: "grid compact" }, shown.length > 1 && h("thead", {}, head), h("tbody", {}, rows.map(tableRow))),
  ];
}
