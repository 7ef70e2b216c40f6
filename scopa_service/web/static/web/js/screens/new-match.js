import { get, me } from "../api/http.js";
import { guestName } from "../guest-name.js";
import { duration, t } from "../i18n.js";
import { botsNotice } from "../ladder/counting.js";
import { SWITCHES } from "../names.js";
import { LEVELS, PLAIN, lastSetup, remember, startMatch } from "../setup.js";
import { choice, form, toggle } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { page } from "../ui/layout.js";

/** @import { Setup } from "../setup.js" */
/** @typedef {{formats: {name: Format, players: number[]}[]}} Catalogue */

const TARGETS = [11, 21];
const CLOCKS = [null, 15, 30, 60, 86400];
const RATED_CLOCK = 30;

/** @param {Route} route */
export default async function newMatch({ query }) {
  /** @type {Catalogue} */
  const { formats } = await get("/rules");
  const setup = lastSetup();
  const against = query.get("against");
  if (against === "bots" || against === "people") setup.against = against;
  // Not remembered: strangers must never find a table that was meant for friends.
  setup.public = query.has("public");
  const registered = me()?.kind === "registered";
  const name = guestName();
  const [basics, variants] = [h("div", { class: "form" }), h("div", { class: "form" })];

  /** @param {Format} format */
  const playersFor = (format) => formats.find((each) => each.name === format)?.players ?? [];
  const hasVariants = () => setup.rules.capture !== "any" || SWITCHES.some((each) => setup.rules[each]);
  const rateable = () =>
    registered && !hasVariants() && setup.rules.players === playersFor(setup.rules.format)[0];

  /**
   * Makes a change, and undoes whatever cannot go with it.
   * @param {Partial<Setup>} change @param {Partial<Rules>} [rules]
   */
  function set(change, rules) {
    Object.assign(setup, change, { rules: { ...setup.rules, ...rules } });
    const allowed = playersFor(setup.rules.format);
    if (rules?.format || !allowed.includes(setup.rules.players)) setup.rules.players = allowed[0];
    if (setup.rules.capture === "fifteen") setup.rules.assi = false;
    if (!rateable() || change.turn_seconds === null) setup.rated = false;
    if (setup.rated) setup.turn_seconds ??= RATED_CLOCK;
    refill(basics, basicFields());
    refill(variants, variantFields());
  }

  function basicFields() {
    const { format, players, target } = setup.rules;
    const bots = setup.against === "bots";
    const ratedHelp = t(
      rateable() ? "new.rated.help" : registered ? "new.rated.standard" : "new.rated.guest",
    );
    return [
      choice(
        t("new.format"),
        formats.map((each) => each.name),
        format,
        (each) => t(`format.${each}`),
        (format) => set({}, { format }),
        t(`format.${format}.help`),
      ),
      playersFor(format).length > 1 &&
        choice(
          t("new.players"),
          playersFor(format),
          players,
          (count) => (count === 4 ? t("new.pairs") : count),
          (players) => set({}, { players }),
        ),
      choice(
        t("new.against"),
        /** @type {const} */ (["bots", "people"]),
        setup.against,
        (each) => t(`against.${each}`),
        (against) => set({ against }),
        bots ? "" : t("against.people.help"),
      ),
      bots
        ? choice(
            t("new.level"),
            LEVELS,
            setup.level,
            (each) => t(`level.${each}`),
            (level) => set({ level }),
            t(`level.${setup.level}.help`),
          )
        : name.element,
      choice(
        t("new.target"),
        TARGETS,
        target,
        (count) => t("points", { count }),
        (target) => set({}, { target }),
      ),
      choice(
        t("new.clock"),
        CLOCKS,
        setup.turn_seconds,
        (seconds) => (seconds ? duration(seconds) : t("new.no_clock")),
        (turn_seconds) => set({ turn_seconds }),
      ),
      toggle(t("new.rated"), ratedHelp, setup.rated, (rated) => set({ rated }), !rateable()),
      bots && setup.rated && botsNotice(format, [setup.level]),
      toggle(t("new.public"), t(bots ? "new.public.history" : "new.public.lobby"), setup.public, (listed) =>
        set({ public: listed }),
      ),
    ];
  }

  function variantFields() {
    const { rules } = setup;
    return [
      choice(
        t("new.capture"),
        /** @type {const} */ (["any", "fewest", "fifteen"]),
        rules.capture,
        (each) => t(`capture.${each}`),
        (capture) => set({}, { capture }),
        t(`capture.${rules.capture}.help`),
      ),
      SWITCHES.map((each) =>
        toggle(
          t(`switch.${each}`),
          t(`switch.${each}.help`),
          rules[each],
          (on) => set({}, { [each]: on }),
          each === "assi" && rules.capture === "fifteen",
        ),
      ),
    ];
  }

  async function start() {
    remember(setup);
    if (setup.against === "people") await name.commit();
    await startMatch(setup);
  }

  set({}, playersFor(setup.rules.format).length ? {} : PLAIN.rules);
  const more = h("details", { open: hasVariants() }, h("summary", {}, t("new.variants")), variants);
  return page(
    t("new.title"),
    "narrow",
    h("div", { class: "panel setup" }, form(t("new.start"), start, basics, more)),
  );
}
