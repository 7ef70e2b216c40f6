// How players and their ratings appear in tables.

import { t } from "../core/i18n.js";
import { playerName } from "../game/names.js";
import { h, isolated } from "../ui/dom.js";
import { tag } from "../ui/layout.js";

/** A name, linked to its profile if it has one. @param {Api.Identity | (Api.Person & { deleted?: boolean })} player */
export function playerLink(player) {
  const name = isolated(playerName(player));
  return [
    player.id && !player.deleted ? h("a", { href: `#/player/${player.id}` }, name) : name,
    player.kind === "engine" && [" ", tag("bot")],
  ];
}

/** @param {number | null} rank */
export const rankMark = (rank, medal = true) => h("span", { class: "rank", "data-rank": medal && rank }, rank ?? "–");

/** The ends of an axis that holds all of these. @param {Api.Interval[]} intervals @returns {[number, number]} */
export function scaleOf(intervals) {
  const ends = intervals.flatMap(({ rating, low, high }) => [low ?? rating, high ?? rating]);
  return [Math.min(...ends) - 10, Math.max(...ends) + 10];
}

/**
 * A rating with its 95% interval, in figures and as a bar.
 * @param {Api.Interval} interval @param {[number, number]} scale
 */
export function ratingWithInterval({ rating, low, high }, [least, most]) {
  if (low === null || high === null) return h("b", {}, rating);
  const bar = h("span", { class: "interval" });
  for (const [name, value] of Object.entries({ low, rating, high })) {
    bar.style.setProperty(
      `--${name}`,
      `${Math.min(100, Math.max(0, (100 * (value - least)) / (most - least)))}%`,
    );
  }
  const figures = h(
    "span",
    {},
    h("b", {}, rating),
    h("small", {}, low === high ? t("rating.anchor") : `${low}–${high}`),
  );
  return h("span", { class: "rating" }, bar, figures);
}
