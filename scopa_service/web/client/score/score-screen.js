import { page } from "../ui/layout.js";
import "./strings.js";

export const scoreScreen = () => page("", "medium");
