import { t } from "../core/i18n.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */

/**
 * A page for a whole room, which keeps the screen on until it is left.
 * @param {AbortSignal} signal @param {{href: string, "aria-label": string}} back @param {Child} heading @param {Child} panes
 */
export function projector(signal, back, heading, panes) {
  // Where the browser allows it. It lets go whenever the page is hidden.
  async function stayAwake() {
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    signal.addEventListener("abort", () => lock?.release());
  }
  stayAwake();
  addEventListener("visibilitychange", stayAwake, { signal });
  signal.addEventListener("abort", () => document.fullscreenElement && document.exitFullscreen());
  const fullScreen = () => document.documentElement.requestFullscreen();
  const head = h(
    "header",
    {},
    h("a", { ...back, class: "icon-button" }, icon("back")),
    heading,
    document.fullscreenEnabled && button(t("full_screen"), fullScreen, { class: "button glass small" }),
  );
  return h("div", { class: "projector" }, head, h("div", {}, panes));
}
