export default {
  "call.dismiss": ["Dismiss", "Nascondi"],
  "offer.made": [
    "{name} offers a rematch.|{name} offer a rematch.",
    "{name} propone la rivincita.|{name} propongono la rivincita.",
  ],
  "challenge.made": ["{name} challenges you.", "{name} ti sfida."],
  "challenge.partner": ["{name} asks you to be their partner.", "{name} ti vuole come compagno."],
  "challenge.accept": ["Accept", "Accetta"],
  "challenge.awaited": ["Invited", "In attesa"],
  "challenge.later": ["Answer later", "Rispondi più tardi"],
  "challenge.title": ["Challenge", "Sfida"],
  "challenge.send": ["Send the challenge", "Lancia la sfida"],
  "challenge.withdraw": ["Withdraw the challenge", "Ritira la sfida"],
  "challenge.public": ["Listed on your profile, and your followers can watch.", "Compare nel tuo profilo, e chi ti segue può guardarla."],
  "challenge.brief": [
    "The clock is short, so your seat is freed after {count} minutes away from this page.",
    "Il tempo per mossa è poco: dopo {count} minuti lontano da questa pagina perdi il posto.",
  ],
  "challenge.rated": [
    "It is rated, so anyone who has been away is asked again before the deal.",
    "È classificata: chi si è allontanato deve confermare prima che si diano le carte.",
  ],
  "challenge.patient": [
    "You can leave this page. A challenge waits for a day.",
    "Puoi lasciare questa pagina. Una sfida resta aperta per un giorno.",
  ],
  "offer.decline": ["Decline", "Rifiuta"],
  "offer.go": ["Go to the rematch", "Vai alla rivincita"],
  "offer.played": ["See the rematch", "Guarda la rivincita"],
  "offer.gone": ["The rematch went ahead without you.", "La rivincita è cominciata senza di te."],
  "offer.awaited": ["Waiting for {name}", "Aspettiamo {name}"],
  "offer.declined": ["{name} declined.", "{name} ha rifiutato."],

  "queue.bot_accounts": ["Other people's bots", "Bot di altre persone"],
  "queue.bot_accounts.help": [
    "You may be seated with a program that someone wrote.",
    "Potresti trovare al tavolo un programma scritto da qualcuno.",
  ],
  "queue.draw": ["Partners are drawn at the deal.", "Le coppie si sorteggiano quando si danno le carte."],
  "queue.looking": ["Looking for players", "Cerchiamo giocatori"],
  "queue.looking.pair": ["Looking for another pair", "Cerchiamo un’altra coppia"],
  "queue.close": [
    "Those near your rating come first, and after half a minute anyone.",
    "Prima chi ha un punteggio vicino al tuo, dopo mezzo minuto chiunque.",
  ],
  "queue.offer": ["Nobody yet", "Ancora nessuno"],
  "queue.offer.text": ["Keep waiting, or play the computer now.", "Aspetta ancora, o gioca subito col computer."],
  "queue.offer.take": ["Play the computer", "Gioca col computer"],
  "queue.pair": ["With my own partner", "In coppia con chi voglio"],
  "queue.pair.help": [
    "You get a link for your partner, and you meet another pair.",
    "Ricevi un link per chi gioca con te, e incontrate un’altra coppia.",
  ],
  "queue.pair.invited": [
    "{names} would like you as a partner, against another pair.",
    "{names} ti vuole in coppia, contro un’altra coppia.",
  ],
  "queue.pair.ready": ["{names} are partners.", "{names} giocano in coppia."],
  "queue.partner.title": ["Make a pair", "Forma la coppia"],
  "queue.partner.invite": ["Invite your partner", "Invita chi gioca con te"],
  "queue.partner": ["Waiting for your partner", "Aspettiamo chi gioca con te"],
  "queue.out.title": ["You are not in the queue", "Non sei in coda"],
  "queue.out.text": [
    "A place is kept only while its page is open and in sight.",
    "Il posto resta tuo solo finché la pagina è aperta e in vista.",
  ],

  "lease.brief": [
    "Stay on this page: leaving it gives up your seat.",
    "Resta su questa pagina: se la lasci perdi il posto.",
  ],
  "lease.inviting": [
    "The match is rated, so your seat is freed after {count} minutes away from this page.",
    "La partita è classificata: dopo {count} minuti lontano da questa pagina perdi il posto.",
  ],
  "lease.partner": [
    "You have {count} minutes to send the link from another app.",
    "Hai {count} minuti per mandare il link da un’altra app.",
  ],
  "lease.left.queue": ["You have left the queue.", "Non sei più in coda."],
  "lease.left.table": ["You have given up your seat.", "Hai lasciato il tuo posto."],

  withdraw: ["Call it off", "Annulla la partita"],
  "withdraw.title": ["Call the match off?", "Vuoi annullare la partita?"],
  "withdraw.text": ["It ends for everyone, and nobody loses.", "Finisce per tutti, e nessuno perde."],

  "notify.title": ["Notifications", "Notifiche"],
  "notify.when_begun": ["Notify me when it begins", "Avvisami quando comincia"],

  "join.account": ["Log in or register first", "Prima accedi o registrati"],

  "called_off.expired": [
    "It waited too long, or its players were away.",
    "L’attesa è durata troppo, o i giocatori si sono allontanati.",
  ],
  "called_off.moved": ["Its players were dealt in at another table.", "Si è giocato a un altro tavolo."],
  "called_off.left": ["Its players have left.", "I giocatori se ne sono andati."],
  "called_off.left.you": ["You left.", "Hai lasciato il tavolo."],
  "called_off.left.other": ["{name} left.", "{name} ha lasciato il tavolo."],
  "called_off.timeout.you": ["You ran out of time too often.", "Hai fatto scadere il tempo troppe volte."],
  "called_off.timeout.other": [
    "{name} ran out of time too often.",
    "{name} ha fatto scadere il tempo troppe volte.",
  ],
  "called_off.abandoned.you": ["You did not come back to play.", "Non hai più ripreso la partita."],
  "called_off.abandoned.other": ["{name} did not come back to play.", "{name} non ha più ripreso la partita."],
  "called_off.cancelled": ["Its tournament was cancelled.", "Il suo torneo è stato annullato."],
  "called_off.cancelled.you": ["You closed the table.", "Hai chiuso il tavolo."],
  "called_off.cancelled.other": ["{name} closed the table.", "{name} ha chiuso il tavolo."],
  "called_off.declined.other": ["{name} declined.", "{name} ha rifiutato."],
  "called_off.uncounted": ["It does not count.", "La partita non conta."],

  "problem.would_resign": [
    "The match is under way, and leaving now would lose it.",
    "La partita è in corso: lasciarla ora vorrebbe dire perderla.",
  ],
  "problem.players_gone": ["The other players are no longer here.", "Gli altri giocatori non ci sono più."],
  "problem.not_invited": ["No seat here is kept for you.", "Qui non c’è un posto riservato a te."],
};
