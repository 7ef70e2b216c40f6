import { credentials, Problem, ROOT } from "../api/http.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

const KEEP_MS = 60_000;

/** A plain link would carry no token, and so miss the private matches. @param {string} id */
export const exportButton = (id) =>
  button(t("profile.export"), async () => {
    const unreachable = () => Promise.reject(new Problem(0, {}));
    const path = `${ROOT}/players/${id}/matches/export`;
    const response = await fetch(path, { headers: credentials() }).catch(unreachable);
    if (!response.ok) throw new Problem(response.status, await response.json().catch(() => ({})));
    const file = await response.blob().catch(unreachable);
    if (!file.size) return toast(t("profile.no_matches"));
    const href = URL.createObjectURL(file);
    h("a", { href, download: `scopa-${id}.ndjson` }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  });
