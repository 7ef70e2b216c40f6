import { withStrings } from "../i18n.js";
import strings from "../strings/bots.js";

export const t = withStrings(strings);
