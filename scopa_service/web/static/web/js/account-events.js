// Away from a table, the account's stream says when one needs attention.

import { me } from "./api/http.js";
import { listen, persist } from "./api/stream.js";
import { t } from "./i18n.js";
import { h, sleep } from "./ui/dom.js";
import { toast } from "./ui/notices.js";

const RETRY_MS = 10_000;

/** Fires `change` when one of my matches began, ended or came to my turn. */
export const accountEvents = new EventTarget();

/** @param {AbortSignal} signal */
export function followAccount(signal) {
  if (!me()) return;
  persist(signal, async (attempt) => {
    if (!document.hidden) await listen("/me/events", attempt, onEvent);
    await sleep(RETRY_MS, attempt);
  });
}

/** @param {{event: string, match: string}} data */
function onEvent({ event, match }) {
  accountEvents.dispatchEvent(new Event("change"));
  const link = `#/match/${match}`;
  if (event === "began" && location.hash !== link)
    toast(t("notice.began"), " ", h("a", { href: link }, t("notice.go")));
}
