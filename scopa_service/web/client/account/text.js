import { withStrings } from "../core/i18n.js";
import strings from "./recovery-strings.js";

/** As the client's own `t`, with the strings that are loaded only for these screens. */
export const t = withStrings(strings);
