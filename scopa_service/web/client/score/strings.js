import { addStrings } from "../core/i18n.js";

export const scoreStrings = {};

addStrings(scoreStrings);
