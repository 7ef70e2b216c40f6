import { page } from "../ui/layout.js";
import "./strings.js";

export const seasonScreen = () => page("", "medium");
