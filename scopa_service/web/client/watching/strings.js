import { addStrings } from "../core/i18n.js";

export const watchingStrings = {};

addStrings(watchingStrings);
