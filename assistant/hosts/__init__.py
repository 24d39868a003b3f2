"""A host for each game: it carries out what the rules decide, and describes the screen."""
