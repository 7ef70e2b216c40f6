export const pastingStrings = {
  "competition.paste.label": [
    "One entry a line, typed or copied from a spreadsheet",
    "Un’iscrizione per riga, scritta o copiata da un foglio di calcolo",
  ],
  "competition.paste.header": ["The first row is a heading", "La prima riga è un’intestazione"],
  "competition.paste.check": ["Check the list", "Controlla l’elenco"],
  "competition.paste.add": [
    "Add {count} entry|Add {count} entries",
    "Aggiungi {count} iscrizione|Aggiungi {count} iscrizioni",
  ],
};
