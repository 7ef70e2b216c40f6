// Finding a name on a roster.

import { h } from "../ui/dom.js";

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/[\p{M}'’]/gu, "").toLowerCase();

/**
 * Those with every word that was typed, in any order, whatever the accents.
 * @template {{name: string}} Named
 * @param {Named[]} people @param {string} typed
 */
export function matching(people, typed) {
  const words = plain(typed).split(/\s+/);
  return people.filter(({ name }) => words.every((word) => plain(name).includes(word)));
}

/** @param {string} label @param {() => void} onInput */
export function searchField(label, onInput) {
  const words = { placeholder: label, "aria-label": label };
  const input = h("input", { type: "search", ...words, dir: "auto", autocomplete: "off", oninput: onInput });
  return { input, element: h("div", { class: "field" }, input) };
}
