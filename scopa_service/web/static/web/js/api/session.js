import { t } from "../i18n.js";
import { get, me, post, setPlayer, setSession } from "./http.js";

/** Asks who I am. That also finds out a token that no longer works, which is then dropped. */
export async function refreshPlayer() {
  try {
    if (me()) setPlayer(await get("/me"));
  } catch (error) {
    if (me()) throw error;
  }
}

/** Makes a guest of a visitor, at the moment one is first needed. @param {string} [name] */
export async function ensurePlayer(name) {
  await refreshPlayer();
  if (!me()) setSession(await post("/guests", { name: name || t("name.guest") }));
}
