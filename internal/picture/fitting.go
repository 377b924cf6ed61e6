package picture

import (
	"slices"
	"strings"
	"unicode"
)

// Fitting picks the place of a game that suits somebody's own words, and else the game's neutral place. The phrase
// that comes first in the words wins, since "the barn by the river" is a barn, and then the longer phrase. A place's
// name beats the same phrase in another place's list.
func Fitting(game, words string) string {
	if !slices.Contains(art.games, game) {
		game = art.games[0]
	}
	text := spacedWords(words)
	var best, neutral string
	var bestRank []int
	for _, place := range Places(game) {
		d := art.folders[game].places[place.Name]
		if d.Neutral || neutral == "" {
			neutral = place.Name
		}
		for i, phrase := range strings.Split(place.Name+","+d.Words, ",") {
			phrase = spacedWords(phrase)
			rank := []int{strings.Index(text, phrase), -len(phrase), min(i, 1)}
			if phrase != " " && rank[0] >= 0 && (best == "" || slices.Compare(rank, bestRank) < 0) {
				best, bestRank = place.Name, rank
			}
		}
	}
	if best == "" {
		return neutral
	}
	return best
}

// spacedWords puts a space on each side of every word, so that only whole words match. It drops a final s, so that
// a list need not hold plurals.
func spacedWords(text string) string {
	var out strings.Builder
	out.WriteByte(' ')
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		word = strings.TrimSuffix(word, "s")
		if word != "" {
			out.WriteString(word + " ")
		}
	}
	return out.String()
}
