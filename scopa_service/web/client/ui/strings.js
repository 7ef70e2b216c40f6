export const uiStrings = {
  dismiss: ["Dismiss", "Nascondi"],
  loading: ["Loading…", "Caricamento…"],
  retry: ["Try again", "Riprova"],
  more: ["Show more", "Mostra altro"],
  close: ["Close", "Chiudi"],
  cancel: ["Cancel", "Annulla"],
  "link.copy": ["Copy link", "Copia il link"],
  "link.copied": ["Link copied.", "Link copiato."],
};
