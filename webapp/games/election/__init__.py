"""Election: two to four parties spend money cards to win votes."""
