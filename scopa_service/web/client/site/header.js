import { me } from "../api/http.js";
import { t } from "../core/i18n.js";
import { playerName } from "../game/names.js";
import { iconButton } from "../ui/controls.js";
import { h, isolated } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSettings } from "./settings.js";

const COMPETITIONS = ["organise", "competition", "enter", "hand", "pairings", "honours", "score"];
const CLUBS = ["clubs", "club", "claim", "member", "season"];

/**
 * @type {[import("../core/i18n.js").Key, import("../ui/icons.js").Icon, string[]][]} Each link, and the screens under it.
 */
const LINKS = [
  ["nav.play", "cards", ["", "new", "how-to-play", "puzzles", "puzzle", "mistakes", "daily", "lessons"]],
  ["nav.lobby", "people", ["lobby", "join", "match", "live"]],
  ["nav.people", "search", ["people"]],
  ["nav.matches", "log", ["matches"]],
  ["nav.leaderboards", "ranks", ["leaderboards", "player"]],
  ["nav.tournaments", "trophy", ["tournaments", "tournament", "bots", ...COMPETITIONS, ...CLUBS]],
];

/** @param {string} screen */
export function siteHeader(screen) {
  const player = me();
  const links = LINKS.map(([label, name, screens]) =>
    h(
      "a",
      { href: `#/${screens[0]}`, "aria-current": screens.includes(screen) && "page" },
      icon(name),
      t(label),
    ),
  );
  return h(
    "header",
    { class: "site-header" },
    h("a", { href: "#/", class: "brand" }, "Scopa"),
    h("nav", { class: "site-nav", "aria-label": t("nav.label") }, links),
    h(
      "a",
      { href: "#/account", class: "account-link" },
      icon("person"),
      isolated(player ? playerName(player) : t("account.log_in")),
    ),
    iconButton("settings", t("settings"), () => void openSettings()),
  );
}
