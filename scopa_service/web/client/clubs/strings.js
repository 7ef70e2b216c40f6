import { addStrings } from "../core/i18n.js";

export const clubsStrings = {};

addStrings(clubsStrings);
