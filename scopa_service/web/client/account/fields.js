// What the forms that take a password share.

import { Problem, interruptedAt, me, post, setSession } from "../api/http.js";
import { device } from "../api/session.js";
import { maybe, t } from "../core/i18n.js";
import { cameFrom, go, goBack } from "../core/navigation.js";
import { playerName } from "../game/names.js";
import { offerSlot } from "../site/service.js";
import { field } from "../ui/controls.js";
import { fill } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

const SHORTEST_PASSWORD = 8;

/** @typedef {(values: Record<string, string>) => Promise<unknown>} Submit */

export const username = () =>
  field(t("account.username"), {
    name: "username",
    required: true,
    autocomplete: "username",
    autocapitalize: "none",
    spellcheck: "false",
  });

/** @param {string} label @param {string} name @param {"new" | "current"} age */
export const password = (label, name, age) =>
  field(
    label,
    { name, type: "password", required: true, autocomplete: `${age}-password` },
    age === "new" ? t("account.password.help") : "",
  );

export const email = (value = "") =>
  field(t("field.email"), { name: "email", type: "email", required: true, autocomplete: "email", value });

/** Stops once at a new password that is easy to guess. @param {Submit} submit @returns {Submit} */
export function warning(submit) {
  let warnedOf = "";
  return async (values) => {
    const chosen = values.new_password ?? values.password;
    if (chosen !== warnedOf && chosen.length >= SHORTEST_PASSWORD) {
      const asked = { password: chosen, username: values.username ?? me()?.name };
      const [code] = (await post("/password-checks", asked).catch(() => null))?.warnings ?? [];
      if (code) {
        warnedOf = chosen;
        throw new Problem(400, { detail: `${maybe(`weak.${code}`) ?? ""} ${t("weak.choose")}` });
      }
    }
    return submit(values);
  };
}

/** Logs in with a password, a code or a link. @param {string} path @param {object} body */
export async function enter(path, body) {
  const session = await post(path, { ...body, device: device() });
  carryOn(session);
  toast(t("account.welcome", { name: playerName(session.player) }));
}

/** Back to what this screen interrupted, or else home. @param {Parameters<typeof setSession>[0]} session */
export function carryOn(session) {
  const interrupted = interruptedAt();
  setSession(session);
  fill(offerSlot);
  if (interrupted) go(interrupted, { replace: true });
  else if (cameFrom()?.match(/^#\/(join|match|lobby|new|enter|competition|organise)/)) goBack();
  else go("#/", { replace: location.hash.includes("token=") });
}
