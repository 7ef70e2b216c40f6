import { listed, maybe, t } from "../core/i18n.js";
import { preferences } from "../core/preferences.js";
import { h, spoken } from "../ui/dom.js";
import { backFace, face, suitColour, suitSign } from "./card-face.js";
import { rankOf, suitOf, valueOf } from "./deck.js";

/** "seven of coins", by the deck in use. A court card adds its value. @param {Card} card */
export function cardName(card) {
  const rank = maybe(`rank.${preferences.deck}.${rankOf(card)}`) ?? rankOf(card);
  const name = t("card.name", { rank, suit: suitName(suitOf(card)) });
  return valueOf(card) > 7 ? `${name} (${valueOf(card)})` : name;
}

/** @param {string} suit */
export const suitName = (suit) => maybe(`suit.${preferences.deck}.${suit}`) ?? suit;

/** @param {Card[]} cards */
export const cardNames = (cards) => listed(cards.map(cardName));

/** @param {Card} card @param {Deck} [deck] */
export const picture = (card, deck = preferences.deck) =>
  h(
    "span",
    { class: "card", role: "img", "aria-label": cardName(card), "data-card": card },
    face(card, deck),
  );

/** A card that can be pressed, once it is given something to do. @param {Card} card */
export const cardButton = (card) =>
  h(
    "button",
    { type: "button", class: "card", "data-card": card },
    face(card, preferences.deck),
    spoken(cardName(card)),
  );

export const back = () => h("span", { class: "card back" }, backFace());

/** A card at the size of a word: its value and suit. @param {Card} card */
export function chip(card) {
  const attributes = { class: "chip", role: "img", "aria-label": cardName(card), "data-card": card };
  const element = h("span", attributes, valueOf(card), suitSign(suitOf(card), preferences.deck));
  element.style.color = suitColour(suitOf(card), preferences.deck);
  return element;
}

/** @param {Card[]} cards */
export const chips = (cards) => h("span", { class: "chips" }, cards.map(chip));
