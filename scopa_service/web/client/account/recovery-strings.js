// Getting back into an account, and what the operator says about the site.

export default {
  "weak.common_password": [
    "That password is very common, and easy to guess.",
    "Questa password è molto comune, e facile da indovinare.",
  ],
  "weak.like_username": [
    "That password is too like your username.",
    "Questa password somiglia troppo al tuo nome utente.",
  ],
  "weak.choose": [
    "Choose another, or press again to keep it.",
    "Scegline un’altra, o premi di nuovo per tenerla.",
  ],
  "recovery.title": ["If you forget your password", "Se dimentichi la password"],
  "codes.title": ["Recovery codes", "Codici di recupero"],
  "codes.offer": [
    "Your account is ready. Keep recovery codes, in case you forget your password.",
    "L’account è pronto. Conserva i codici di recupero, se mai dimenticassi la password.",
  ],
  "codes.get": ["Get codes", "Ottieni i codici"],
  "codes.make": ["Make recovery codes", "Crea i codici di recupero"],
  "codes.none": [
    "You have no recovery codes. Make some now, while you know your password.",
    "Non hai codici di recupero. Creali adesso, finché ricordi la password.",
  ],
  "codes.left": [
    "You have 1 recovery code left, made on {date}.|You have {count} recovery codes, made on {date}.",
    "Ti resta 1 codice di recupero ({date}).|Hai {count} codici di recupero ({date}).",
  ],
  "codes.replace": ["Any earlier codes will stop working.", "I codici precedenti non varranno più."],
  "codes.text": [
    "They are shown only now. Keep them safe: each one sets a new password, once.",
    "Li vedi solo adesso. Tienili al sicuro: ognuno vale una volta, per scegliere una nuova password.",
  ],
  "codes.copy": ["Copy", "Copia"],
  "codes.copied": ["The codes are copied.", "Codici copiati."],
  "codes.save": ["Save", "Salva"],
  "codes.done": ["Done", "Fatto"],
  "field.code": ["Recovery code", "Codice di recupero"],
  "field.email": ["Email address", "Indirizzo email"],
  "email.none": [
    "You can also add an email address, to be sent a link.",
    "Puoi anche aggiungere un indirizzo email, a cui ricevere un link.",
  ],
  "email.confirmed": ["A reset link can be sent to:", "Il link di recupero arriva a:"],
  "email.unconfirmed": ["Open the link that was sent to:", "Apri il link inviato a:"],
  "email.add": ["Add an address", "Aggiungi un indirizzo"],
  "email.change": ["Change address", "Cambia indirizzo"],
  "email.remove": ["Remove address", "Rimuovi l’indirizzo"],
  "email.remove.text": [
    "You will no longer be able to reset your password by email.",
    "Non potrai più recuperare la password via email.",
  ],
  "email.text": [
    "It is used only to reset your password, and no other player sees it. An address gets at most three of these links a day.",
    "Serve solo a recuperare la password, e nessun altro giocatore lo vede. Un indirizzo riceve al massimo tre di questi link al giorno.",
  ],
  "email.send": ["Send the link", "Invia il link"],
  "email.sent": ["Look in your inbox for the link.", "Cerca il link nella tua posta."],
  "confirm.title": ["Confirm my address", "Conferma l’indirizzo"],
  "confirm.text": [
    "Confirm only if you gave this address for your own account.",
    "Conferma solo se hai indicato tu questo indirizzo per il tuo account.",
  ],
  "confirm.done": ["Your address is confirmed.", "Il tuo indirizzo è confermato."],
  "forgot.link": ["Forgot your password?", "Password dimenticata?"],
  "forgot.title": ["Get back in", "Recupera l’account"],
  "forgot.by_code": ["With a code", "Con un codice"],
  "forgot.by_mail": ["By email", "Via email"],
  "forgot.set": ["Set the new password", "Imposta la nuova password"],
  "forgot.sent": [
    "If an account has confirmed that address, a link is on its way. Look in your spam folder too.",
    "Se un account ha confermato questo indirizzo, il link sta arrivando. Controlla anche lo spam.",
  ],
  "forgot.neither": [
    "Otherwise, ask whoever runs this site.",
    "Altrimenti, chiedi a chi gestisce questo sito.",
  ],
  "reset.title": ["Choose a new password", "Scegli una nuova password"],
  "reset.text": [
    "This logs you out on every other device.",
    "L’accesso verrà chiuso su tutti gli altri dispositivi.",
  ],
  "reset.again": ["Ask for a new link", "Chiedi un nuovo link"],
  "account.muted": [
    "The staff have muted you: you can send no phrases until {date}.",
    "Lo staff ti ha silenziato: non puoi inviare frasi fino a questa data: {date}.",
  ],
  "account.download": ["Download my data", "Scarica i miei dati"],
  "account.terms": [
    "Before you register, read the terms and the privacy notice.",
    "Prima di registrarti, leggi le condizioni e l’informativa sulla privacy.",
  ],
  "about.version": ["Version {version}", "Versione {version}"],
  "about.contact": ["Contact", "Contatti"],
  "about.privacy": ["Privacy notice", "Informativa sulla privacy"],
  "about.terms": ["Terms", "Condizioni d’uso"],
  "about.data": ["Your data", "I tuoi dati"],
  "about.data.text": [
    "On your account screen you can download all that is held about you, or delete the account.",
    "Dalla pagina del tuo account puoi scaricare tutti i dati che ti riguardano, o eliminare l’account.",
  ],
  "problem.wrong_recovery_code": [
    "The username or the code is wrong, or the code has been used. If you have just used it, log in with the new password.",
    "Nome utente o codice errati, oppure il codice è già stato usato. Se l’hai appena usato, accedi con la nuova password.",
  ],
  "problem.bad_link": [
    "This link is incomplete, used or out of date. Ask for a new one.",
    "Questo link è incompleto, già usato o scaduto. Chiedine uno nuovo.",
  ],
  "problem.no_mail": ["This site sends no email.", "Questo sito non invia email."],
};
