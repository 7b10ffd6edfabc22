"""What comes before the table: choosing a game, seating the players and starting the match."""
