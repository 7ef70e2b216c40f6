import { t } from "../core/i18n.js";
import { button } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

/** The one showing of a bot's token, which is kept nowhere. @param {{token: string, player: Player}} made */
export const showToken = ({ token, player }) =>
  dialog(t("bots.token", { name: player.name }), (close) => [
    h("p", {}, t("bots.token.once")),
    copyable(t("bots.token.label"), token),
    connectCommand(token),
    button(t("bots.token.done"), close, { class: "button primary" }),
  ]).closed;

export const connectCommand = (token = "…") =>
  copyable(t("bots.command"), `SCOPA_TOKEN=${token} scopa connect ${location.origin} "python3 engine.py"`);

/** @param {string} what @param {string} text */
function copyable(what, text) {
  const code = h("code", { translate: "no" }, text);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      toast(t("bots.copied"));
    } catch {
      // The clipboard is closed to pages over plain HTTP.
      getSelection()?.selectAllChildren(code);
      toast(t("bots.copy.by_hand"));
    }
  }
  const attributes = { class: "button small", "aria-label": t("bots.copy", { what }) };
  return h("div", { class: "copyable" }, h("b", {}, what), button(t("bots.copy.short"), copy, attributes), code);
}
