import { addStrings } from "../core/i18n.js";

export const profileStrings = {
  "profile.undecided": ["{count} with no winner", "{count} senza vincitore"],
  "profile.export": ["Download the matches", "Scarica le partite"],
  "profile.since": ["Playing since {date}", "Gioca dal {date}"],
  "profile.watch": ["Playing now: watch", "Sta giocando: guarda"],
  "profile.owner": ["a bot run by", "bot gestito da"],
  "profile.empty": [
    "No finished matches yet, apart from any daily deals and practice.",
    "Ancora nessuna partita conclusa, a parte smazzate del giorno e allenamenti.",
  ],
  "profile.rating": ["{format} rating", "Punteggio a {format}"],
  "profile.unrated": [
    "No rated match yet in this game.",
    "Ancora nessuna partita classificata in questo gioco.",
  ],
  "profile.rank": ["Rank", "Posizione"],
  "profile.peak": ["Peak", "Massimo"],
  "profile.chart": [
    "Rating over the latest matches, from {from} to {to}",
    "Punteggio nelle ultime partite, da {from} a {to}",
  ],
  "profile.record": ["Record", "Bilancio"],
  "profile.scope": ["Scope per hand", "Scope a mano"],
  "profile.categories": [
    "Share of hands in which each point was won",
    "Quota delle mani in cui ha fatto ciascun punto",
  ],
  "profile.rivals": ["Head to head", "Scontri diretti"],
  "profile.matches": ["Latest matches", "Ultime partite"],
  "profile.no_matches": ["No public matches.", "Nessuna partita pubblica."],
};
addStrings(profileStrings);
