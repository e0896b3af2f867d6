"""Election: two parties spend money cards to win votes."""
