import { followAccount } from "./api/account-events.js";
import { Problem } from "./api/http.js";
import { t } from "./core/i18n.js";
import { noteArrival, setTitle } from "./core/navigation.js";
import { calls } from "./matches/notices.js";
import { siteHeader } from "./site/header.js";
import { appNotice, checkServer } from "./site/offline.js";
import { serviceNotices } from "./site/service.js";
import { linkButton } from "./ui/controls.js";
import { closeDialogs } from "./ui/dialog.js";
import { fill, focus, h } from "./ui/dom.js";
import { empty, failed, loading, page } from "./ui/layout.js";
import match from "./table/match-screen.js";

/**
 * @type {Record<string, () => Promise<{default: (route: Route) => Shown | Promise<Shown>}>>} `#/NAME/ID?QUERY`
 */
const SCREENS = {
  "": () => import("./site/home-screen.js"),
  new: () => import("./lobby/new-match-screen.js"),
  // Loaded with the page, since an import that fails on a bad connection stays failed.
  match: async () => ({ default: match }),
  join: () => import("./lobby/join-screen.js"),
  lobby: () => import("./lobby/lobby-screen.js"),
  matches: () => import("./matches/matches-screen.js"),
  people: () => import("./people/people-screen.js"),
  account: () => import("./account/account-screen.js"),
  bots: () => import("./bots/bots-screen.js"),
  notifications: () => import("./notifications/notifications-screen.js"),
  about: () => import("./site/about-screen.js"),
  leaderboards: () => import("./ratings/leaderboards-screen.js"),
  player: () => import("./profile/profile-screen.js"),
  tournaments: () => import("./tournaments/tournaments-screen.js"),
  tournament: () => import("./tournaments/tournament-screen.js"),
  organise: () => import("./competitions/organise-screen.js"),
  competition: () => import("./competitions/competition-screen.js"),
  enter: () => import("./competitions/enter-screen.js"),
  hand: () => import("./competitions/hand-screen.js"),
  pairings: () => import("./competitions/pairings-screen.js"),
  projector: () => import("./competitions/projector-screen.js"),
  honours: () => import("./competitions/honours-screen.js"),
  replay: () => import("./replay/replay-screen.js"),
  "how-to-play": () => import("./guide/guide-screen.js"),
};

// A screen that loads faster than this replaces the last one without a flash of "Loading".
const PATIENCE_MS = 300;
const RETRY_MS = 5000;

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
let visit = new AbortController();

async function route() {
  noteArrival();
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [name, id = ""] = path.split("/");
  closeDialogs();
  // A notice that leads somewhere has done its work.
  document.querySelector(".toast:has(a)")?.remove();
  const timer = setTimeout(
    () => signal.aborted || show(name, { title: t("loading"), body: loading() }),
    PATIENCE_MS,
  );
  const shown = await open(name, { id, query: new URLSearchParams(query), signal });
  clearTimeout(timer);
  if (signal.aborted) return;
  show(name, shown);
  followAccount();
}

/** @param {string} name @param {Route} where @returns {Promise<Shown>} */
async function open(name, where) {
  const missing = (text = t("missing.text")) =>
    page(t("missing.title"), "narrow", empty("cards", text, linkButton(t("nav.home"), "#/", "primary")));
  // The id goes into API paths.
  if (!Object.hasOwn(SCREENS, name) || !/^[\w-]*$/.test(where.id)) return missing();
  try {
    return await (await SCREENS[name]()).default(where);
  } catch (error) {
    checkServer();
    if (!(error instanceof Problem)) {
      // A module that failed to load stays failed until the page is loaded again.
      return page(
        t("failed.title"),
        "narrow",
        failed(error, () => location.reload()),
      );
    }
    if (error.status === 404) return missing(name === "join" ? t("join.unknown") : undefined);
    if (error.passing) setTimeout(() => where.signal.aborted || route(), RETRY_MS);
    return page(t("failed.title"), "narrow", failed(error, route));
  }
}

/** @param {string} name @param {Shown} shown */
function show(name, { title, body, bare }) {
  fill(app, !bare && [siteHeader(name), appNotice(), serviceNotices()], calls(Boolean(bare)), h("main", {}, body));
  setTitle(title);
  scrollTo(0, 0);
  focus(body.querySelector("h1"));
}

addEventListener("hashchange", route);
route();
