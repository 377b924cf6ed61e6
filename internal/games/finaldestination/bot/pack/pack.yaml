game: final-destination
title: "Borrowed time"
