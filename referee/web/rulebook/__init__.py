"""A rules page: the wording of `wording.rulebook`, with examples that the engine works out."""
