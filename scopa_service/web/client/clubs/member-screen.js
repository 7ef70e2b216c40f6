import { page } from "../ui/layout.js";
import "./strings.js";

export const memberScreen = () => page("", "medium");
