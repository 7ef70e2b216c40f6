// The words for a competition's terms.

export const organiseStrings = {
  "competition.play": ["Played", "Si gioca"],
  "competition.play.online": ["Online", "Online"],
  "competition.play.online.help": [
    "Everyone plays on a phone, and results come in by themselves.",
    "Ognuno gioca dal telefono, e i risultati arrivano da soli.",
  ],
  "competition.play.cards": ["Real cards", "Carte vere"],
  "competition.play.cards.help": [
    "You enter the names and the scores; tables and standings are done for you.",
    "Tu inserisci nomi e punteggi; tavoli e classifica si fanno da soli.",
  ],
  "competition.system": ["System", "Formula"],
  "competition.system.swiss": ["Swiss", "Svizzero"],
  "competition.system.swiss.help": [
    "Everyone plays every round, against others on like points.",
    "Tutti giocano ogni turno, contro chi ha punti simili.",
  ],
  "competition.system.round_robin": ["Round robin", "A gironi"],
  "competition.system.round_robin.help": [
    "Everyone meets everyone in their group.",
    "Ognuno incontra tutti quelli del suo girone.",
  ],
  "competition.system.knockout": ["Knockout", "Eliminazione diretta"],
  "competition.system.knockout.help": [
    "The winner goes through. A level match plays on.",
    "Chi vince passa il turno. In caso di parità si continua.",
  ],
  "competition.groups": ["Groups", "Gironi"],
  "competition.duplicate": ["Duplicate", "Duplicato"],
  "competition.duplicate.help": [
    "Every table gets the same cards. Needs a number of hands, and no knockout.",
    "Stesse carte a tutti i tavoli. Solo con un numero fisso di mani, e non a eliminazione.",
  ],
  "competition.rated": ["Rated", "Classificato"],
  "competition.rated.help": [
    "Counts towards ratings. Needs a clock and the standard rules, and admits no guests.",
    "Conta per il punteggio. Solo a tempo, con le regole normali e senza ospiti.",
  ],
  "competition.public": ["Public", "Pubblico"],
  "competition.public.help": [
    "Listed under Tournaments, and its winners on the roll of honour.",
    "Compare tra i tornei, e chi lo vince nell’albo d’oro.",
  ],
  "competition.pause": ["The next round starts", "Il turno seguente parte"],
  "competition.pause.none": ["By hand", "A mano"],
  "competition.pause.none.help": ["When an organiser says so.", "Quando lo decide chi organizza."],
  "competition.pause.help": [
    "By itself, this long after the last result.",
    "Da solo, dopo questa pausa dall’ultimo risultato.",
  ],
  "competition.starts_at": ["Starting time", "Ora d’inizio"],
  "competition.starts_at.help": ["Leave it empty to start by hand.", "Lascia vuoto per cominciare a mano."],
  "competition.club": ["Club and season", "Circolo e stagione"],
  "competition.club.help": ["Once in a club, it stays there.", "Una volta in un circolo, ci resta."],
  "competition.no_club": ["None", "Nessuno"],
  "competition.no_season": ["{name}, in no season", "{name}, fuori stagione"],
  "competition.not_staff": [
    "Only a club’s staff can organise its evenings.",
    "Solo lo staff del circolo può organizzarne le serate.",
  ],
  "competition.rotating": ["Rotating partners", "Baraonda"],
  "competition.rotating.help": [
    "People enter alone, get a new partner each round, and are ranked alone.",
    "Ci si iscrive da soli, si cambia compagno a ogni turno e la classifica è individuale.",
  ],
  "competition.rotation": ["It lasts", "Si continua"],
  "competition.rotation.swiss": ["A set number of rounds", "Per un numero di turni"],
  "competition.rotation.round_robin": ["Until all have partnered", "Tutti con tutti"],
  "competition.rotation.help": [
    "Everyone partners everyone, in 30 rounds at most. Four people play three.",
    "Ognuno fa coppia con tutti, in 30 turni al massimo. In quattro è il giro di tre turni.",
  ],
  "competition.league": ["League", "Campionato"],
  "competition.league.help": [
    "Every fixture is known from the start, and they are played in any order.",
    "Il calendario è noto dall’inizio, e gli incontri si giocano in qualsiasi ordine.",
  ],
  "competition.reporting": ["Players enter their scores", "Punteggi inseriti dai giocatori"],
  "competition.reporting.help": [
    "From a QR code on each table’s slip, with no account. You have the last word.",
    "Dal codice QR sul foglietto del tavolo, senza account. L’ultima parola resta a te.",
  ],
  "competition.rare": ["Description, points and more", "Descrizione, punti e altro"],
  "competition.description.help": ["The place, the fee, the prizes…", "Il luogo, la quota, i premi…"],
  "competition.points.win": ["Win", "Vittoria"],
  "competition.points.draw": ["Draw", "Pareggio"],
  "competition.points.loss": ["Loss", "Sconfitta"],
  "competition.points.help": [
    "In whole points or halves, from most to fewest: 3, 1 and 0, say.",
    "Punti interi o mezzi, dal più al meno: per esempio 3, 1 e 0.",
  ],
};
