// The API's error codes, and the fields that it can refuse. Any other code is shown in the server's words.

export default {
  "problem.unreachable": [
    "The server cannot be reached. Check your connection.",
    "Il server non risponde. Controlla la connessione.",
  ],
  "problem.unexpected": [
    "Something went wrong. Reload the page and try again.",
    "Qualcosa è andato storto. Ricarica la pagina e riprova.",
  ],
  "problem.unavailable": [
    "The server is briefly unavailable. Try again in a moment.",
    "Il server è momentaneamente occupato. Riprova tra poco.",
  ],
  "problem.server_error": [
    "The server ran into trouble. Try again.",
    "Il server ha avuto un problema. Riprova.",
  ],
  "problem.rate_limited": [
    "That was a lot at once. Wait a little and try again.",
    "Troppe richieste. Aspetta un po’ e riprova.",
  ],
  "problem.not_found": ["That is not there any more.", "Non esiste, o non esiste più."],
  "problem.forbidden": ["This account may not do that.", "Questo account non può farlo."],
  "problem.token_required": ["Log in first.", "Prima devi accedere."],
  "problem.invalid_token": [
    "You have been logged out. Log in again.",
    "La sessione è scaduta. Accedi di nuovo.",
  ],
  "problem.bad_credentials": ["The username or the password is wrong.", "Nome utente o password errati."],
  "problem.wrong_password": ["The current password is wrong.", "La password attuale è errata."],
  "problem.username_taken": [
    "That username is taken. Choose another.",
    "Questo nome utente è già in uso. Scegline un altro.",
  ],
  "problem.already_registered": ["You already have an account.", "Hai già un account."],
  "problem.cannot_be_rated": [
    "A rated match needs registered players, a clock and the standard rules.",
    "Una partita classificata richiede giocatori registrati, un tempo per mossa e le regole normali.",
  ],
  "problem.too_many_matches": [
    "You have too many unfinished matches. Finish or leave one first.",
    "Hai troppe partite aperte. Prima finiscine o abbandonane una.",
  ],
  "problem.seat_taken": ["Someone has just taken that seat.", "Quel posto è appena stato occupato."],
  "problem.not_waiting": [
    "This table is no longer waiting for players.",
    "Questo tavolo non è più in attesa di giocatori.",
  ],
  "problem.not_host": ["Only the table’s host can do that.", "Può farlo solo chi ha aperto il tavolo."],
  "problem.not_seated": ["You have no seat at this table.", "Non hai un posto a questo tavolo."],
  "problem.not_your_turn": ["It is not your turn.", "Non tocca a te."],
  "problem.wrong_ply": ["Play has moved on. Choose again.", "Il gioco è andato avanti. Scegli di nuovo."],
  "problem.illegal_move": ["That move is not allowed.", "Questa mossa non è ammessa."],
  "problem.match_over": ["The match is over.", "La partita è finita."],
  "problem.match_not_started": ["The match has not begun.", "La partita non è ancora cominciata."],
  "problem.match_not_finished": ["The match is not finished yet.", "La partita non è ancora finita."],
  "problem.match_aborted": [
    "The match was called off, so there is nothing to replay.",
    "La partita è stata annullata: non c’è nulla da rivedere.",
  ],
  "problem.hand_not_finished": ["That hand is still being played.", "Quella mano è ancora in corso."],
  "problem.hint_not_allowed": [
    "Hints are for unrated matches against the computer.",
    "I consigli ci sono solo nelle partite non classificate contro il computer.",
  ],
  "problem.no_such_position": [
    "Play cannot go on from here. Step back to a move.",
    "Da qui non si può proseguire. Torna a una mossa precedente.",
  ],
  "problem.no_rematch": ["A tournament match has no rematch.", "Nei tornei non c’è rivincita."],

  "field.name": [
    "Choose a name of up to 40 visible characters that does not read like a bot’s.",
    "Scegli un nome di non più di 40 caratteri visibili, che non sembri quello di un bot.",
  ],
  "field.username": [
    "A username has 2 to 30 letters, digits or _ - . with no spaces, and must not read like a bot’s.",
    "Il nome utente ha da 2 a 30 lettere, cifre o _ - . senza spazi, e non deve sembrare quello di un bot.",
  ],
  "field.password": ["A password has 8 to 200 characters.", "La password deve avere da 8 a 200 caratteri."],
  "field.new_password": [
    "A password has 8 to 200 characters.",
    "La password deve avere da 8 a 200 caratteri.",
  ],
};
