// Moves on their way to the server. They outlive the table's screen, and none is given up without a word.

import { Problem, request } from "../api/http.js";
import { t } from "../core/i18n.js";
import { sleep } from "../core/timers.js";
import { cardName } from "../game/cards.js";
import { explain, toast } from "../ui/notices.js";

const RETRY_MS = 1500;

/**
 * The table that a move was made at.
 * @typedef {object} Table
 * @property {() => boolean} isStreaming Whether its stream is bringing views, so that a reply need not.
 * @property {(ply: number) => Promise<boolean>} passes Whether a view from after this ply comes in good time.
 * @property {() => void} onUnanswered
 */

/** @type {Map<string, {move: Api.Move, answer: Promise<Api.View | undefined>}>} By turn. */
const waiting = new Map();

/** @param {Api.View} view */
const turnOf = ({ id, ply }) => `${id}/${ply}`;

// Closing or reloading the page would lose them, so the browser asks first.
addEventListener("beforeunload", (event) => waiting.size && event.preventDefault());

/** @param {Api.View} view */
export const waitingMove = (view) => waiting.get(turnOf(view))?.move;

/**
 * Resolves to the view that came with the answer, if one did. A turn that has a move waiting keeps that one.
 * @param {Api.View} view @param {Api.Move} move @param {Table} table
 */
export function deliver(view, move, table) {
  const turn = turnOf(view);
  const entry = waiting.get(turn) ?? {
    move,
    answer: send(view, move, table).finally(() => waiting.delete(turn)),
  };
  waiting.set(turn, entry);
  return entry.answer;
}

/**
 * Repeating a move is safe, because it carries its ply. Only the answer tells whether it was the one played.
 * @param {Api.View} view @param {Api.Move} move @param {Table} table @returns {Promise<Api.View | undefined>}
 */
async function send({ id, ply }, { card, capture }, table) {
  for (let first = true; ; first = false) {
    try {
      /** @type {Record<string, string>} */
      const headers = first && table.isStreaming() ? { Prefer: "return=minimal" } : {};
      const { data } = await request("POST", `/matches/${id}/moves`, { body: { ply, card, capture }, headers });
      // If the stream fails to bring the view after all, the same move sent again is answered with it.
      if (data || (await table.passes(ply))) return data ?? undefined;
    } catch (error) {
      if (error instanceof Problem && error.passing) {
        table.onUnanswered();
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
