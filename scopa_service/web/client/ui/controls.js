import { t } from "../core/i18n.js";
import { linkTo } from "../core/navigation.js";
import { fill, h, spoken } from "./dom.js";
import { complaint, tellSideEffects } from "./form-notices.js";
import { icon } from "./icons.js";
import { explain, toast } from "./notices.js";
import { SECOND_TAP_MS } from "./second-tap.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { Icon } from "./icons.js" */

let fields = 0;
let restTimer = 0;

/**
 * A button that ignores presses while its action runs, and reports its failure.
 * @param {Child} label @param {() => unknown} action @param {Attributes} [attributes]
 */
export function button(label, action, attributes = {}) {
  const element = h("button", { type: "button", class: "button", ...attributes }, label);
  element.addEventListener("click", async () => {
    await whileBusy(element, action, toast);
    if (!element.isConnected && element.closest("li")) restRows();
  });
  return element;
}

/** A row has gone, and the next has moved under the finger, where the second of two taps would press its button. */
function restRows() {
  document.body.classList.add("rows-moved");
  clearTimeout(restTimer);
  restTimer = setTimeout(() => document.body.classList.remove("rows-moved"), SECOND_TAP_MS);
}

/** @param {Icon} name @param {string} label @param {() => unknown} action @param {Attributes} [attributes] */
export const iconButton = (name, label, action, attributes = {}) =>
  button(icon(name), action, { class: "icon-button", "aria-label": label, title: label, ...attributes });

/** A link that looks like a button. @param {Child} label @param {string} href @param {string} [kind] */
export const linkButton = (label, href, kind = "") => h("a", { href, class: `button ${kind}` }, label);

/**
 * A form that shows what went wrong next to the field at fault, or else next to its button.
 * @param {string} label
 * @param {(values: Record<string, string>) => unknown} action
 * @param {Child[]} children
 */
export function form(label, action, ...children) {
  const error = h("p", { class: "form-error", role: "alert" });
  const submit = h("button", { class: "button primary" }, label);
  const element = h("form", { class: "form", novalidate: true }, children, h("div", { class: "form-end" }, error, submit));
  const report = (/** @type {string} */ message) => fill(error, icon("warning"), message);
  /** @param {HTMLInputElement} input */
  function pointAt(input) {
    input.closest("details")?.setAttribute("open", "");
    if (input.offsetParent) input.after(error);
    report(complaint(input));
    input.focus();
    input.parentElement?.scrollIntoView({ block: "center" });
  }
  function clear() {
    fill(error);
    if (error.nextSibling !== submit) submit.before(error);
  }
  tellSideEffects(element);
  element.addEventListener("input", () => error.nextSibling !== submit && clear());
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    clear();
    const invalid = /** @type {HTMLInputElement | null} */ (element.querySelector(":invalid:not(fieldset)"));
    if (invalid) return pointAt(invalid);
    const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element)));
    whileBusy(submit, () => action(values), report);
  });
  return element;
}

/** @param {string} label @param {Attributes} attributes @param {string} [help] */
export function field(label, attributes, help) {
  const id = `field-${fields++}`;
  return h(
    "div",
    { class: "field" },
    h("label", { for: id }, label),
    h("input", { id, dir: "auto", "aria-describedby": help && `${id}-help`, ...attributes }),
    help && h("small", { id: `${id}-help` }, help),
  );
}

/**
 * One of a few, as radio buttons in a row.
 * @template Value
 * @param {string} legend @param {readonly Value[]} values @param {Value} chosen
 * @param {(value: Value) => Child} label @param {(value: Value) => void} onChange @param {string} [help]
 */
export function choice(legend, values, chosen, label, onChange, help) {
  const name = `field-${fields++}`;
  const options = values.map((value, index) => {
    const attributes = { type: "radio", name, checked: value === chosen, "data-key": `${legend}-${index}` };
    return h(
      "label",
      {},
      h("input", { ...attributes, onchange: () => onChange(value) }),
      h("span", {}, label(value)),
    );
  });
  return h(
    "fieldset",
    { class: "choice" },
    h("legend", {}, legend),
    h("div", { class: "segments" }, options),
    help && h("small", {}, help),
  );
}

/**
 * @param {string} label
 * @param {string} help
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 * @param {boolean} [disabled]
 */
export function toggle(label, help, checked, onChange, disabled = false) {
  const input = h("input", { type: "checkbox", role: "switch", checked, disabled, "data-key": label });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "toggle" }, h("span", {}, label, help && h("small", {}, help)), input);
}

/**
 * Links to the variants of one screen.
 * @param {string} label @param {[text: string, href: string, current: boolean][]} links
 */
export const tabs = (label, links) =>
  h(
    "nav",
    { class: "segments", "aria-label": label },
    links.map(([text, href, current]) =>
      h("a", { href, "aria-current": current && "true" }, h("span", {}, text)),
    ),
  );

/** @param {string} label @param {number} done @param {number} total */
export const progress = (label, done, total) =>
  h("label", { class: "progress" }, spoken(label), h("progress", { value: done, max: total || 1 }));

/**
 * Copies a link, or shows it where the clipboard is closed to pages, as it is over plain HTTP.
 * @param {string} hash
 */
export async function copyLink(hash) {
  const link = linkTo(hash);
  try {
    await navigator.clipboard.writeText(link);
    toast(t("link.copied"));
  } catch {
    prompt(t("link.copy"), link);
  }
}

/** @param {HTMLElement} control @param {() => unknown} action @param {(message: string) => void} report */
async function whileBusy(control, action, report) {
  // Not `disabled`, which would drop the keyboard's focus.
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  try {
    await action();
  } catch (error) {
    report(explain(error));
  } finally {
    control.removeAttribute("aria-busy");
  }
}

/** @param {string} code @param {string} label */
export const codeBox = (code, label) =>
  h("p", { class: "invite-code" }, h("small", {}, label), h("b", {}, code.replace(/(.{4})(?=.)/g, "$1 ")));
