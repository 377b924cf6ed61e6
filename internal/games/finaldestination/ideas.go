package finaldestination

import (
	"slices"
	"strconv"

	"vigil/internal/game"
)

// Ideas are ready-made characters. No two share an initial of either name, an age or a height.
var Ideas = []Sheet{
	{Name: "Dana Okafor", Pronouns: game.She, Age: 24, Height: 171, Occupation: "bike courier", Scores: Scores{3, 2, 4, 3, 5, 3}},
	{Name: "Ruben Sayle", Pronouns: game.He, Age: 31, Height: 183, Occupation: "piano tuner", Scores: Scores{5, 2, 3, 4, 3, 3}},
	{Name: "Imogen Hart", Pronouns: game.She, Age: 38, Height: 162, Occupation: "pastry chef", Scores: Scores{2, 5, 3, 4, 3, 3}},
	{Name: "Walt Brandt", Pronouns: game.He, Age: 57, Height: 178, Occupation: "deckhand", Scores: Scores{2, 3, 4, 4, 2, 5}},
	{Name: "Kit Maddox", Pronouns: game.They, Age: 19, Height: 175, Occupation: "gym attendant", Scores: Scores{3, 2, 4, 3, 4, 4}},
	{Name: "Pilar Vega", Pronouns: game.She, Age: 45, Height: 157, Occupation: "claims adjuster", Scores: Scores{4, 3, 4, 4, 3, 2}},
	{Name: "Tobias Lund", Pronouns: game.He, Age: 28, Height: 192, Occupation: "scaffolder", Scores: Scores{3, 3, 3, 3, 3, 5}},
	{Name: "Anjali Rao", Pronouns: game.She, Age: 34, Height: 166, Occupation: "anaesthetist", Scores: Scores{4, 3, 3, 5, 3, 2}},
	{Name: "Felix Adeyemi", Pronouns: game.He, Age: 41, Height: 187, Occupation: "football referee", Scores: Scores{3, 2, 5, 4, 3, 3}},
	{Name: "Mei Chen", Pronouns: game.She, Age: 22, Height: 160, Occupation: "stagehand", Scores: Scores{4, 2, 3, 4, 4, 3}},
	{Name: "Gus Delacroix", Pronouns: game.He, Age: 63, Height: 169, Occupation: "retired wrestler", Scores: Scores{2, 5, 3, 3, 2, 5}},
	{Name: "Yara Nassar", Pronouns: game.She, Age: 27, Height: 173, Occupation: "radio producer", Scores: Scores{5, 3, 3, 3, 4, 2}},
	{Name: "Colm Tierney", Pronouns: game.He, Age: 49, Height: 180, Occupation: "florist", Scores: Scores{3, 5, 3, 4, 2, 3}},
	{Name: "Bea Whitlock", Pronouns: game.She, Age: 52, Height: 164, Occupation: "locksmith", Scores: Scores{4, 2, 3, 5, 3, 3}},
	{Name: "Nico Ferraro", Pronouns: game.He, Age: 36, Height: 176, Occupation: "wedding singer", Scores: Scores{4, 3, 3, 3, 4, 3}},
	{Name: "Saoirse Kemp", Pronouns: game.She, Age: 29, Height: 168, Occupation: "vet’s nurse", Scores: Scores{3, 4, 3, 3, 3, 4}},
}

// ideaFor is a character that a seat could make as it stands. No two seats are offered the same one.
func (s *State) ideaFor(seat game.Seat) Sheet {
	if own := s.characterOf(seat); own != nil {
		return own.Sheet
	}
	return s.freeIdea(seat, s.offeredAhead(seat))
}

// offeredAhead has the names on offer to those who choose before a seat. Players go in seat order, and Death last.
func (s *State) offeredAhead(seat game.Seat) (names []game.Name) {
	for other := game.Seat(1); int(other) <= len(s.Players) && other != seat; other++ {
		if !s.Player(other).Away && s.characterOf(other) == nil {
			names = append(names, s.freeIdea(other, names).Name)
		}
	}
	return names
}

// strangerIdea is a fated stranger whose name is on offer to no seat.
func (s *State) strangerIdea() Sheet {
	offered := s.offeredAhead(game.GM)
	return s.freeIdea(game.GM, append(offered, s.freeIdea(game.GM, offered).Name))
}

// freeIdea is the first of a seat's ideas whose name is neither in the story nor among those offered.
func (s *State) freeIdea(seat game.Seat, offered []game.Name) Sheet {
	for _, ready := range s.Ready {
		if seat != game.GM && !s.taken(ready.Name) && !slices.Contains(offered, ready.Name) {
			return ready
		}
	}
	const stride = 7
	for n := int(seat) + stride - 1; ; n += stride {
		idea := Ideas[(n-stride+len(Ideas))%len(Ideas)]
		if lap := n / stride / len(Ideas); lap > 0 {
			idea.Name = game.Name(GivenName(string(idea.Name)) + " " + strconv.Itoa(lap+1) + " " + Surname(string(idea.Name)))
		}
		if !s.taken(idea.Name) && !slices.Contains(offered, idea.Name) {
			return idea
		}
	}
}

// Words that let Death go on without typing.
const (
	visionWords = "The ferry is ten minutes out when the engine changes its note.\n" +
		"A lorry snaps its chains on the car deck, and the whole ship leans to look.\n" +
		"The stairs become a wall, the windows become the floor, and the sea comes in to find each of you in turn."
	omenWords  = "For a moment, something ordinary looks like a warning."
	senseWords = "Something small has come loose, and it is about to matter."
	fatedWords = "A stranger nearby is about to have the last minute of their life."
)

var beatWords = [Beats]game.Passage{"Something gives way overhead.", "One accident sets off another.", "The last piece falls into place."}
