// Entering a pasted list.

import { post } from "../api/http.js";
import { maybe, t } from "../core/i18n.js";
import { button, choice, form, toggle } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { fill, h, isolated, refill } from "../ui/dom.js";
import { explain } from "../ui/notices.js";
import { chosenLines, sheet } from "./sheet.js";
import "./strings.js";

/** @import { LiveCompetition } from "../competitions/live-competition.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Choices } from "./sheet.js" */

const FAULTS_SHOWN = 5;

/** @param {LiveCompetition} live */
export const askList = (live) =>
  askPasted({
    title: t("competition.paste"),
    label: t("competition.paste.label"),
    live,
    path: "/entries/paste",
    twoColumns: live.shown.entry_size === 1 && t("competition.paste.two"),
    preview: ({ names }, add) => [numbered(names), form(t("competition.paste.add", { count: names.length }), add)],
  });

/** @param {string[]} names */
export const numbered = (names) =>
  h(
    "ol",
    { class: "numbered" },
    names.map((name) => h("li", {}, isolated(name))),
  );

/**
 * The names are shown as the server read them, before any is added.
 * @template {Omit<Api.Pasted, "entries">} Read
 * @param {object} list
 * @param {string} list.title
 * @param {string} list.label
 * @param {Pick<LiveCompetition, "path" | "change">} list.live What the names are added to.
 * @param {string} list.path Under that one's.
 * @param {string | false} list.twoColumns What to say of two columns, if they may be one person's two names.
 * @param {(read: Read, add: () => Promise<void>) => Child} list.preview
 * @param {HTMLElement[]} [list.fields] Their values are sent with the list.
 */
export function askPasted({ title, label, live, path, twoColumns, preview, fields = [] }) {
  const box = h("textarea", { id: "pasted", rows: 6, required: true, autofocus: !fields.length, dir: "auto" });
  const cells = h("div", { class: "scrolls pasted" });
  const question = h("div", { class: "stack" });
  const result = h("div", { class: "stack", "aria-live": "polite" });
  let header = false;
  let asked = 0;
  /** @type {Choices} */
  let choices = {};
  const { close } = dialog(title, () => [
    form(
      t("competition.paste.check"),
      () => check().then(() => cells.scrollIntoView()),
      fields,
      h("div", { class: "field" }, h("label", { for: "pasted" }, label), box),
      toggle(t("competition.paste.header"), "", header, (on) => {
        header = on;
        forget();
      }),
    ),
    cells,
    question,
    result,
  ]);
  box.addEventListener("input", forget);

  const values = () => Object.fromEntries(new FormData(box.form ?? undefined));

  function forget() {
    asked++;
    choices = {};
    for (const part of [cells, question, result]) fill(part);
  }

  /** @param {Choices} more */
  function choose(more) {
    choices = { ...choices, ...more };
    return check().catch((error) => fill(result, complaint(explain(error))));
  }

  async function check() {
    const mine = ++asked;
    const list = { text: box.value, header, ...choices };
    result.inert = true; // its button would enter the names as they were before this choice
    /** @type {Read} */
    const read = await post(live.path + path, { ...values(), ...list, explain: true }).finally(() => {
      if (mine === asked) result.inert = false;
    });
    if (mine !== asked) return;
    refill(cells, sheet(read, choose));
    refill(
      question,
      twoColumns &&
        read.columns.length === 2 && [
          h("p", {}, twoColumns),
          button(t("competition.paste.join"), () => choose({ columns: [read.columns.flat()] })),
        ],
      read.singles.length > 0 &&
        choice(
          t("competition.paste.singles", { count: read.singles.length }),
          /** @type {const} */ (["pair", "keep"]),
          choices.singles,
          (value) => value && t(`competition.paste.${value}`),
          (singles) => choose({ singles }),
        ),
    );
    fill(result, outcome(read, () => live.change("POST", path, { ...values(), ...list }).then(close)));
  }

  /** @param {Read} read @param {() => Promise<void>} add */
  function outcome(read, add) {
    const { names, faults, singles, rows, columns } = read;
    if (faults.length) {
      const has = (/** @type {string} */ code) => faults.some((fault) => fault.code === code);
      const agree = () =>
        choose({ lines: chosenLines(rows), ...(has("unclear_columns") && { columns: columns.slice(0, 2) }) });
      return [
        faults.slice(0, FAULTS_SHOWN).map(inWords).map(complaint),
        (has("unclear_line") || (has("unclear_columns") && columns.length > 0)) &&
          button(t("competition.paste.agree"), agree),
      ];
    }
    if (!names.length) return complaint(t("competition.paste.none"));
    if (singles.length && !choices.singles) return null;
    return preview(read, add);
  }
}

/** @param {string} text */
const complaint = (text) => h("p", { class: "form-error" }, text);

/** @param {Api.PastedFault} fault */
function inWords({ line, code, params, text }) {
  const cause = maybe(`refusal.${code}`, /** @type {any} */ (params)) ?? maybe(`problem.${code}`) ?? text;
  const remedy = code === "repeated" ? ` ${t("competition.paste.twice")}` : "";
  return `${t("competition.paste.line", { line })}: ${cause}${remedy}`;
}
