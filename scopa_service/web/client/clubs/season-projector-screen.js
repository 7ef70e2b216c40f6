import { page } from "../ui/layout.js";
import "./strings.js";

export const seasonProjectorScreen = () => page("", "medium");
