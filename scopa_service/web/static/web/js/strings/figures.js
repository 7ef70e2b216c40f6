export default {
  "column.player": ["Player", "Giocatore"],
};
