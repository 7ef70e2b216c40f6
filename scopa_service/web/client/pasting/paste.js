// Entering a pasted list.

import { post } from "../api/http.js";
import { t } from "../core/i18n.js";
import { form, toggle } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { fill, h, isolated } from "../ui/dom.js";

/** @import { LiveCompetition } from "../competitions/live-competition.js" */

/** The names are shown as the server read them, before any is entered. @param {LiveCompetition} live */
export function askList(live) {
  const path = "/entries/paste";
  const box = h("textarea", { id: "pasted", rows: 6, required: true, autofocus: true, dir: "auto" });
  const preview = h("div", { class: "stack" });
  let header = false;
  const { close } = dialog(t("competition.paste"), () => [
    form(
      t("competition.paste.check"),
      check,
      h("div", { class: "field" }, h("label", { for: "pasted" }, t("competition.paste.label")), box),
      toggle(t("competition.paste.header"), "", header, (on) => {
        header = on;
        fill(preview);
      }),
    ),
    preview,
  ]);
  box.addEventListener("input", () => fill(preview));

  async function check() {
    const list = { text: box.value, header };
    /** @type {Api.Pasted} */
    const { names } = await post(live.path + path, { ...list, preview: true });
    const add = () => live.change("POST", path, list);
    fill(
      preview,
      h(
        "ol",
        { class: "numbered" },
        names.map((name) => h("li", {}, isolated(name))),
      ),
      form(t("competition.paste.add", { count: names.length }), () => add().then(close)),
    );
    preview.querySelector("button")?.focus();
  }
}
