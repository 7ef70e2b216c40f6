import { page } from "../ui/layout.js";
import "./strings.js";

export const claimScreen = () => page("", "medium");
