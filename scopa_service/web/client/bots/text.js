import { withStrings } from "../core/i18n.js";
import strings from "./strings.js";

export const t = withStrings(strings);
