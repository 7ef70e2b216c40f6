import { t } from "../core/i18n.js";
import { redraw } from "../core/navigation.js";
import { CHOICES, prefer, preferences } from "../core/preferences.js";
import { picture } from "../game/cards.js";
import { choice, toggle } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h, refill } from "../ui/dom.js";

const LANGUAGES = { en: "English", it: "Italiano" };

export async function openSettings() {
  const { language, deck } = preferences;
  const body = h("div", { class: "form" });
  /** @param {Partial<Preferences>} change */
  const set = (change) => {
    prefer(change);
    shown.retitle(t("settings"));
    draw();
  };
  /** @param {Deck} deck */
  const sample = (deck) => [
    h(
      "span",
      { class: "sample", "aria-hidden": "true" },
      ["7D", "QH", "KS"].map((card) => picture(card, deck)),
    ),
    t(`deck.${deck}`),
  ];
  function draw() {
    refill(
      body,
      choice(
        "Language · Lingua",
        CHOICES.language,
        preferences.language,
        (lang) => h("span", { lang }, LANGUAGES[lang]),
        (language) => set({ language }),
      ),
      choice(t("settings.deck"), CHOICES.deck, preferences.deck, sample, (deck) => set({ deck })),
      choice(
        t("settings.theme"),
        CHOICES.theme,
        preferences.theme,
        (theme) => t(`theme.${theme}`),
        (theme) => set({ theme }),
      ),
      choice(
        t("settings.pace"),
        CHOICES.pace,
        preferences.pace,
        (pace) => t(`pace.${pace}`),
        (pace) => set({ pace }),
      ),
      toggle(t("settings.sound"), "", preferences.sound, (sound) => set({ sound })),
    );
  }
  draw();
  const shown = dialog(t("settings"), () => body);
  await shown.closed;
  if (language !== preferences.language || deck !== preferences.deck) redraw();
}
