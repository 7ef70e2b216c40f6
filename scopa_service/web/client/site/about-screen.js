import { t } from "../core/i18n.js";
import { h } from "../ui/dom.js";
import { page, section } from "../ui/layout.js";
import { service } from "./service.js";

export async function aboutScreen() {
  const told = await service();
  const notices = /** @type {const} */ (["contact", "privacy", "terms"]).map(
    (name) => told[name] && section(t(`about.${name}`), h("p", { class: "as-written", dir: "auto" }, told[name])),
  );
  return page(
    t("service.about"),
    "medium",
    h("p", { class: "lead" }, t("about.version", { version: told.version })),
    notices,
    section(t("about.data"), h("p", {}, t("about.data.text"))),
  );
}
