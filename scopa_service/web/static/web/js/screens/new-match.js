import { me } from "../api/http.js";
import { guestName } from "../guest-name.js";
import { duration, t } from "../i18n.js";
import { botsNotice } from "../ladder/counting.js";
import { catalogue, isStandard, rulesChooser } from "../rules-chooser.js";
import { LEVELS, PLAIN, lastSetup, remember, startMatch } from "../setup.js";
import { choice, form, toggle } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { page } from "../ui/layout.js";

/** @import { Setup } from "../setup.js" */
const CLOCKS = [null, 15, 30, 60, 86400];
const RATED_CLOCK = 30;

/** @param {Route} route */
export default async function newMatch({ query }) {
  const choices = await catalogue();
  const setup = lastSetup();
  const against = query.get("against");
  if (against === "bots" || against === "people") setup.against = against;
  // Not remembered: strangers must never find a table that was meant for friends.
  setup.public = query.has("public");
  const registered = me()?.kind === "registered";
  const name = guestName();
  const basics = h("div", { class: "form" });
  const rateable = () => registered && isStandard(choices, setup.rules);

  /** Makes a change, and undoes whatever cannot go with it. @param {Partial<Setup>} change */
  function set(change) {
    Object.assign(setup, change);
    if (!rateable() || change.turn_seconds === null) setup.rated = false;
    if (setup.rated) setup.turn_seconds ??= RATED_CLOCK;
    refill(basics, basicFields());
  }

  function basicFields() {
    const bots = setup.against === "bots";
    const ratedHelp = t(
      rateable() ? "new.rated.help" : registered ? "new.rated.standard" : "new.rated.guest",
    );
    return [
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
        t("new.clock"),
        CLOCKS,
        setup.turn_seconds,
        (seconds) => (seconds ? duration(seconds) : t("new.no_clock")),
        (turn_seconds) => set({ turn_seconds }),
      ),
      toggle(t("new.rated"), ratedHelp, setup.rated, (rated) => set({ rated }), !rateable()),
      bots && setup.rated && botsNotice(setup.rules.format, [setup.level]),
      toggle(t("new.public"), t(bots ? "new.public.history" : "new.public.lobby"), setup.public, (listed) =>
        set({ public: listed }),
      ),
    ];
  }

  async function start() {
    remember(setup);
    if (setup.against === "people") await name.commit();
    await startMatch(setup);
  }

  set(choices.formats.some(({ name }) => name === setup.rules.format) ? {} : { rules: PLAIN.rules });
  const rules = rulesChooser(setup.rules, (rules) => set({ rules }));
  return page(
    t("new.title"),
    "narrow",
    h("div", { class: "panel setup" }, form(t("new.start"), start, rules, basics)),
  );
}
