import { maybe } from "../core/i18n.js";
import { cardName, suitName } from "./cards.js";
import { valueOf } from "./deck.js";

/** A review's or a hint's reason, in the reader's language and suits. @param {Reason} reason */
export function reasonText({ code, params, text }) {
  const { card, rank, unseen, taken } = params;
  const words = {
    ...params,
    suit: suitName("D"),
    count: unseen ?? taken,
    card: card ? cardName(String(card)) : "",
    rank: rank ? valueOf(String(rank)) : "",
  };
  return maybe(`reason.${code}`, words) ?? text;
}
