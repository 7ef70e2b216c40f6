import { t } from "../core/i18n.js";
import { button } from "../ui/controls.js";
import { fetchFile, saveFile } from "../ui/download.js";
import { toast } from "../ui/notices.js";

/** @param {string} id */
export const exportButton = (id) =>
  button(t("profile.export"), async () => {
    const file = await fetchFile(`/players/${id}/matches/export`);
    if (file.size) saveFile(file, `scopa-${id}.ndjson`);
    else toast(t("profile.no_matches"));
  });
