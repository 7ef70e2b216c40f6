// Logging in and out, and looking after an account.

export default {
  "account.title": ["Account", "Account"],
  "account.log_in": ["Log in", "Accedi"],
  "account.log_out": ["Log out", "Esci"],
  "account.register": ["Register", "Registrati"],
  "account.create": ["Create account", "Crea l’account"],
  "account.register.text": [
    "An account gives you a rating, and your matches on every device. No email is needed.",
    "Con un account entri in classifica e ritrovi le partite su ogni dispositivo. Non serve un’email.",
  ],
  "account.register.guest": [
    "You are playing as a guest. Register to get a rating: your matches stay yours.",
    "Stai giocando come ospite. Registrati per entrare in classifica: le tue partite restano tue.",
  ],
  "account.log_in.guest": [
    "Logging in leaves this guest’s matches behind. Register instead to keep them.",
    "Se accedi, perdi le partite giocate da ospite. Per conservarle, registrati.",
  ],
  "account.username": ["Username", "Nome utente"],
  "account.password": ["Password", "Password"],
  "account.password.help": ["At least 8 characters.", "Almeno 8 caratteri."],
  "account.welcome": ["Welcome, {name}.", "Ciao, {name}."],
  "bots.title": ["My bots", "I miei bot"],
  "account.profile": ["My profile", "Il mio profilo"],
  "account.change": ["Change password", "Cambia password"],
  "account.current": ["Current password", "Password attuale"],
  "account.new": ["New password", "Nuova password"],
  "account.changed": ["Your password is changed.", "La password è stata cambiata."],
  "account.devices": ["Where you are logged in", "Accessi attivi"],
  "account.since": ["Since {date}", "Dal {date}"],
  "account.this_device": ["This device", "Questo dispositivo"],
  "account.delete": ["Delete account", "Elimina l’account"],
  "account.delete.guest": ["Delete this guest", "Elimina questo ospite"],
  "account.delete.text": [
    "This cannot be undone. You resign every match that you are playing, and any bot accounts of yours are deleted too. Your matches stay, without your name.",
    "Non si può annullare. Abbandoni tutte le partite in corso, e vengono eliminati anche i tuoi account bot. Le tue partite restano, senza il tuo nome.",
  ],
  "account.logged_out": ["You have been logged out", "La sessione è stata chiusa"],
  "account.logged_out.text": [
    "This device’s login has ended, perhaps from another device. If you have an account, log in again to go on with your matches.",
    "L’accesso da questo dispositivo è terminato, forse da un altro dispositivo. Se hai un account, accedi di nuovo per continuare le tue partite.",
  ],
  "account.stay_out": ["Go on without logging in", "Continua senza accedere"],
  "service.about": ["About this site", "Informazioni sul sito"],
  "service.banner": ["Notice", "Avviso"],
  "problem.registration_closed": [
    "This site takes no new accounts for now.",
    "Per ora questo sito non accetta nuovi account.",
  ],
  "problem.guests_closed": [
    "This site takes no guests for now. Log in to play.",
    "Per ora questo sito non accetta ospiti. Accedi per giocare.",
  ],
  "problem.only_superuser": [
    "This is the only administrator. Make another one first.",
    "Questo è l’unico amministratore. Prima creane un altro.",
  ],
};
