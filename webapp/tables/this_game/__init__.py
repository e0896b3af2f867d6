"""What happens during a game, besides its moves."""
