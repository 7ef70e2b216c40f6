// The words that a competition's page needs too.

import { addStrings } from "../core/i18n.js";

export const eveningStrings = {
  "ticking.open": ["Tick names off the roster", "Spunta i nomi dei soci"],
  "ticking.title": ["Who is playing?", "Chi gioca?"],
  "ticking.search": ["Find a name", "Cerca un nome"],
  "ticking.online": [
    "Online, only members who have claimed their name can play.",
    "Online può giocare solo chi ha collegato il proprio nome.",
  ],
  "ticking.done": ["Done", "Fatto"],
  "ticking.people": ["{count} person is in.|{count} people are in.", "{count} iscritto.|{count} iscritti."],
  "ticking.pairs": ["{count} pair is in.|{count} pairs are in.", "{count} coppia iscritta.|{count} coppie iscritte."],
  "ticking.tap_one": ["Tap a name.", "Tocca un nome."],
  "ticking.tap_two": ["Tap two names.", "Tocca due nomi."],
  "ticking.partner": ["Now tap the partner of {name}.", "Ora tocca chi gioca con {name}."],
  "ticking.left_alone": [
    "{name} has no partner yet, and is not entered.",
    "{name} non ha ancora un compagno, e non è tra gli iscritti.",
  ],
  "ticking.with": ["with {name}", "con {name}"],
  "ticking.withdrawn": ["withdrawn", "ritiro"],
  "ticking.remove": ["Take out", "Togli"],
  "ticking.remove.text": ["Take {name} out of this evening?", "Togliere {name} da questa serata?"],
  "ticking.withdraw": ["Withdraw", "Ritira"],
  "ticking.withdraw.text": [
    "{name} will be in no more rounds. The results so far stay.",
    "{name}: nessun altro turno. I risultati già ottenuti restano.",
  ],
  "ticking.rejoin": ["Bring back", "Fai rientrare"],
  "ticking.rejoin.text": ["Bring {name} back into this evening?", "Far rientrare {name} in questa serata?"],
  "ticking.newcomer": ["Add a newcomer", "Aggiungi un nuovo socio"],
  "ticking.newcomer.help": ["They join the club’s roster too.", "Entra anche nell’elenco dei soci."],
  "ticking.newcomer.yes": ["Add and tick", "Aggiungi e spunta"],
  "roster.no_match": ["No name is like that.", "Nessun nome corrisponde."],
  "roster.empty": ["The roster is empty.", "L’elenco dei soci è vuoto."],

  "evening.date": ["Date", "Data"],
  "evening.repeat": ["The same as last week", "Come la volta scorsa"],
  "evening.repeat.next": ["Next evening: the same again", "Prossima serata: come questa"],
  "evening.repeat.from": ["The same as last week ({date})", "Come la volta scorsa ({date})"],
  "evening.repeat.text": [
    "The next evening is played like “{name}” of {date}.",
    "La prossima serata si gioca come «{name}» ({date}).",
  ],
  "evening.repeat.entries": ["With the same entries", "Con gli stessi iscritti"],
  "evening.repeat.entries.help": ["You can untick whoever stays at home.", "Poi puoi togliere chi resta a casa."],
  "evening.repeat.yes": ["Make the evening", "Crea la serata"],
};

addStrings(eveningStrings);
