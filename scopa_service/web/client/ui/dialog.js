import { t } from "../core/i18n.js";
import { button, form, iconButton } from "./controls.js";
import { fill, h } from "./dom.js";
import { ignoreSecondTap } from "./second-tap.js";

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

/**
 * A form in a dialog, which closes once the action has worked.
 * @param {string} title @param {string} label
 * @param {(values: Record<string, string>) => unknown} action It may return false to stay open.
 * @param {import("./dom.js").Child[]} fields
 */
export function ask(title, label, action, ...fields) {
  dialog(title, (close) => form(label, async (values) => (await action(values)) === false || close(), fields));
}

export function closeDialogs() {
  for (const element of document.querySelectorAll("dialog")) if (!element.matches(".once")) element.close();
}
