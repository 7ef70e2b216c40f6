// Reporting a player.

export default {
  "report.open": ["Report", "Segnala"],
  "report.title": ["Report {name}", "Segnala {name}"],
  "report.reason": ["What is wrong?", "Qual è il problema?"],
  "report.name": ["Their name", "Il nome"],
  "report.abuse": ["Harassment", "Molestie"],
  "report.cheating": ["Cheating", "Imbrogli"],
  "report.stalling": ["Wasting time", "Fa perdere tempo"],
  "report.other": ["Other", "Altro"],
  "report.note": ["What happened? (optional)", "Che cosa è successo? (facoltativo)"],
  "report.note.help": [
    "Only the staff read this. The player is not told who reported them.",
    "Lo legge solo lo staff. Il giocatore non saprà chi lo ha segnalato.",
  ],
  "problem.cannot_report": [
    "That player is no longer here. If they still have a profile, report them from there.",
    "Quel giocatore non è più qui. Se ha ancora un profilo, segnalalo da lì.",
  ],
  "problem.too_many_reports": [
    "You have many reports waiting. Let the staff see to those first.",
    "Hai molte segnalazioni in attesa. Aspetta che lo staff le esamini.",
  ],
  "report.send": ["Send the report", "Invia la segnalazione"],
  "report.sent": [
    "Thank you. The staff will look at your report.",
    "Grazie. Lo staff esaminerà la tua segnalazione.",
  ],
};
