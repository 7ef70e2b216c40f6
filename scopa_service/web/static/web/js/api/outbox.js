// Moves on their way to the server. They outlive the table's screen, and none is given up without a word.

import { cardName } from "../cards/card.js";
import { t } from "../i18n.js";
import { sleep } from "../ui/dom.js";
import { explain, toast } from "../ui/notices.js";
import { Problem, post } from "./http.js";

const RETRY_MS = 1500;

/** @type {Map<string, {move: Move, answer: Promise<View | undefined>}>} By turn. */
const waiting = new Map();

/** @param {View} view */
const turnOf = ({ id, ply }) => `${id}/${ply}`;

// Closing or reloading the page would lose them, so the browser asks first.
addEventListener("beforeunload", (event) => waiting.size && event.preventDefault());

/** @param {View} view */
export const waitingMove = (view) => waiting.get(turnOf(view))?.move;

/**
 * Resolves to the view that came with the answer, if one did. A turn that has a move waiting keeps that one.
 * @param {View} view @param {Move} move @param {() => void} onUnanswered
 */
export function deliver(view, move, onUnanswered) {
  const turn = turnOf(view);
  const entry = waiting.get(turn) ?? {
    move,
    answer: send(view, move, onUnanswered).finally(() => waiting.delete(turn)),
  };
  waiting.set(turn, entry);
  return entry.answer;
}

/**
 * Repeating a move is safe, because it carries its ply. Only the answer tells whether it was the one played.
 * @param {View} view @param {Move} move @param {() => void} onUnanswered @returns {Promise<View | undefined>}
 */
async function send({ id, ply }, { card, capture }, onUnanswered) {
  for (;;) {
    try {
      return await post(`/matches/${id}/moves`, { ply, card, capture });
    } catch (error) {
      if (error instanceof Problem && error.passing) {
        onUnanswered();
        await sleep(RETRY_MS);
        continue;
      }
      const view = error instanceof Problem ? error.view : undefined;
      const reason = view && view.ply > ply ? t("move.overtaken") : explain(error);
      toast(t("move.dropped", { card: cardName(card) }), " ", reason);
      return view;
    }
  }
}
