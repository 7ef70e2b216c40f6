import { t } from "../core/i18n.js";
import { sleep } from "../core/timers.js";
import { SECOND_TAP_MS, button, iconButton } from "./controls.js";
import { fill, h } from "./dom.js";

const FINGER_PX = 32;

/** @type {PointerEvent | undefined} */
let lastTap;
addEventListener("pointerdown", (event) => (lastTap = event), { capture: true });
addEventListener("keydown", () => (lastTap = undefined), { capture: true });
addEventListener("beforeunload", (event) => document.querySelector("dialog.once") && event.preventDefault());

/**
 * Opens a modal dialog. The browser keeps the focus inside it, and gives it back afterwards.
 * @param {string} title @param {(close: () => void) => import("./dom.js").Child} content
 * @param {string} [kind] A dialog of the kind `once` holds what cannot be shown again, and only its content closes it.
 */
export function dialog(title, content, kind = "") {
  let kept = kind === "once";
  const element = h("dialog", { class: `dialog ${kind}`, closedby: kept && "none" });
  const close = () => {
    kept = false;
    element.close();
  };
  const head = h("div", { class: "dialog-head" });
  /** @param {string} text */
  const retitle = (text) => {
    element.setAttribute("aria-label", text);
    fill(head, h("h2", {}, text), !kept && iconButton("close", t("close"), close));
  };
  retitle(title);
  element.append(
    head,
    h("div", { class: "dialog-body" }, content(close)),
    h("div", { class: "toasts", role: "status" }),
  );
  const closed = new Promise((resolve) =>
    // A browser that does not know `closedby` lets Escape close any dialog.
    element.addEventListener("close", () => (kept ? element.showModal() : resolve(undefined))),
  ).then(() => element.remove());
  document.body.append(element);
  element.showModal();
  ignoreSecondTap(element).then(() =>
    element.addEventListener("click", (event) => event.target === element && !kept && close()),
  );
  return { close, closed, retitle };
}

/**
 * Whatever has opened under the finger takes no tap until the finger has rested, which is when this resolves.
 * Keys and screen readers are not held up.
 * @param {HTMLElement} element
 */
async function ignoreSecondTap(element) {
  const { clientX: x = NaN, clientY: y = NaN } = lastTap ?? {};
  const near = [...element.querySelectorAll("button, a, label")].filter((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom) < FINGER_PX;
  });
  for (const control of near) control.classList.add("under-finger");
  let tap;
  do {
    tap = lastTap;
    await sleep(SECOND_TAP_MS);
  } while (lastTap && lastTap !== tap && Math.hypot(lastTap.clientX - x, lastTap.clientY - y) < FINGER_PX);
  for (const control of near) control.classList.remove("under-finger");
}

/**
 * Asks before something that cannot be undone.
 * @param {string} title @param {string} text @param {string} yes
 */
export async function confirm(title, text, yes) {
  let agreed = false;
  await dialog(title, (close) => {
    const agree = () => {
      agreed = true;
      close();
    };
    return [
      h("p", {}, text),
      h(
        "div",
        { class: "actions" },
        button(t("cancel"), close, { autofocus: true }),
        button(yes, agree, { class: "button danger" }),
      ),
    ];
  }).closed;
  ignoreSecondTap(document.body);
  return agreed;
}

export function closeDialogs() {
  for (const element of document.querySelectorAll("dialog")) if (!element.matches(".once")) element.close();
}
