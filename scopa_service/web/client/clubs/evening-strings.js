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

  "problem.not_club_staff": ["Only the club’s staff can do that.", "Può farlo solo il direttivo del circolo."],
  "problem.club_private": [
    "A private club’s evenings are private too.",
    "Le serate di un circolo privato sono private anch’esse.",
  ],
  "problem.club_full": [
    "That would pass a club’s limits: 1,000 names, a staff of 10, 50 seasons, 100 evenings a season and 2,000 in all.",
    "Supereresti i limiti di un circolo: 1.000 nomi, 10 nel direttivo, 50 stagioni, 100 serate a stagione e 2.000 in tutto.",
  ],
  "problem.season_finished": [
    "The season is finished. Reopen it, or start another.",
    "La stagione è conclusa. Riaprila, o cominciane un’altra.",
  ],
  "problem.evening_differs": [
    "That day has an evening that is played in another way. Choose another day.",
    "Quel giorno c’è già una serata con un’altra formula. Scegli un altro giorno.",
  ],
  "problem.member_entered": [
    "A member is already in another entry. Take them out of it first.",
    "Un socio è già in un’altra iscrizione. Prima toglilo da quella.",
  ],
  "problem.not_claimed": [
    "To play online, a member must first claim their name.",
    "Per giocare online, un socio deve prima collegare il proprio nome.",
  ],
  "problem.member_name_taken": [
    "Another member has that name. Add something to tell them apart.",
    "Un altro socio ha già questo nome. Aggiungi qualcosa per distinguerli.",
  ],
  "problem.not_one_person": [
    "A member is one person. Add the two names one at a time.",
    "Un socio è una persona sola. Aggiungi i due nomi uno alla volta.",
  ],
};

addStrings(eveningStrings);
