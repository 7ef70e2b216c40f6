import { get, post } from "../api/http.js";
import { t } from "../core/i18n.js";
import { backLink, cameFrom } from "../core/navigation.js";
import { every } from "../core/timers.js";
import { entryName, terms } from "../game/names.js";
import { button, field, form } from "../ui/controls.js";
import { confirm, dialog } from "../ui/dialog.js";
import { fill, focus, h, isolated, refill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { empty, page } from "../ui/layout.js";
import { toast } from "../ui/notices.js";
import { ignoreSecondTap } from "../ui/second-tap.js";
import "./strings.js";

const POLL_MS = 5000;
const MOST_POINTS = 999;

/** `#/score/CODE`, from the QR code on a table's slip. It needs no account. @param {Route} route */
export async function scoreScreen({ id: code, signal }) {
  const path = `/score-sheets/${code}`;
  const unlessGone = (/** @type {{status?: number}} */ error) => (error.status === 404 ? null : Promise.reject(error));
  const gone = () => empty("cards", t("slip.unknown"));
  /** @type {Api.ScoreSheet | null} */
  let sheet = await get(path).catch(unlessGone);
  if (!sheet) return page(t("missing.title"), "narrow", gone());
  const state = h("p", { class: "slip-state", role: "status", tabindex: -1 });
  const body = h("div", { class: "stack" });
  let [asked, agreed] = [0, false];

  /** Shows the answer, unless a later request has been made. @param {Promise<Api.ScoreSheet | null>} reply */
  async function follow(reply) {
    const mine = ++asked;
    const next = await reply;
    if (mine !== asked || JSON.stringify(next) === JSON.stringify(sheet)) return;
    sheet = next;
    draw();
  }
  const refresh = () => follow(get(path).catch(unlessGone)).catch(() => {});

  /** @param {"result" | "dispute"} what @param {{scores?: number[], check?: boolean}} body */
  async function send(what, body) {
    // Whatever comes of it, the page then shows how things stand: the reply may have been lost.
    await post(`${path}/${what}`, body).finally(refresh);
    agreed = what === "result";
    draw();
    focus(state);
    ignoreSecondTap(document.body);
  }

  /** @param {Api.ScoreSheet} shown @param {number[]} scores */
  async function report(shown, scores) {
    if (!(await readBack(shown, scores))) return;
    await send("result", { scores, check: true }).catch(async (error) => {
      if (error.code !== "unlikely_score") throw error;
      const text = t("slip.unlikely.text", { scores: scores.join("–"), terms: terms(shown) });
      if (await confirm(t("slip.unlikely"), text, t("slip.unlikely.yes"))) await send("result", { scores });
    });
  }

  /** @param {Api.ScoreSheet} shown */
  function askDispute(shown) {
    dialog(t("slip.wrong"), (close) => {
      /** @param {Record<string, string>} values */
      async function dispute({ side0, side1 }) {
        if (!side0 !== !side1) return toast(t("slip.both"));
        const scores = side0 ? [Number(side0), Number(side1)] : undefined;
        if (scores && scores.join() === shown.scores?.join()) return toast(t("slip.same"));
        await send("dispute", { scores });
        close();
      }
      return form(t("slip.dispute"), dispute, h("p", {}, t("slip.dispute.text")), scoreFields(shown, false));
    });
  }

  function draw() {
    const shown = sheet;
    fill(state, shown && stateText(shown, agreed));
    state.dataset.state = shown?.state;
    if (!shown) return fill(body, gone());
    const { scores } = shown;
    if (shown.state === "open") {
      /** @param {Record<string, string>} values */
      const enter = ({ side0, side1 }) => report(shown, [Number(side0), Number(side1)]);
      return fill(body, form(t("slip.go"), enter, scoreFields(shown, true)));
    }
    refill(
      body,
      result(shown, scores),
      shown.state === "reported" &&
        scores &&
        h(
          "div",
          { class: "actions even" },
          button(t("slip.wrong"), () => askDispute(shown), { "data-key": "wrong" }),
          !agreed && button(t("slip.right"), () => send("result", { scores }), { class: "button primary", "data-key": "right" }),
        ),
    );
  }

  draw();
  every(POLL_MS, signal, () => sheet && sheet.state !== "final" && refresh());
  return page(
    t("slip.title", { table: sheet.table, round: sheet.round }),
    "narrow",
    h("p", { class: "lead slip-name" }, isolated(sheet.competition_name), ` · ${terms(sheet)}`),
    h("div", { class: "panel" }, state, body),
    cameFrom() && h("a", { ...backLink(), class: "button" }, icon("back"), t("slip.back")),
  );
}

/** @param {Api.ScoreSheet} sheet @param {boolean} agreed Whether the score was sent or confirmed from here. */
function stateText({ state, scores, disputed_scores }, agreed) {
  if (state === "open") return t("slip.open");
  if (state === "reported") return t(agreed ? "slip.saved" : "slip.reported");
  if (state !== "disputed") return t(scores ? "slip.final" : "slip.closed");
  return t(disputed_scores ? "slip.disputed.with" : "slip.disputed", { scores: disputed_scores?.join("–") ?? "" });
}

/** @param {Api.ScoreSheet} sheet @param {boolean} required */
const scoreFields = ({ sides }, required) =>
  h(
    "div",
    { class: "score-fields slip-fields" },
    sides.map((name, side) =>
      field(entryName(name), { name: `side${side}`, type: "number", inputmode: "numeric", min: 0, max: MOST_POINTS, required }),
    ),
  );

/** @param {Api.ScoreSheet} sheet @param {number[] | null} scores */
const result = ({ sides, forfeited }, scores) =>
  h(
    "div",
    { class: "slip-result" },
    sides.map((name, side) =>
      h(
        "p",
        { class: `side ${scores && scores[side] > scores[1 - side] ? "won" : ""}` },
        isolated(entryName(name)),
        forfeited.length ? forfeited.includes(side) && h("i", {}, t("slip.forfeit")) : h("b", {}, scores?.[side] ?? "–"),
      ),
    ),
  );

/** The commonest mistake is to swap the sides, so it says who won. @param {Api.ScoreSheet} sheet @param {number[]} scores */
async function readBack(sheet, scores) {
  const [home, away] = scores;
  const title = home === away ? t("slip.draw") : t("slip.won", { name: entryName(sheet.sides[home > away ? 0 : 1]) });
  let agreed = false;
  await dialog(t("slip.check"), (close) => {
    /** @param {boolean} yes */
    const answer = (yes) => () => {
      agreed = yes;
      close();
      ignoreSecondTap(document.body);
    };
    return [
      h("p", { class: "slip-name" }, h("b", {}, title)),
      result(sheet, scores),
      h(
        "div",
        { class: "actions" },
        button(t("slip.change"), answer(false), { autofocus: true }),
        button(t("slip.send"), answer(true), { class: "button primary" }),
      ),
    ];
  }).closed;
  return agreed;
}
