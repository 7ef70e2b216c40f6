// The words for a competition's refusals.

import { scoreProblemStrings } from "../score/problem-strings.js";

export const problemStrings = {
  ...scoreProblemStrings,
  "field.description": ["Description", "Descrizione"],
  "field.date": ["Date", "Data"],
  "field.points": ["Points in the standings", "Punti in classifica"],
  "field.text": ["The list", "L’elenco"],
  "field.rounds": ["Rounds", "Turni"],
  "field.starts_at": ["Starting time", "Ora d’inizio"],
  "field.leaders": ["How many go through", "Quanti si qualificano"],
  "field.note": ["Reason", "Motivo"],

  "problem.not_organiser": ["Only an organiser can do that.", "Può farlo solo chi organizza."],
  "problem.not_owner": ["Only the first organiser can do that.", "Può farlo solo il primo organizzatore."],
  "problem.competition_over": ["The competition is over.", "Il torneo è finito."],
  "problem.too_many_competitions": [
    "Too many open competitions. Finish one or call it off first.",
    "Troppi tornei aperti. Prima concludine o annullane uno.",
  ],
  "problem.setting_fixed": [
    "That can no longer be changed, now that people have entered or played.",
    "Non si può più cambiare, ora che ci sono iscritti o turni giocati.",
  ],
  "problem.round_in_play": ["A match is still being played.", "C’è ancora una partita in corso."],
  "problem.not_started": ["The competition has not begun.", "Il torneo non è ancora cominciato."],
  "problem.not_finished": ["The competition is not finished yet.", "Il torneo non è ancora concluso."],
  "problem.not_eligible": [
    "An organiser must be a registered person.",
    "Per organizzare bisogna essere una persona registrata.",
  ],
  "problem.too_many_organisers": [
    "There is no room for another organiser.",
    "Non c’è posto per altri organizzatori.",
  ],
  "problem.last_organiser": ["A competition needs an organiser.", "Un torneo deve avere un organizzatore."],
  "problem.wrong_invite": [
    "You need this competition’s invite to enter.",
    "Per iscriverti serve l’invito a questo torneo.",
  ],
  "problem.removed_by_organiser": [
    "An organiser withdrew this entry, and only an organiser can bring it back.",
    "Questa iscrizione è stata ritirata da chi organizza, che è il solo a poterla riammettere.",
  ],
  "problem.entry_left": [
    "Its own players withdrew this entry, and only they can bring it back.",
    "Questa iscrizione è stata ritirata dai suoi giocatori, e solo loro possono farla rientrare.",
  ],
  "problem.hidden_by_staff": [
    "Staff made this competition private. Ask them before you make it public.",
    "Lo staff ha reso privato questo torneo. Per renderlo pubblico, chiedi allo staff.",
  ],
  "problem.not_in_name": ["That is not part of this entry’s name.", "Non fa parte del nome di questa iscrizione."],
  "problem.played_online": [
    "It has been played online, so it cannot be deleted. You can make it private.",
    "Si è già giocato online, quindi non si può eliminare. Puoi renderlo privato.",
  ],
  "problem.knockout_played": [
    "Its knockout has a result or is rated, so it cannot be made again. Invite the leaders to a new competition.",
    "La fase finale ha già un risultato o è classificata, e non si può rifare. Invita i primi a un nuovo torneo.",
  ],
  "problem.entries_closed": ["Entries are closed.", "Le iscrizioni sono chiuse."],
  "problem.competition_full": [
    "The competition has no room for so many entries.",
    "Il torneo non ha posto per tante iscrizioni.",
  ],
  "problem.entry_full": ["That pair is already complete.", "Quella coppia è già al completo."],
  "problem.already_entered": ["You are already in another entry.", "Hai già un’altra iscrizione."],
  "problem.entry_name_taken": ["That name has already been entered.", "Quel nome è già tra gli iscritti."],
  "problem.not_your_entry": ["That entry is not yours.", "Quell’iscrizione non è tua."],
  "problem.last_player": [
    "That is its only player. Withdraw the entry instead.",
    "È l’unico giocatore rimasto. Ritira invece l’iscrizione.",
  ],
  "problem.cannot_pair": ["Those two cannot be paired.", "Questi due non si possono abbinare."],
  "problem.wrong_round": ["That is not the next round.", "Non è quello il prossimo turno."],
  "problem.draw_stands": [
    "That round has a result or a scored hand, so its draw stands.",
    "Quel turno ha già un risultato o una mano conclusa: gli abbinamenti restano.",
  ],
  "problem.tie_for_place": ["Choose as many as there are places left.", "Scegline tanti quanti sono i posti rimasti."],
  "problem.result_changed": [
    "That draw has been taken back. Look at the round again.",
    "Quegli abbinamenti sono stati annullati. Ricontrolla il turno.",
  ],
  "problem.too_few_entries": [
    "There are too few complete entries. It takes two, or four if partners rotate.",
    "Le iscrizioni complete sono troppo poche: ne servono due, o quattro per la baraonda.",
  ],
  "problem.too_many_corrections": [
    "This result has been corrected too often, and now stands.",
    "Questo risultato è stato corretto troppe volte, e ora è definitivo.",
  ],
  "problem.dispute_open": [
    "A score is disputed. Settle that first.",
    "C’è un punteggio contestato. Prima va deciso.",
  ],
  "problem.league_too_large": [
    "A league cannot have so many fixtures. Divide it into more groups.",
    "Un campionato non può avere tanti incontri. Dividilo in più gironi.",
  ],
  "problem.not_your_table": ["That table is not yours.", "Non è il tuo tavolo."],
  "problem.already_playing": [
    "Finish your other match first.",
    "Prima finisci l’altra tua partita.",
  ],
  "problem.bracket_moved_on": [
    "The next round has begun, so who went through cannot change.",
    "Il turno seguente è cominciato: chi è passato non si può più cambiare.",
  ],
};
