// Set phrases: saying one, and showing those that are said.

import { post } from "../api/http.js";
import { maybe, t } from "../core/i18n.js";
import { load, save } from "../core/storage.js";
import { seatName } from "../game/names.js";
import { otherPeople } from "../people/actions.js";
import { button, iconButton, toggle } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce, toast } from "../ui/notices.js";

/** @import { LiveMatch } from "./live-match.js" */

const PHRASES = /** @type {const} */ (["hello", "good_luck", "well_played", "oops", "thanks", "good_game"]);
const SHOWN_MS = 5000;

/** @param {Api.View} view */
const isMuted = ({ id }) => load("muted") === id;

/** @param {LiveMatch} match @param {boolean} [labelled] */
export function phraseButton(match, labelled = false) {
  if (match.view.seat === null || !otherPeople(match.view).length) return null;
  const open = () => void dialog(t("phrases.title"), (close) => choices(match, close));
  return labelled
    ? button([icon("speech"), t("phrases.title")], open)
    : iconButton("speech", t("phrases.title"), open);
}

/** @param {LiveMatch} match @param {() => void} close */
function choices({ view, path }, close) {
  const partnered = view.status === "playing" && view.seats.length === 4;
  const hasPlayed = view.hand?.log.some((play) => play.seat === view.seat);
  const buttons = PHRASES.map((phrase) =>
    button(t(`phrase.${phrase}`), () => post(`${path}/phrases`, { phrase }).then(close)),
  );
  return [
    partnered && h("p", { class: "muted" }, t(hasPlayed ? "problem.not_between_hands" : "phrases.opponents")),
    !(partnered && hasPlayed) && h("div", { class: "phrases" }, buttons),
    toggle(t("phrases.mute"), "", isMuted(view), (muted) => save("muted", muted ? view.id : null)),
  ];
}

/** @param {LiveMatch} match @param {import("../board/board.js").Board} board */
export function showPhrases(match, board) {
  match.onPhrase = ({ seat, phrase }) => {
    const text = maybe(`phrase.${phrase}`);
    if (!text || (isMuted(match.view) && seat !== match.view.seat)) return;
    const line = `${seatName(match.view, seat)}: ${text}`;
    // An open dialog covers the table.
    if (document.querySelector("dialog[open]:not(:has(.phrases))")) return toast(line);
    const place = board.plates[seat].element;
    const bubble = h("p", { class: "bubble", "aria-hidden": "true" }, text);
    place.querySelector(".bubble")?.remove();
    place.append(bubble);
    announce(line);
    setTimeout(() => bubble.remove(), SHOWN_MS);
  };
}
