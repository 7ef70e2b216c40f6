// What is said of a competition outside its own screens, whose strings are loaded only with them.

export default {
  "table.competition": ["Back to the competition", "Torna al torneo"],
  "notice.round": ["Your round has begun.", "È cominciato il tuo turno del torneo."],
  "sealed.title": ["This table is sealed", "Questo tavolo è coperto"],
  "sealed.text": [
    "Every table is playing the same cards, so cards and scores stay hidden until the whole round is over.",
    "Tutti i tavoli giocano le stesse carte, perciò carte e punteggi restano nascosti fino alla fine del turno.",
  ],
  "sealed.result": [
    "In duplicate, what counts is how others did with your cards. The replay opens when the round is over.",
    "Nel duplicato conta il confronto con chi aveva le tue carte. La partita si rivede a turno finito.",
  ],
  "problem.round_sealed": [
    "Other tables are still playing these cards. This opens when the round is over.",
    "Altri tavoli stanno ancora giocando queste carte. Si potrà vedere alla fine del turno.",
  ],
};
