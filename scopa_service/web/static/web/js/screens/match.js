import { get } from "../api/http.js";
import { LiveMatch } from "../api/live-match.js";
import { t } from "../i18n.js";
import { terms } from "../names.js";
import { redraw } from "../navigation.js";
import { table } from "../table/table.js";
import { waitingRoom } from "../table/waiting-room.js";
import { linkButton } from "../ui/controls.js";
import { empty, page } from "../ui/layout.js";

/** @param {Route} route @returns {Promise<Shown>} */
export default async function match({ id, signal }) {
  /** @type {View} */
  const view = await get(`/matches/${id}`);
  if (view.hand) return { title: terms(view), body: table(new LiveMatch(view, signal)), bare: true };
  if (view.status !== "waiting") {
    return page(
      t("closed.title"),
      "narrow",
      empty("cards", t("closed.text"), linkButton(t("new.title"), "#/new", "primary")),
    );
  }
  const live = new LiveMatch(view, signal);
  live.on("view", () => live.view.status !== "waiting" && redraw());
  return waitingRoom(live);
}
