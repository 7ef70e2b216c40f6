// Away from a table, the account's stream says when one needs attention.

import { me } from "./api/http.js";
import { listen, persist } from "./api/stream.js";
import { t } from "./i18n.js";
import { h, sleep } from "./ui/dom.js";
import { toast } from "./ui/notices.js";

const RETRY_MS = 10_000;
const NOTICE_DELAY_MS = 1500;

/** Fires `change` when one of my matches began, ended or came to my turn. */
export const accountEvents = new EventTarget();

/** @param {AbortSignal} signal */
export function followAccount(signal) {
  if (!me()) return;
  persist(signal, async (attempt) => {
    if (!document.hidden) await listen("/me/events", attempt, (data) => onEvent(data, signal));
    await sleep(RETRY_MS, attempt);
  });
}

/** @param {{event: string, match: string}} data @param {AbortSignal} signal */
async function onEvent({ event, match }, signal) {
  accountEvents.dispatchEvent(new Event("change"));
  // A match that began at this page's own request takes the page there, and needs no notice.
  await sleep(NOTICE_DELAY_MS, signal);
  const link = `#/match/${match}`;
  if (event === "began" && !signal.aborted)
    toast(t("notice.began"), " ", h("a", { href: link }, t("notice.go")));
}
