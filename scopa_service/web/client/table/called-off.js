import { maybe } from "../core/i18n.js";
import { playerName } from "../game/names.js";

/** Why a match was called off, and because of whom. Undefined if that is not known. @param {Summary} match */
export function whyCalledOff({ called_off, seats, seat: mine }) {
  if (!called_off) return undefined;
  const { reason, seat } = called_off;
  if (seat === null) return maybe(`called_off.${reason}`);
  const name = seats[seat].reserved_name ?? playerName(seats[seat]);
  return maybe(`called_off.${reason}.${seat === mine ? "you" : "other"}`, { name });
}
