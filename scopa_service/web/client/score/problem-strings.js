// The refusals of a score, whether it is an organiser's or a player's.

export const scoreProblemStrings = {
  "problem.needs_winner": [
    "A knockout match needs a winner. Play on.",
    "A eliminazione diretta serve un vincitore. Si continua a giocare.",
  ],
  "problem.sheet_closed": [
    "This score can no longer be changed from here. Ask an organiser.",
    "Da qui il punteggio non si può più cambiare. Rivolgiti a chi organizza.",
  ],
  "problem.not_reported": ["There is no score to dispute yet.", "Non c’è ancora un punteggio da contestare."],
};
