import { addStrings } from "../core/i18n.js";
import { eveningStrings } from "./evening-strings.js";
import { seasonStrings } from "./season-strings.js";

export const clubsStrings = {
  ...eveningStrings,
  ...seasonStrings,

  "clubs.title": ["Clubs", "Circoli"],
  "clubs.lead": [
    "A club keeps a roster of its members, and adds up their evenings over a season. Members need no account.",
    "Un circolo tiene l’elenco dei soci e somma le loro serate in una stagione. Ai soci non serve un account.",
  ],
  "clubs.mine": ["My clubs", "I miei circoli"],
  "clubs.public": ["Public clubs", "Circoli pubblici"],
  "clubs.none": ["None yet.", "Ancora nessuno."],
  "clubs.code": ["The code or link that the club gave you", "Il codice o il link che ti ha dato il circolo"],
  "clubs.go": ["Go on", "Avanti"],

  "club.make": ["Make a club", "Crea un circolo"],
  "club.make.guest": [
    "Running a club takes an account. Its members need none.",
    "Per gestire un circolo serve un account. Ai soci non serve.",
  ],
  "club.create": ["Create", "Crea"],
  "club.save": ["Save", "Salva"],
  "club.description": ["Where and when you meet (optional)", "Dove e quando vi trovate (facoltativo)"],
  "club.public": ["Public", "Pubblico"],
  "club.public.help": [
    "Anyone can find it, and read its members’ names and results.",
    "Chiunque può trovarlo, e leggere nomi e risultati dei soci.",
  ],
  "club.is_public": ["Public club", "Circolo pubblico"],
  "club.is_private": ["Private club", "Circolo privato"],
  "club.member_count": ["{count} member|{count} members", "{count} socio|{count} soci"],
  "club.tabs": ["The club", "Il circolo"],
  "club.tab.seasons": ["Seasons", "Stagioni"],
  "club.tab.members": ["Members", "Soci"],
  "club.tab.more": ["More", "Altro"],
  "club.no_seasons": ["There is no season yet.", "Non c’è ancora nessuna stagione."],
  "club.no_seasons.staff": [
    "A season adds up each member’s evenings. Make the first.",
    "Una stagione somma le serate di ogni socio. Crea la prima.",
  ],
  "club.evenings": ["Evenings in no season", "Serate fuori stagione"],
  "club.evenings.help": ["For a one-off, which gives no points.", "Per un torneo a sé, che non dà punti."],
  "club.evenings.new": ["New evening in no season", "Nuova serata fuori stagione"],
  "club.link": ["The club’s link", "Il link del circolo"],
  "club.link.public": ["Anyone can open this link.", "Chiunque può aprire questo link."],
  "club.link.private": [
    "Whoever has this link can read the club’s names and results, and can change nothing.",
    "Chi ha questo link può leggere nomi e risultati del circolo, senza poter cambiare nulla.",
  ],
  "club.renew": ["Renew the link", "Rinnova il link"],
  "club.renew.text": [
    "Every link to the club or its seasons that you have passed on stops working. Members who have claimed their name still get in.",
    "Tutti i link al circolo e alle sue stagioni che hai già mandato smettono di funzionare. I soci che hanno collegato il proprio nome entrano lo stesso.",
  ],
  "club.renew.done": ["The link is new. Copy it and pass it on.", "Il link è nuovo. Copialo e fallo girare."],
  "club.renewed": ["This link no longer works", "Questo link non funziona più"],
  "club.renewed.text": [
    "The club has renewed its link, or the page has been deleted. Ask whoever runs the club for the new link.",
    "Il circolo ha rinnovato il link, o la pagina è stata eliminata. Chiedi il nuovo link a chi gestisce il circolo.",
  ],
  "club.closed": ["This page is private, or gone", "Questa pagina è privata, o non c’è più"],
  "club.closed.text": [
    "A private club opens only for its members, or by its latest link. Ask whoever runs the club for it.",
    "Un circolo privato si apre solo ai soci, o con il suo link più recente. Chiedilo a chi gestisce il circolo.",
  ],
  "club.staff": ["Staff", "Direttivo"],
  "club.staff.owner": ["Owner", "Responsabile"],
  "club.staff.invite": ["Invite someone to the staff", "Invita qualcuno nel direttivo"],
  "club.staff.invited": [
    "This works once, and whoever uses it can run the club. Send it to one person only.",
    "Funziona una volta sola, e chi lo usa può gestire il circolo. Mandalo a una sola persona.",
  ],
  "club.staff.message": ["Help me run {club}.", "Aiutami a gestire {club}."],
  "club.staff.withdraw": ["Withdraw the invitation", "Ritira l’invito"],
  "club.staff.remove": ["Remove", "Rimuovi"],
  "club.staff.remove.text": [
    "{name} will no longer run the club or its evenings. The club’s link and the members’ personal links are renewed.",
    "{name} non gestirà più il circolo né le sue serate. Il link del circolo e i link personali dei soci vengono rinnovati.",
  ],
  "club.staff.leave": ["Leave the staff", "Lascia il direttivo"],
  "club.staff.leave.text": [
    "You will no longer run the club or its evenings. The club’s link and the members’ personal links are renewed.",
    "Non gestirai più il circolo né le sue serate. Il link del circolo e i link personali dei soci vengono rinnovati.",
  ],
  "club.staff.leave.owner": [
    "You will no longer run the club. The next on the list becomes its owner. The club’s link and the members’ personal links are renewed.",
    "Non gestirai più il circolo. Ne diventa responsabile chi ti segue nell’elenco. Il link del circolo e i link personali dei soci vengono rinnovati.",
  ],
  "club.edit": ["Change the club’s details", "Modifica i dati del circolo"],
  "club.delete": ["Delete the club", "Elimina il circolo"],
  "club.delete.text": [
    "Its roster, its seasons and its calendar go for good.",
    "L’elenco dei soci, le stagioni e il calendario spariscono per sempre.",
  ],
  "club.delete.results": ["Delete the results too", "Elimina anche i risultati"],
  "club.delete.results.text": [
    "The club has results. Every evening played with real cards goes with it, and nobody can bring them back.",
    "Il circolo ha dei risultati. Tutte le serate giocate con le carte vere spariscono con lui, e nessuno potrà recuperarle.",
  ],

  "roster.empty.staff": [
    "Start with your members’ names. They need no account.",
    "Comincia dai nomi dei soci. Non serve che abbiano un account.",
  ],
  "roster.paste": ["Paste a list of names", "Incolla un elenco di nomi"],
  "roster.paste.label": [
    "One member a line, typed or copied from a message or a spreadsheet",
    "Un socio per riga, scritto o copiato da un messaggio o da un foglio di calcolo",
  ],
  "roster.paste.two": ["Each line is read as two people.", "Ogni riga è letta come due persone."],
  "roster.paste.add": ["Add {count} member|Add {count} members", "Aggiungi {count} socio|Aggiungi {count} soci"],
  "roster.paste.known": ["All these names are on the roster already.", "Tutti questi nomi sono già tra i soci."],
  "roster.add": ["Add a member", "Aggiungi un socio"],
  "roster.add.yes": ["Add", "Aggiungi"],
  "roster.added": ["Added: {name}.", "Nuovo nome in elenco: {name}."],
  "roster.paste.skipped": ["On the roster already: {names}.", "Già in elenco: {names}."],
  "roster.next": ["Next: make a season", "Poi: crea una stagione"],

  "member.mine": ["My record", "I miei risultati"],
  "member.change": ["Options for {name}", "Opzioni per {name}"],
  "member.options": ["Options for this name", "Opzioni per questo nome"],
  "member.claimed_by": ["Claimed by {name}", "Collegato a {name}"],
  "member.link": ["Send their personal link", "Manda il link personale"],
  "member.link.text": [
    "With this, {name} claims the name and sees their own record. It works once, so give it to nobody else.",
    "Con questo {name} collega il proprio nome e vede i suoi risultati. Funziona una volta sola: non darlo ad altri.",
  ],
  "member.link.message": ["{name}, here are your results at {club}.", "{name}, ecco i tuoi risultati: {club}."],
  "member.rename": ["Rename", "Rinomina"],
  "member.merge": ["Merge with another name", "Unisci a un altro nome"],
  "member.merge.which": [
    "Which other name is the same person as {name}? That one is kept.",
    "Quale altro nome è la stessa persona di {name}? Resterà quello.",
  ],
  "member.merge.text": [
    "The results of {name} go to {other}, and the name {name} leaves the roster. This cannot be undone.",
    "I risultati di {name} passano a {other}, e il nome {name} esce dall’elenco. Non si può annullare.",
  ],
  "member.merge.yes": ["Merge", "Unisci"],
  "member.unclaim": ["Undo the claim", "Scollega l’account"],
  "member.unclaim.text": [
    "The name {name} will no longer be tied to the account {player}. It keeps its results, and gets a new personal link.",
    "Il nome {name} non sarà più collegato all’account {player}. Conserva i risultati, e avrà un nuovo link personale.",
  ],
  "member.erase": ["Erase the name", "Cancella il nome"],
  "member.erase.text": [
    "{name} leaves the roster, and a number takes the name’s place in past results. This cannot be undone.",
    "{name} esce dall’elenco dei soci, e nei risultati passati al posto del nome resta un numero. Non si può annullare.",
  ],
  "member.erase.yes": ["Erase", "Cancella"],
  "member.gone": [
    "That name is no longer on the roster. It may have been merged with another.",
    "Quel nome non è più tra i soci. Forse è stato unito a un altro.",
  ],
  "member.no_results": [
    "No results yet. An evening appears here once it is finished.",
    "Ancora nessun risultato. Una serata compare qui quando è conclusa.",
  ],
  "member.keep": [
    "Your name is tied to this browser. Register to keep it on any phone: it takes only a username and a password.",
    "Il tuo nome è legato a questo browser. Registrati per ritrovarlo su ogni telefono: bastano un nome utente e una password.",
  ],
  "member.evening": ["Evening", "Serata"],
  "member.place": ["Place", "Posto"],
  "member.place_of": ["{rank} of {of}", "{rank}º su {of}"],
  "member.dropped": ["dropped", "scartata"],
  "member.won": ["Won the season", "Ha vinto la stagione"],
  "member.to_season": ["The season’s standings", "La classifica della stagione"],

  "claim.question": ["Are you {name}?", "Sei {name}?"],
  "claim.text": [
    "Claim this name on the club’s roster, and its results are yours to look up, past and future.",
    "Collega questo nome dell’elenco dei soci: potrai consultare i tuoi risultati, passati e futuri.",
  ],
  "claim.yes": ["Yes, that is me", "Sì, sono io"],
  "claim.log_in": ["I have an account: log in first", "Ho un account: prima accedo"],
  "claim.not_me": [
    "If it is not you, close this page and tell whoever sent the link.",
    "Se non sei tu, chiudi questa pagina e avvisa chi ti ha mandato il link.",
  ],
  "claim.account": ["You are logged in as {name}.", "Hai fatto l’accesso come {name}."],
  "claim.staff": ["You are invited to the club’s staff", "Un invito nel direttivo del circolo"],
  "claim.staff.text": [
    "The staff keep the roster, and run the seasons and their evenings.",
    "Il direttivo tiene l’elenco dei soci, e gestisce le stagioni e le serate.",
  ],
  "claim.staff.yes": ["Join the staff", "Entra nel direttivo"],
  "claim.unknown": ["This code does not work", "Questo codice non funziona"],
  "claim.unknown.text": [
    "The code is mistyped, or has been used. If you used it, log in and look under My clubs. Otherwise ask the club for a new one.",
    "Il codice è sbagliato, o è già stato usato. Se l’hai usato tu, accedi e guarda tra I miei circoli. Altrimenti chiedine uno nuovo al circolo.",
  ],

  "problem.not_club_owner": ["Only the club’s owner can do that.", "Può farlo solo il responsabile del circolo."],
  "problem.not_your_name": [
    "Only that member and the club’s staff can do that.",
    "Possono farlo solo quel socio e il direttivo.",
  ],
  "problem.too_many_clubs": [
    "You are on the staff of 10 clubs. Leave or delete one first.",
    "Sei già nel direttivo di 10 circoli. Prima lasciane o eliminane uno.",
  ],
  "problem.last_staff": [
    "Invite somebody else to the staff first, or delete the club.",
    "Prima invita qualcun altro nel direttivo, oppure elimina il circolo.",
  ],
  "problem.club_in_use": ["The club has results.", "Il circolo ha dei risultati."],
  "problem.already_member": [
    "You have claimed another name in this club. If both are you, ask its staff to merge them.",
    "Hai già collegato un altro nome in questo circolo. Se sei sempre tu, chiedi al direttivo di unirli.",
  ],
  "problem.cannot_merge": [
    "These are two people: each has claimed their name, or both played on one evening.",
    "Sono due persone diverse: ognuna ha collegato il suo nome, o hanno giocato nella stessa serata.",
  ],
  "problem.evening_exists": [
    "The season already has an evening of that name and date. Delete it first, or use another name.",
    "La stagione ha già una serata con quel nome e quella data. Prima eliminala, o usa un altro nome.",
  ],
  "problem.season_unfinished": [
    "An evening is still being played. Finish or cancel it first.",
    "C’è ancora una serata in corso. Prima concludila o annullala.",
  ],
};

addStrings(clubsStrings);
