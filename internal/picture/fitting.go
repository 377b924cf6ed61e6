package picture

import (
	"cmp"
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
	text, index := spacedWords(words), placeIndexes[game]
	for at := range len(text) - 1 {
		if text[at] != ' ' {
			continue
		}
		for _, p := range index.byFirstWord[firstWord(text[at:])] {
			if strings.HasPrefix(text[at:], p.words) {
				return p.place
			}
		}
	}
	return index.neutral
}

// A placeIndex has the phrases of a game's places, those that win first.
type placeIndex struct {
	byFirstWord map[string][]placePhrase
	neutral     string
}

type placePhrase struct {
	words, place string
	// listed is 0 for a place's name, and 1 for a phrase in its list.
	listed int
}

var placeIndexes = indexPlaces()

func indexPlaces() map[string]placeIndex {
	indexes := map[string]placeIndex{}
	for _, game := range art.games {
		index := placeIndex{byFirstWord: map[string][]placePhrase{}}
		for _, place := range Places(game) {
			d := art.folders[game].places[place.Name]
			if d.Neutral || index.neutral == "" {
				index.neutral = place.Name
			}
			for i, phrase := range strings.Split(place.Name+","+d.Words, ",") {
				words := spacedWords(phrase)
				first := firstWord(words)
				index.byFirstWord[first] = append(index.byFirstWord[first], placePhrase{words, place.Name, min(i, 1)})
			}
		}
		for _, phrases := range index.byFirstWord {
			slices.SortStableFunc(phrases, func(a, b placePhrase) int { return cmp.Or(len(b.words)-len(a.words), a.listed-b.listed) })
		}
		indexes[game] = index
	}
	return indexes
}

func firstWord(spaced string) string {
	word, _, _ := strings.Cut(spaced[1:], " ")
	return word
}

// spacedWords puts a space on each side of every word, so that only whole words match. It drops a final s, so that
// a list need not hold plurals.
func spacedWords(text string) string {
	var out strings.Builder
	out.Grow(len(text) + 2)
	out.WriteByte(' ')
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		word = strings.TrimSuffix(word, "s")
		if word != "" {
			out.WriteString(word)
			out.WriteByte(' ')
		}
	}
	return out.String()
}

// Avoiding gives the words for a game's picture as they are or, if its place is unwanted, with a plain one instead. unwanted is
// asked about a place's name and what it shows. Having no picture would leave the last in sight.
func Avoiding(game, words string, unwanted func(shows string) bool) string {
	places, scene := art.folders[game].places, Read(game+" "+words)
	suits := func(name string) bool { return !unwanted(name + " " + places[name].Shows) }
	if words == "" || suits(scene.Place) {
		return words
	}
	var plain []string
	for _, place := range Places(game) {
		if places[place.Name].Plain > 0 {
			plain = append(plain, place.Name)
		}
	}
	slices.SortFunc(plain, func(a, b string) int { return places[a].Plain - places[b].Plain })
	return plain[max(0, slices.IndexFunc(plain, suits))] + " " + scene.Light + " " + scene.Weather
}
