export const guideStrings = {
  "guide.title": ["How to play", "Come si gioca"],
  "guide.leave": ["Back", "Indietro"],
  "guide.lead": [
    "Use the cards in your hand to fish cards from the table. Some catches are worth more than others.",
    "Con le carte che hai in mano peschi quelle in tavola. Non tutte le prese valgono lo stesso.",
  ],
  "guide.deck": ["Forty cards", "Quaranta carte"],
  "guide.deck.text": [
    "Four suits run from 1 to 10; the number in the corner is all you need. Everyone gets three cards and four go face up on the table. When the hands are empty, three more are dealt, until the deck runs out.",
    "Quattro semi, da 1 a 10: basta guardare il numero nell’angolo. Si danno tre carte a testa e quattro scoperte in tavola. Finite quelle, se ne danno altre tre, fino a esaurire il mazzo.",
  ],
  "guide.turn": ["Your turn", "Il tuo turno"],
  "guide.turn.text": [
    "Play any one card. If it can capture, it must, and it goes to your pile with what it took.",
    "Gioca una carta qualsiasi. Se può prendere deve farlo, e finisce nel tuo mazzetto insieme alla presa.",
  ],
  "guide.pair": [
    "A card takes one of the same value. That comes first: this 5 takes the 5, and may not take the 2 and 3.",
    "Una carta ne prende una dello stesso valore, e questa presa ha la precedenza: il 5 prende il 5, non il 2 e il 3.",
  ],
  "guide.sum": [
    "With no equal on the table, it takes cards that add up to it: 7 takes 3 and 4. If several sets do, you choose.",
    "Se non ce n’è una uguale, prende le carte che sommate fanno il suo valore: il 7 prende 3 e 4. Tra più combinazioni scegli tu.",
  ],
  "guide.trail": [
    "A card that can take nothing stays on the table, for anyone to catch.",
    "Una carta che non prende nulla resta in tavola, a disposizione di tutti.",
  ],
  "guide.scopa": [
    "Take every card on the table and you have swept it: a scopa, “broom” in Italian, worth a point. Only the very last card of a hand cannot make one.",
    "Se prendi tutte le carte in tavola fai scopa, e vale un punto. Solo con l’ultima carta della mano non si può.",
  ],
  "guide.score": ["The count", "I punti"],
  "guide.score.text": [
    "When the last card is down, whoever captured last gets what is left. Then the piles are compared. A tie scores for nobody.",
    "Giocata l’ultima carta, ciò che resta va a chi ha preso per ultimo. Poi si confrontano i mazzetti. In caso di parità il punto non si assegna.",
  ],
  "guide.cards": ["A point for the most cards.", "Un punto a chi ha più carte."],
  "guide.coins": [
    "A point for the most coins (diamonds, in French suits).",
    "Un punto a chi ha più denari (quadri, con i semi francesi).",
  ],
  "guide.settebello": [
    "A point for the 7 of coins, the finest card in the deck.",
    "Un punto per il 7 di denari, la carta più ambita.",
  ],
  "guide.primiera": [
    "A point for the best set of one card from each of the four suits, at the values below. Every court card is worth 10.",
    "Un punto alla migliore somma di una carta per ciascuno dei quattro semi, con i valori qui sotto. Ogni figura vale 10.",
  ],
  "guide.scope": ["A point for each scopa.", "Un punto per ogni scopa."],
  "guide.worth": ["Primiera values", "Valori di primiera"],
  "guide.win": [
    "Hands are played until one side is ahead with at least 11 points, or 21 in a long match.",
    "Si continua finché qualcuno è in testa con almeno 11 punti, o 21 nelle partite lunghe.",
  ],
  "guide.variants": ["Formats and variants", "Giochi e varianti"],
  "guide.hands": ["A number of hands", "A mani fisse"],
  "guide.hands.text": [
    "The match lasts a set number of hands. Whoever is then ahead wins, and level scores are a draw.",
    "La partita dura un numero fisso di mani. Vince chi alla fine è in testa; a pari punti è patta.",
  ],
  "guide.controls": ["At this table", "A questo tavolo"],
  "guide.controls.text": [
    "A small arrow marks the cards that can capture. Tap a card to light up what it takes, then confirm with the button or a second tap. With several captures, choose a button or tap the table cards that you want.",
    "Una freccina indica le carte che possono prendere. Tocca una carta per vedere che cosa prende, poi conferma con il pulsante o con un secondo tocco. Se le prese sono più d’una, scegli un pulsante o tocca le carte che vuoi.",
  ],
};
