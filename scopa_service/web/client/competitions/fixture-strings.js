// The words for a league's fixtures, and for the scores that players enter.

export const fixtureStrings = {
  "competition.fixtures": ["Fixtures", "Incontri"],
  "competition.fixtures.mine": ["Mine", "I miei"],
  "competition.fixtures.unplayed": ["To play", "Da giocare"],
  "competition.fixtures.all": ["All", "Tutti"],
  "competition.fixtures.played": ["Played: {done} of {total}.", "Giocati: {done} su {total}."],
  "competition.to_play": ["Not played yet", "Ancora da giocare"],
  "competition.not_played": ["Not played", "Non giocato"],
  "competition.by_withdrawal": ["After a withdrawal", "Per ritiro"],
  "competition.league.in_play": ["The league is under way", "Il campionato è in corso"],
  "competition.start.league": ["Draw the fixtures", "Prepara il calendario"],
  "competition.start.league.text": [
    "Every round is drawn now, and takes its results in any order.",
    "Si formano subito tutti i turni, e i risultati possono arrivare in qualsiasi ordine.",
  ],
  "competition.take_back.league": [
    "All the fixtures are removed, and any match is called off. You can change the entries, and then draw them again.",
    "Il calendario sparisce, con le eventuali partite in corso. Puoi modificare gli iscritti e poi rifarlo.",
  ],
  "competition.finish.league": [
    "The fixtures that have not been played count for nothing, and the standings become final.",
    "Gli incontri non giocati non contano, e la classifica diventa definitiva.",
  ],
  "competition.withdraw.league": [
    "{name} keeps its results, and its opponents win the fixtures that it has not played.",
    "{name} conserva i risultati, e gli incontri non giocati vanno agli avversari.",
  ],
  "competition.print.fixtures": ["Fixtures to print", "Calendario da stampare"],
  "competition.ready": ["Ready to play", "Voglio giocare"],
  "competition.ready.no": ["Stop waiting", "Smetti di aspettare"],
  "competition.ready.waiting": [
    "{ready} is waiting for {awaited}.|{ready} are waiting for {awaited}.",
    "{ready} aspetta {awaited}.|{ready} aspettano {awaited}.",
  ],
  "competition.ready.help": [
    "Keep this page open. It takes you to the table when everyone is ready.",
    "Tieni aperta questa pagina: quando ci sono tutti ti porta al tavolo.",
  ],

  "competition.pairings": ["Pairings", "Abbinamenti"],
  "competition.slips": ["Score slips", "Foglietti"],
  "competition.print.slips": ["Score slips to print", "Foglietti da stampare"],
  "competition.slips.text": [
    "Cut these apart, one for each table. Whoever has a slip can enter that table’s score.",
    "Ritagliali, uno per tavolo. Chi ha il foglietto può inserire il punteggio di quel tavolo.",
  ],
  "competition.slips.missing": [
    "Some QR codes have not loaded. Try again in a moment.",
    "Alcuni codici QR non si sono caricati. Riprova tra un momento.",
  ],
  "competition.slip.scan": [
    "Scan to enter or check the score.",
    "Inquadra per inserire o controllare il punteggio.",
  ],
  "competition.slip.open": ["Score sheet: {table}", "Punteggio: {table}"],
  "competition.sheet.enter": ["Enter our score", "Inserisci il nostro punteggio"],
  "competition.sheet.check": ["Check our score", "Controlla il nostro punteggio"],
  "competition.reported": ["Entered by the players", "Inserito dai giocatori"],
  "competition.disputed": ["Disputed", "Contestato"],
  "competition.held_up": [
    "Waiting for a disputed score to be settled",
    "In attesa di decidere un punteggio contestato",
  ],
  "competition.disputes": [
    "A score is disputed|{count} scores are disputed",
    "Un punteggio è contestato|{count} punteggi sono contestati",
  ],
  "competition.disputes.text": [
    "Until you decide, no round is drawn and no winner is named.",
    "Finché non decidi, non parte un altro turno e non c’è un vincitore.",
  ],
  "competition.dispute.one": [
    "{first} was entered, and somebody says that it is wrong.",
    "È stato inserito {first}, ma qualcuno lo contesta.",
  ],
  "competition.dispute.two": [
    "{first} was entered, and somebody says that it was {other}.",
    "È stato inserito {first}, ma per qualcuno è finita {other}.",
  ],
  "competition.dispute.uphold": ["Uphold {scores}", "Conferma {scores}"],
  "competition.dispute.use": ["Change to {scores}", "Cambia in {scores}"],
  "competition.dispute.another": ["Another result", "Un altro risultato"],
};
