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
    "Give a first name and its surname to the same player.",
    "Assegna nome e cognome allo stesso giocatore.",
  ],
  "competition.paste.agree": ["It is right as shown", "Va bene così"],
  "competition.paste.none": ["No names were found.", "Nessun nome trovato."],
  "competition.paste.singles": [
    "{count} line has one name|{count} lines have one name",
    "{count} riga ha un nome solo|{count} righe hanno un nome solo",
  ],
  "competition.paste.pair": ["Pair them two by two", "Abbinali a due a due"],
  "competition.paste.keep": ["They are teams", "Sono squadre"],
  "competition.paste.add": [
    "Add {count} entry|Add {count} entries",
    "Aggiungi {count} iscrizione|Aggiungi {count} iscrizioni",
  ],
};
