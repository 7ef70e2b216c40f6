// A card's picture, put together from the parts in templates/web/art. They come inside the page,
// so that no card depends on a later fetch.

import { svg } from "../ui/dom.js";
import { rankOf, suitOf, valueOf } from "./deck.js";

/** @typedef {[x: number, y: number, scale: number, turn?: number]} Place */

/**
 * Signs in rows, each row `[y, ...xs]`.
 * @param {number} scale @param {number[][]} lines @returns {Place[]}
 */
const rows = (scale, ...lines) =>
  lines.flatMap(([y, ...xs]) => xs.map((x) => /** @type {Place} */ ([x, y, scale])));

/** @type {Record<string, Place[]>} Coins and cups. */
const ROUND = {
  A: rows(2.2, [72, 50]),
  2: rows(1.6, [45, 50], [106, 50]),
  3: rows(1.2, [32, 50], [76, 50], [120, 50]),
  4: rows(1.08, [50, 34.5, 65.5], [101, 34.5, 65.5]),
  5: rows(1, [37, 35.5, 64.5], [76, 50], [115, 35.5, 64.5]),
  6: rows(1, [35, 35.5, 64.5], [76, 35.5, 64.5], [117, 35.5, 64.5]),
  7: rows(0.93, [28, 36, 64], [58, 50], [88, 36, 64], [122, 36, 64]),
};

/** @type {Record<string, Place[]>} Swords and clubs. */
const LONG = {
  A: rows(1.95, [68, 50]),
  2: [
    [36, 76, 1.65],
    [64, 74, 1.65, 180],
  ],
  3: [
    [28, 84, 1.3, -5],
    [72, 84, 1.3, 5],
    [50, 66, 1.6],
  ],
  4: rows(1.05, [42, 36, 64], [108, 36, 64]),
  5: [...rows(0.95, [38, 35, 65], [112, 35, 65]), [50, 75, 1, 90]],
  6: rows(0.98, [43, 31, 50, 69], [107, 31, 50, 69]),
  7: [...rows(0.92, [37, 32, 50, 68], [113, 32, 50, 68]), [50, 75, 1.05, 90]],
};

/** @type {Record<string, Place[]>} */
const FRENCH = {
  A: rows(2, [75, 50]),
  2: rows(1.3, [42, 50], [108, 50]),
  3: rows(1.2, [34, 50], [75, 50], [116, 50]),
  4: rows(1.05, [44, 35.5, 64.5], [106, 35.5, 64.5]),
  5: rows(1.02, [38, 35.5, 64.5], [75, 50], [112, 35.5, 64.5]),
  6: rows(1, [34, 35.5, 64.5], [75, 35.5, 64.5], [116, 35.5, 64.5]),
  7: rows(0.95, [29, 35.5, 64.5], [54, 50], [79, 35.5, 64.5], [120, 35.5, 64.5]),
};

/** @type {Record<Deck, Record<string, [badge: string, tunic: string, cloak: string]>>} */
const COLOURS = {
  italian: {
    D: ["#8a5706", "#d9822b", "#27588f"],
    H: ["#b02e25", "#c2372c", "#37784a"],
    S: ["#27588f", "#3469a6", "#b93329"],
    C: ["#2c6b40", "#3c8450", "#8c3b62"],
  },
  french: {
    D: ["#c22d28", "#c9452c", "#27588f"],
    H: ["#c22d28", "#b92a35", "#2f6e52"],
    S: ["#1f2530", "#2b4a7c", "#b93329"],
    C: ["#1f2530", "#2c6650", "#8c3b62"],
  },
};

/** @type {Record<string, [number, number]>} Where each Italian figure's raised hand is. */
const HANDS = { J: [77, 60], Q: [80, 51], K: [79, 63] };

/** @param {Card} card @param {Deck} deck */
export function face(card, deck) {
  const value = valueOf(card);
  return svg(
    "svg",
    { viewBox: "0 0 100 150", class: "face", "aria-hidden": "true" },
    deck === "italian" ? italian(card) : french(card),
    svg("rect", { x: 2.5, y: 2.5, width: 21, height: 22, rx: 6, fill: suitColour(suitOf(card), deck) }),
    svg("text", { x: 13, y: 20, class: value === 10 ? "value wide" : "value" }, value),
    sign(suitOf(card), deck, 12.5, 35, 0.56),
  );
}

export const backFace = () =>
  svg("svg", { viewBox: "0 0 100 150", class: "face", "aria-hidden": "true" }, svg("use", { href: "#back" }));

/** @param {string} suit @param {Deck} deck */
export const suitColour = (suit, deck) => COLOURS[deck][suit][0];

/** A suit's sign alone, at the size of text. @param {string} suit @param {Deck} deck */
export function suitSign(suit, deck) {
  return svg(
    "svg",
    { viewBox: "-17 -17 34 34", class: "sign", "aria-hidden": "true" },
    sign(suit, deck, 0, 0, 1),
  );
}

/** @param {Card} card */
function italian(card) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const long = isLong(suit, "italian");
  if (rank in HANDS) {
    const [x, y] = HANDS[rank];
    return [
      part("italian", rank, [0, 0, 1], clothes(suit, "italian")),
      part("italian", suit, long ? [x + 1.5, y - 17, 0.82, 5] : [x + 1, y - 14, 0.92]),
      part("italian", "fist", [x, y, 1]),
    ];
  }
  const signs = (long ? LONG : ROUND)[rank].map((place) => part("italian", suit, place));
  return [rank === "A" && part("italian", "wreath", [50, 76, 1]), signs];
}

/** @param {Card} card */
function french(card) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const letter = svg("text", { x: 88, y: 142, class: "letter", fill: suitColour(suit, "french") }, rank);
  if (rank in FRENCH) {
    const signs = FRENCH[rank].map(([x, y, scale]) => part("french", suit, [x, y, scale, y > 90 ? 180 : 0]));
    return [rank === "A" && part("french", "wreath", [50, 75, 1]), signs, letter];
  }
  return [
    part("french", "frame", [0, 0, 1]),
    part("french", rank, [0, 0, 1], clothes(suit, "french")),
    part("french", rank, [100, 150, 1, 180], clothes(suit, "french")),
    part("french", "sash", [0, 0, 1]),
    part("french", suit, [80, 24, 0.72]),
    part("french", suit, [20, 126, 0.72, 180]),
    letter,
  ];
}

/**
 * A sign in a square: the long ones lie across it.
 * @param {string} suit @param {Deck} deck @param {number} x @param {number} y @param {number} scale
 */
function sign(suit, deck, x, y, scale) {
  return part(deck, suit, isLong(suit, deck) ? [x, y, scale * 0.68, 35] : [x, y, scale]);
}

/** @param {string} suit @param {Deck} deck */
const isLong = (suit, deck) => deck === "italian" && (suit === "S" || suit === "C");

/** @param {string} suit @param {Deck} deck */
const clothes = (suit, deck) => ({ color: COLOURS[deck][suit][1], fill: COLOURS[deck][suit][2] });

/** @param {Deck} deck @param {string} id @param {Place} place @param {Record<string, string>} [paint] */
function part(deck, id, [x, y, scale, turn = 0], paint = {}) {
  const transform = `translate(${x} ${y}) rotate(${turn}) scale(${scale})`;
  return svg("use", { href: `#${deck}-${id}`, transform, ...paint });
}
