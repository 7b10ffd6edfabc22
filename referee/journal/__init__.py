"""A match as a journal of changes that only grows. Pure, like the engine."""
