game: final-destination
