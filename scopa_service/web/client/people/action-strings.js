// What a table needs of other people: phrases, following and blocking.

export default {
  "phrase.hello": ["Hello!", "Ciao!"],
  "phrase.good_luck": ["Good luck!", "Buona fortuna!"],
  "phrase.well_played": ["Well played!", "Bella giocata!"],
  "phrase.oops": ["Oops!", "Ops!"],
  "phrase.thanks": ["Thanks!", "Grazie!"],
  "phrase.good_game": ["Good game!", "Bella partita!"],
  "phrases.title": ["Say something", "Di’ qualcosa"],
  "phrases.mute": ["Mute this table", "Silenzia questo tavolo"],
  "phrases.opponents": [
    "Partners may not signal, so only your opponents will see it.",
    "Tra compagni non si fanno segni: lo vedranno solo gli avversari.",
  ],
  "problem.not_between_hands": [
    "Partners speak only between hands. Wait until this one is over.",
    "A coppie si parla solo tra una mano e l’altra. Aspetta che finisca questa.",
  ],

  "company.title": ["Players", "Giocatori"],
  "person.challenge": ["Challenge", "Sfida"],
  "person.no_challenge": ["They do not take challenges from you.", "Non accetta sfide da te."],
  "person.follow": ["Follow", "Segui"],
  "person.unfollow": ["Stop following", "Non seguire più"],
  "person.block": ["Block", "Blocca"],
  "person.unblock": ["Unblock", "Sblocca"],
  "person.blocked": ["You have blocked this player.", "Hai bloccato questo giocatore."],
  "person.block.title": ["Block {name}?", "Vuoi bloccare {name}?"],
  "person.block.text": [
    "You will not be able to challenge, follow or speak to each other, or sit down together. A match that has begun goes on, and a competition can still pair you.",
    "Non potrete più sfidarvi, seguirvi, parlarvi né sedervi allo stesso tavolo. Una partita già iniziata continua, e un torneo può ancora abbinarvi.",
  ],
  "person.online": ["Online", "In linea"],
  "person.playing": ["Playing", "Sta giocando"],
  "person.watch": ["Watch", "Guarda"],
  "problem.that_is_you": ["That is your own account.", "Questo è il tuo account."],
  "problem.too_many_followed": [
    "You follow as many players as you can. Stop following one first.",
    "Segui già il numero massimo di giocatori. Prima smetti di seguirne uno.",
  ],
  "problem.too_many_blocked": [
    "You have blocked as many players as you can. Unblock one first.",
    "Hai già bloccato il numero massimo di giocatori. Prima sbloccane uno.",
  ],
};
