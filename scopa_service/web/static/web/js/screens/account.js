import { Problem, get, interruptedAt, me, post, request, setSession, wasLoggedOut } from "../api/http.js";
import { device, refreshPlayer } from "../api/session.js";
import { moment, t } from "../i18n.js";
import { playerName } from "../names.js";
import { cameFrom, go, goBack, redraw } from "../navigation.js";
import { button, field, form, linkButton, tabs } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { later, page, paged, section, tag } from "../ui/layout.js";
import { toast } from "../ui/notices.js";

/** @typedef {{id: string, device: string, created_at: string, current: boolean}} Token */

const username = () =>
  field(t("account.username"), {
    name: "username",
    required: true,
    autocomplete: "username",
    autocapitalize: "none",
    spellcheck: "false",
  });

/** @param {string} label @param {string} name @param {"new" | "current"} age */
const password = (label, name, age) =>
  field(
    label,
    { name, type: "password", required: true, autocomplete: `${age}-password` },
    age === "new" ? t("account.password.help") : "",
  );

/** @param {Route} route */
export default async function account({ id }) {
  await refreshPlayer();
  const player = me();
  if (player && player.kind !== "guest") return registered(player);
  const registering = id ? id === "register" : player !== null;
  const links = tabs(t("account.title"), [
    [t("account.log_in"), "#/account/log-in", !registering],
    [t("account.register"), "#/account/register", registering],
  ]);
  const loggedOut = wasLoggedOut();
  const withoutAccount = () => carryOn(null);
  return page(
    t(loggedOut ? "account.logged_out" : "account.title"),
    "narrow",
    loggedOut && h("p", { class: "lead" }, t("account.logged_out.text")),
    links,
    h("div", { class: "panel" }, registering ? register() : logIn()),
    loggedOut && button(t("account.stay_out"), withoutAccount),
    player && linkButton(t("notify.title"), "#/notifications"),
    player && button(t("account.delete.guest"), askToDelete, { class: "button danger" }),
  );
}

/** Back to what this screen interrupted, or else home. @param {Parameters<typeof setSession>[0]} session */
function carryOn(session) {
  const interrupted = interruptedAt();
  setSession(session);
  if (interrupted) go(interrupted, { replace: true });
  else if (cameFrom()?.match(/^#\/(join|match|lobby|new|enter|competition|organise)/)) goBack();
  else go("#/");
}

/** @param {string} path @param {object} [more] @returns {(values: Record<string, string>) => Promise<void>} */
const enter = (path, more) => async (values) => {
  try {
    const session = await post(path, { ...values, ...more, device: device() });
    carryOn(session);
    toast(t("account.welcome", { name: playerName(session.player) }));
  } catch (error) {
    // An earlier try worked, though its reply was lost.
    if (error instanceof Problem && error.code === "already_registered") redraw();
    else throw error;
  }
};

const register = () => [
  h("p", {}, t(me() ? "account.register.guest" : "account.register.text")),
  form(
    t("account.create"),
    enter("/players", { keep_token: true }),
    username(),
    password(t("account.password"), "password", "new"),
  ),
];

const logIn = () => [
  me() && h("p", {}, t("account.log_in.guest")),
  form(
    t("account.log_in"),
    enter("/tokens"),
    username(),
    password(t("account.password"), "password", "current"),
  ),
];

/** @param {Player} player */
function registered(player) {
  const logOut = async () => {
    await request("DELETE", "/tokens/current");
    leave();
  };
  /** @param {Record<string, string>} values */
  const change = async (values) => {
    await post("/me/password", values);
    redraw();
    toast(t("account.changed"));
  };
  return page(
    playerName(player),
    "narrow",
    h(
      "div",
      { class: "actions even" },
      linkButton(t("account.profile"), `#/player/${player.id}`, "primary"),
      linkButton(t("bots.title"), "#/bots"),
      button(t("account.log_out"), logOut),
    ),
    linkButton(t("notify.title"), "#/notifications"),
    section(
      t("account.change"),
      form(
        t("account.change"),
        change,
        password(t("account.current"), "current_password", "current"),
        password(t("account.new"), "new_password", "new"),
      ),
    ),
    section(t("account.devices"), later(devices)),
    button(t("account.delete"), askToDelete, { class: "button danger" }),
  );
}

async function devices() {
  const list = h("ul", { class: "rows" });
  /** @param {Token} token */
  const draw = ({ id, device: name, created_at, current }) => {
    async function revoke() {
      await request("DELETE", `/tokens/${id}`).catch((error) => {
        if (error.status !== 404) throw error; // or it has logged out since the list was drawn
      });
      item.remove();
    }
    const since = t("account.since", { date: moment(created_at) });
    /** @type {HTMLElement} */
    const item = h(
      "li",
      { class: "row" },
      h("span", { class: "row-text" }, name && h("b", { dir: "auto" }, name), h("small", {}, since)),
      current
        ? tag(t("account.this_device"), "good")
        : button(t("account.log_out"), revoke, { class: "button small" }),
    );
    return item;
  };
  return [list, paged(list, await get("/tokens"), draw)];
}

async function askToDelete() {
  if (!(await confirm(t("account.delete"), t("account.delete.text"), t("account.delete")))) return;
  await request("DELETE", "/me");
  leave();
}

function leave() {
  setSession(null);
  go("#/");
}
