import { t } from "../core/i18n.js";
import { button, iconButton } from "./controls.js";
import { fill, h } from "./dom.js";

/**
 * Opens a modal dialog. The browser keeps the focus inside it, and gives it back afterwards.
 * @param {string} title @param {(close: () => void) => import("./dom.js").Child} content @param {string} [kind]
 */
export function dialog(title, content, kind = "") {
  const element = h("dialog", { class: `dialog ${kind}` });
  const close = () => element.close();
  const head = h("div", { class: "dialog-head" });
  /** @param {string} text */
  const retitle = (text) => {
    element.setAttribute("aria-label", text);
    fill(head, h("h2", {}, text), iconButton("close", t("close"), close));
  };
  retitle(title);
  element.append(
    head,
    h("div", { class: "dialog-body" }, content(close)),
    h("div", { class: "toasts", role: "status" }),
  );
  element.addEventListener("click", (event) => event.target === element && close());
  const closed = new Promise((resolve) => element.addEventListener("close", resolve)).then(() =>
    element.remove(),
  );
  document.body.append(element);
  element.showModal();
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
  return agreed;
}

export function closeDialogs() {
  for (const element of document.querySelectorAll("dialog")) element.close();
}
