game: last-breath
