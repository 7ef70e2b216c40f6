import { addStrings } from "../core/i18n.js";

export const seasonStrings = {
  "season.tabs": ["The season", "La stagione"],
  "season.tab.standings": ["Standings", "Classifica"],
  "season.tab.calendar": ["Calendar", "Calendario"],
  "season.tab.more": ["More", "Altro"],
  "season.new": ["New season", "Nuova stagione"],
  "season.name.help": ["For example, Winter league.", "Per esempio, Campionato d’inverno."],
  "field.best": ["Evenings that count", "Serate che contano"],
  "season.best.all": ["All", "Tutte"],
  "season.best.help": [
    "With 8, each member’s best 8 count. Leave it empty to count them all.",
    "Con 8 contano le 8 migliori di ogni socio. Lascia vuoto per contarle tutte.",
  ],
  "season.best_count": [
    "Each member’s best evening counts|Each member’s best {count} evenings count",
    "Conta la serata migliore di ogni socio|Contano le {count} serate migliori di ogni socio",
  ],
  "season.all_count": ["Every evening counts", "Contano tutte le serate"],
  "season.scale.own": ["Our own points", "Punteggio del circolo"],
  "field.scale": ["Points for each place", "Punti per ogni posto"],
  "season.scale.help": [
    "From the most to the least, with spaces: 10 6 4 2 1. Later places get the last number. Leave it empty for the usual points.",
    "Dal più alto al più basso, separati da spazi: 10 6 4 2 1. I posti successivi prendono l’ultimo numero. Lascia vuoto per i punti normali.",
  ],
  "season.scale.usual": [
    "An evening gives 1 point, and 1 more for each entry placed below yours.",
    "Una serata dà 1 punto, più 1 per ogni iscritto o coppia che finisce dietro di te.",
  ],
  "season.scale.text": [
    "Points by place: {scale}, and the last of these for every later place.",
    "Punti secondo il posto: {scale}; l’ultimo vale anche per i posti successivi.",
  ],
  "season.points": ["Points", "Punti"],
  "season.played": ["Evenings", "Serate"],
  "season.tap": ["Tap a name to see how the total came about.", "Tocca un nome per vedere da dove viene il totale."],
  "season.mine": ["You are number {rank}. Points: {points}", "Sei al {rank}º posto. Punti: {points}"],
  "season.no_standings": [
    "The standings begin when the first evening is finished.",
    "La classifica comincia quando finisce la prima serata.",
  ],
  "season.no_evenings": ["No evenings yet", "Ancora nessuna serata"],
  "season.played_count": [
    "{count} evening played|{count} evenings played",
    "{count} serata giocata|{count} serate giocate",
  ],
  "season.next": ["Next evening: {date}", "Prossima serata: {date}"],
  "season.in_play": ["Being played: {date}", "Serata in corso: {date}"],
  "season.to_evening": ["Go to the evening", "Vai alla serata"],
  "season.new_evening": ["New evening", "Nuova serata"],
  "season.finished": ["Finished", "Conclusa"],
  "season.winners": ["Won by {names}|Won jointly by {names}", "Vince {names}|Vincono a pari merito {names}"],
  "season.no_winner": ["The season ended with no results.", "La stagione si è chiusa senza risultati."],
  "season.show": ["Show and share", "Mostra e condividi"],
  "season.edit": ["Change the name or the points", "Cambia il nome o i punti"],
  "season.finish": ["Finish the season", "Concludi la stagione"],
  "season.finish.text": [
    "Whoever is first wins it. You can reopen it later.",
    "Vince chi è in testa. Potrai riaprirla.",
  ],
  "season.finish.unplayed": [
    "{count} evening on the calendar has not been played.|{count} evenings on the calendar have not been played.",
    "{count} serata in calendario non è stata giocata.|{count} serate in calendario non sono state giocate.",
  ],
  "season.reopen": ["Reopen the season", "Riapri la stagione"],
  "season.reopen.text": [
    "It has no winner until you finish it again.",
    "Resta senza vincitore finché non la concludi di nuovo.",
  ],
  "season.delete": ["Delete the season", "Elimina la stagione"],
  "season.delete.text": [
    "Its standings go for good. Its evenings stay with the club, but for the empty ones.",
    "La classifica sparisce per sempre. Le serate restano al circolo, tranne quelle vuote.",
  ],

  "unlisted.title": ["Not on the roster", "Non sono tra i soci"],
  "unlisted.text": [
    "In each of these entries somebody is not a member, and gets no points.",
    "In ognuna di queste iscrizioni qualcuno non è socio, e resta senza punti.",
  ],
  "unlisted.fix": ["Who was it?", "Chi era?"],
  "unlisted.player": ["Player {number}", "Giocatore {number}"],
  "unlisted.keep": ["A visitor: no points", "Un ospite: niente punti"],
  "unlisted.add": ["A new member: add to the roster", "Un nuovo socio: aggiungilo all’elenco"],
  "unlisted.online": [
    "This evening was played online. A member gets its points by opening their personal link with the account that played.",
    "Questa serata si è giocata online. Un socio ne riceve i punti aprendo il suo link personale con l’account che ha giocato.",
  ],

  "calendar.status.running": ["In play", "In corso"],
  "calendar.status.finished": ["Played", "Giocata"],
  "calendar.status.cancelled": ["Cancelled", "Annullata"],
  "calendar.first": [
    "Make the first evening, and you can then fill in the whole calendar like it.",
    "Crea la prima serata: poi potrai riempire tutto il calendario sul suo modello.",
  ],
  "calendar.ahead": ["Fill in the calendar", "Compila il calendario"],
  "calendar.like": [
    "Each evening is played like “{name}”, and starts with no entries.",
    "Ogni serata si gioca come «{name}», e parte senza iscritti.",
  ],
  "calendar.every": ["How often", "Ogni quanto"],
  "calendar.weekly": ["Every week", "Ogni settimana"],
  "calendar.fortnightly": ["Every two weeks", "Ogni due settimane"],
  "calendar.from": ["First day", "Primo giorno"],
  "calendar.until": ["Until", "Fino al"],
  "calendar.days": ["Untick the days when the club does not meet", "Togli la spunta ai giorni in cui non si gioca"],
  "calendar.taken": ["(already there)", "(c’è già)"],
  "calendar.count": [
    "{count} evening will be added.|{count} evenings will be added.",
    "Verrà aggiunta {count} serata.|Verranno aggiunte {count} serate.",
  ],
  "calendar.no_days": ["There is no day to add. Check the dates.", "Nessun giorno da aggiungere. Controlla le date."],
  "calendar.add": ["Add to the calendar", "Aggiungi al calendario"],
  "calendar.change": ["Change the evening of {date}", "Modifica la serata di {date}"],
  "calendar.move": ["Change the date", "Cambia la data"],
  "calendar.put_in": ["Put it in “{name}”", "Spostala in «{name}»"],
  "calendar.put_in.text": [
    "Its results will count in that season alone.",
    "I suoi risultati conteranno solo in quella stagione.",
  ],
  "calendar.take_out": ["Take it out of the season", "Toglila dalla stagione"],
  "calendar.take_out.text": [
    "It stays on the club’s page, and gives no points.",
    "Resta nella pagina del circolo, e non dà punti.",
  ],
  "calendar.delete": ["Delete the evening", "Elimina la serata"],
  "calendar.delete.text": [
    "It goes for good, with any entries that it has.",
    "Sparisce per sempre, con gli eventuali iscritti.",
  ],

  "past.title": ["Paste a past evening", "Incolla una serata passata"],
  "past.name": ["Club evening", "Serata al circolo"],
  "past.label": [
    "The final order, winner first: a person or a pair on each line, as in Rossi & Bianchi. For a tie, start the lines with the same number.",
    "La classifica finale, dal primo all’ultimo: una persona o una coppia per riga, come Rossi & Bianchi. Per un pari merito, comincia le righe con lo stesso numero.",
  ],
  "past.two": ["The lines are read as pairs.", "Le righe sono lette come coppie."],
  "past.new": [
    "{names} is not on the roster, and will be added. Check the spelling.|These are not on the roster, and will be added: {names}. Check the spelling.",
    "{names} non è tra i soci, ed entrerà nell’elenco. Controlla come è scritto.|Questi nomi non sono tra i soci, ed entreranno nell’elenco: {names}. Controlla come sono scritti.",
  ],
  "past.add": ["Add the evening", "Aggiungi la serata"],
};

addStrings(seasonStrings);
