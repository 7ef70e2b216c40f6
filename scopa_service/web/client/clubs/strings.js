import { addStrings } from "../core/i18n.js";
import { eveningStrings } from "./evening-strings.js";

export const clubsStrings = {
  ...eveningStrings,
};

addStrings(clubsStrings);
