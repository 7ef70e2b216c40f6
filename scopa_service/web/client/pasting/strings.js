import { addStrings } from "../core/i18n.js";

export const pastingStrings = {
  "competition.paste.label": [
    "One entry a line, typed or copied from a spreadsheet",
    "Un’iscrizione per riga, scritta o copiata da un foglio di calcolo",
  ],
  "competition.paste.header": ["The first row is a heading", "La prima riga è un’intestazione"],
  "competition.paste.check": ["Check the list", "Controlla l’elenco"],
  "competition.paste.line": ["Line {line}", "Riga {line}"],
  "competition.paste.column": ["Column {column}", "Colonna {column}"],
  "competition.paste.skip": ["Leave out", "Ignora"],
  "competition.paste.player": ["Player {number}", "Giocatore {number}"],
  "competition.paste.help": [
    "For a first name and a surname, choose the same player in both columns.",
    "Per nome e cognome, scegli lo stesso giocatore in entrambe le colonne.",
  ],
  "competition.paste.agree": ["It is right as shown", "Va bene così"],
  "competition.paste.none": ["No names were found.", "Nessun nome trovato."],
  "competition.paste.singles": [
    "{count} line has one name|{count} lines have one name",
    "{count} riga ha un nome solo|{count} righe hanno un nome solo",
  ],
  "competition.paste.two": [
    "This game is for single players, but the lines are read as pairs.",
    "Si gioca da soli, ma le righe sono lette come coppie.",
  ],
  "competition.paste.join": ["Each line is one person", "Ogni riga è una persona"],
  "competition.paste.twice": [
    "Untick one, or add something to tell them apart.",
    "Togli la spunta a una riga, o aggiungi qualcosa per distinguerli.",
  ],
  "competition.paste.pair": ["Pair them two by two", "Abbinali a due a due"],
  "competition.paste.keep": ["They are teams", "Sono squadre"],
  "competition.paste.add": [
    "Add {count} entry|Add {count} entries",
    "Aggiungi {count} iscrizione|Aggiungi {count} iscrizioni",
  ],
};
addStrings(pastingStrings);
