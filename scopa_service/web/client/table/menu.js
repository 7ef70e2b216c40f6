import { t } from "../core/i18n.js";
import { guideText } from "../guide/guide-screen.js";
import { notCountedText } from "../matches/not-counted.js";
import { companyButton } from "../people/at-table.js";
import { openSettings } from "../site/settings.js";
import { button, copyLink, linkButton } from "../ui/controls.js";
import { confirm, dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { withdrawButton } from "./withdraw.js";

/** @param {import("./live-match.js").LiveMatch} match */
export function openMenu(match) {
  const { view } = match;
  dialog(t("table.menu"), (close) => {
    const resign = async () => {
      close();
      const text = t(view.rated && !view.not_counted ? "resign.rated" : "resign.text");
      if (await confirm(t("resign.title"), text, t("resign"))) await match.act("resign");
    };
    const settings = () => {
      close();
      openSettings();
    };
    // Over the table, which goes on following the match.
    const guide = () => {
      close();
      dialog(t("guide.title"), guideText, "guide");
    };
    return h(
      "div",
      { class: "menu" },
      button([icon("settings"), t("settings")], settings),
      button([icon("book"), t("guide.title")], guide),
      companyButton(view),
      button([icon("link"), t("table.share")], () => copyLink(`#/match/${view.id}`)),
      view.status === "playing" &&
        view.results.length > 0 &&
        !view.sealed &&
        linkButton([icon("chart"), t("table.replay")], `#/replay/${view.id}`),
      withdrawButton(match, close),
      view.status === "playing" && view.seat !== null && button([icon("flag"), t("resign")], resign),
      view.not_counted && h("p", { class: "muted" }, notCountedText(view)),
      view.timeouts_left !== null &&
        h("p", { class: "muted" }, t(view.rated ? "table.clock_rule.rated" : "table.clock_rule")),
      h("p", { class: "muted keys" }, t("table.keys")),
    );
  });
}
