import { addStrings } from "../core/i18n.js";

export const watchingStrings = {
  "live.any": ["All", "Tutte"],
  "live.none": ["Nobody is playing a public match just now.", "In questo momento nessuno gioca una partita pubblica."],
  "live.none.bots": ["No match between bots is in play.", "Non c’è nessuna partita tra bot in corso."],
};

addStrings(watchingStrings);
