"""How the hard bot plays a table of two, under the default options: by a small neural network."""
