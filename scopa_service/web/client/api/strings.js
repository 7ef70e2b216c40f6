// The API's error codes, and why it refuses a field. Any other code is shown in the server's words.

export const apiStrings = {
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
  "problem.blocked": [
    "A block keeps you and another player apart.",
    "Un blocco tiene separati te e un altro giocatore.",
  ],
  "problem.challenge_refused": [
    "That player does not take challenges from you.",
    "Quel giocatore non accetta sfide da te.",
  ],
  "problem.token_required": ["Log in first.", "Prima devi accedere."],
  "problem.invalid_token": [
    "You have been logged out. Log in again.",
    "La sessione è scaduta. Accedi di nuovo.",
  ],
  "problem.bad_credentials": ["The username or the password is wrong.", "Nome utente o password errati."],
  "problem.wrong_password": ["The current password is wrong.", "La password attuale è errata."],
  "problem.username_taken": [
    "That username is taken, or looks just like one that is. Choose another.",
    "Questo nome utente è già in uso, o si confonde con uno che lo è. Scegline un altro.",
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

  "field.name": ["Name", "Nome"],
  "field.username": ["Username", "Nome utente"],
  "field.password": ["Password", "Password"],
  "field.current_password": ["Current password", "Password attuale"],
  "field.new_password": ["New password", "Nuova password"],
  "field.rules": ["Rules", "Regole"],
  "field.seats": ["Seats", "Posti"],
  "field.turn_seconds": ["Time per move", "Tempo per mossa"],

  "refusal.required": ["Fill this in.", "Compila questo campo."],
  "refusal.unknown_field": ["The server does not know this field.", "Il server non conosce questo campo."],
  "refusal.wrong_type": ["This is the wrong kind of value.", "Il tipo di valore non è quello giusto."],
  "refusal.not_a_choice": ["Choose one of: {choices}.", "Scegli tra: {choices}."],
  "refusal.out_of_range": ["Choose a number from {min} to {max}.", "Scegli un numero da {min} a {max}."],
  "refusal.too_short": ["Use {min} or more characters.", "Usa {min} o più caratteri."],
  "refusal.too_long": ["Use at most {max} characters.", "Usa al massimo {max} caratteri."],
  "refusal.too_few": ["Choose at least {min}.", "Scegline almeno {min}."],
  "refusal.too_many": ["Choose at most {max}.", "Scegline al massimo {max}."],
  "refusal.repeated": ["{value} is named twice.", "{value} compare due volte."],
  "refusal.bad_cursor": ["Go back to the first page.", "Torna alla prima pagina."],
  "refusal.not_a_card": ["That is not a card.", "Non è una carta."],
  "refusal.invalid_rules": [
    "The option {option} cannot be played like that.",
    "L’opzione {option} non si può giocare così.",
  ],
  "refusal.not_one_me": ["Exactly one seat must be yours.", "Un posto, e uno solo, deve essere il tuo."],
  "refusal.wrong_seat_count": [
    "These rules need {players} seats.",
    "Queste regole richiedono {players} posti.",
  ],
  "refusal.invisible_characters": ["Leave out invisible characters.", "Togli i caratteri invisibili."],
  "refusal.username_characters": [
    "Use letters, digits and _ - . but no spaces.",
    "Usa lettere, cifre e _ - . senza spazi.",
  ],
  "refusal.reserved_name": [
    "That reads like a bot or a deleted account. Choose another.",
    "Sembra il nome di un bot o di un account eliminato. Scegline un altro.",
  ],
  "refusal.refused_word": [
    "That name is not allowed here. Choose another.",
    "Questo nome non è ammesso qui. Scegline un altro.",
  ],
  "refusal.not_an_address": ["That is not an email address.", "Non è un indirizzo email."],
  "refusal.year_out_of_range": [
    "Choose a date between the years {min} and {max}.",
    "Scegli una data tra gli anni {min} e {max}.",
  ],
  "refusal.not_in_future": ["Choose a time that is still to come.", "Scegli un momento futuro."],
  "refusal.not_two_sides": ["A tournament is for 2 or 4 players.", "Un torneo si gioca in 2 o in 4."],
  "refusal.unplayable_bot": ["There is no such bot.", "Questo bot non esiste."],
  "refusal.unknown_player": ["No player has that name.", "Nessun giocatore ha questo nome."],
  "refusal.needs_hands": [
    "Duplicate needs a fixed number of hands.",
    "Il duplicato richiede un numero fisso di mani.",
  ],
  "refusal.conflicts": [
    "This cannot be combined with the other choices.",
    "Non si può combinare con le altre scelte.",
  ],
  "refusal.bad_line": [
    "The name on line {line} is too long, has invisible characters or is not allowed.",
    "Il nome alla riga {line} è troppo lungo, ha caratteri invisibili o non è ammesso.",
  ],
  "refusal.unclear_line": [
    "This may not be a name. Tick the lines that are.",
    "Forse non è un nome. Spunta le righe che lo sono.",
  ],
  "refusal.unclear_columns": ["Say which columns hold the names.", "Indica quali colonne hanno i nomi."],
  "refusal.no_name": ["The name is missing.", "Manca il nome."],
  "refusal.single_name": ["There is one name here, but this game is played in pairs.", "C’è un nome solo, e si gioca a coppie."],
  "refusal.no_place": ["Number every line with its place, from 1 up.", "Numera ogni riga con il suo posto, da 1 in poi."],
  "refusal.unclear_name": [
    "Who is {name}? Write the name as it is on the roster, or add it there first.",
    "Chi è {name}? Scrivi il nome com’è nell’elenco dei soci, o prima aggiungilo lì.",
  ],
  "refusal.no_partner": ["No partner is left for this name.", "Questo nome resta senza compagno."],
  "refusal.bad_cron": [
    "Give a minute, hour, day, month and weekday that can occur.",
    "Indica minuto, ora, giorno, mese e giorno della settimana che possano verificarsi.",
  ],
  "refusal.invalid": ["This value cannot be used.", "Questo valore non si può usare."],
};
