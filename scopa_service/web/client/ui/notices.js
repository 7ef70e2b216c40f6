import { Problem } from "../api/http.js";
import { t } from "../core/i18n.js";
import { h } from "./dom.js";

const TOAST_MS = 6000;

/** Says something to a screen reader only. @param {string} text */
export function announce(text) {
  const line = h("p", {}, text);
  document.getElementById("announcer")?.append(line);
  setTimeout(() => line.remove(), TOAST_MS);
}

/** @param {import("./dom.js").Child[]} content */
export function toast(...content) {
  const note = h("p", { class: "toast" }, content);
  // An open dialog covers the page, toasts included.
  const home =
    document.querySelector("dialog[open]:last-of-type .toasts") ?? document.getElementById("toasts");
  home?.replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** What to tell the user about something thrown. @param {unknown} error */
export function explain(error) {
  if (error instanceof Problem) return error.message;
  console.error(error);
  return t("problem.unexpected");
}
