import { get, me, post, request, setSession } from "../api/http.js";
import { refreshPlayer } from "../api/session.js";
import { moment, t } from "../i18n.js";
import { go, redraw } from "../navigation.js";
import { button, field, form, linkButton, tabs } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { later, page, paged, section, tag } from "../ui/layout.js";
import { toast } from "../ui/notices.js";

/** @typedef {{id: string, created_at: string, current: boolean}} Token */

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
  return page(
    t("account.title"),
    "narrow",
    links,
    h("div", { class: "panel" }, registering ? register() : logIn()),
  );
}

/** @param {string} path @returns {(values: Record<string, string>) => Promise<void>} */
const enter = (path) => async (values) => {
  setSession(await post(path, values));
  go("#/");
  toast(t("account.welcome", { name: me()?.name ?? "" }));
};

const register = () => [
  h("p", {}, t(me() ? "account.register.guest" : "account.register.text")),
  form(
    t("account.create"),
    enter("/players"),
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
    player.name,
    "narrow",
    h(
      "div",
      { class: "actions even" },
      linkButton(t("account.profile"), `#/player/${player.id}`, "primary"),
      button(t("account.log_out"), logOut),
    ),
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
  const draw = ({ id, created_at, current }) => {
    const revoke = () => request("DELETE", `/tokens/${id}`).then(() => item.remove());
    /** @type {HTMLElement} */
    const item = h(
      "li",
      { class: "row" },
      h("span", { class: "row-text" }, t("account.since", { date: moment(created_at) })),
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
