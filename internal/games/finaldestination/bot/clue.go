package bot

import (
	"cmp"
	"slices"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

// dig finds a record while any is buried that no clue has ruled out, and after that a clue.
func (s *seat) dig(who fd.ID) game.Move {
	buried := game.Without(s.Board.Buried, func(kind game.Word) bool { return s.dealt(s.ruledOut(kind)) })
	if len(buried) == 0 {
		clue := s.clue(who, 1)
		if lead := s.choose(atDig, who); lead != nil && len(lead.Scene.Choices) == 0 {
			clue.Words = story.Passage(lead.Note(&clue.Head), string(clue.Words))
		}
		return clue
	}
	find := &fd.Uncover{Kind: pick(s.rng(forErrand, -1), buried)}
	s.teller().Set("record", story.Text(string(find.Kind)))
	narrate(&find.Head, s.choose(atDig, who))
	return find
}

var measureWords = map[game.Word]string{
	fd.ByAge: "age", fd.ByHeight: "height", fd.ByGiven: "given names", fd.BySurname: "surnames", fd.ByVision: "the order of the deaths in the vision",
	fd.BySeat: "where the players sit", fd.ByRow: "seat numbers", fd.ByTicket: "ticket numbers", fd.ByBirthday: "birthdays",
}

// ruledOut is the mark of the clue that rules a measure out or, for the true one, names it.
func (s *seat) ruledOut(by game.Word) uint32 {
	return uint32(forPattern<<24 | slices.Index(slices.Concat(s.measures()[:len(measureWords)-len(fd.Kinds)], fd.Kinds), by))
}

// namedTo is the mark of the true measure having been named to someone's player, who need not hear it twice.
func (s *seat) namedTo(who fd.ID) uint32 {
	return uint32(forPattern<<24 | 1<<12 | int(s.Character(who).Seat))
}

// clue truly rules out some measures that no clue has yet ruled out, first those that still look possible. Once no other
// looks possible, it names the true one.
func (s *seat) clue(to fd.ID, count int) *fd.GiveClue {
	clue, suspects, truth := &fd.GiveClue{To: to}, s.Suspects(), s.Pattern.Rule.By
	possible := func(by game.Word) int {
		return story.Is(slices.ContainsFunc(suspects, func(suspect fd.Suspect) bool { return suspect.By == by })).Number
	}
	left := game.Without(shuffled(s.rng(forPattern, 0), s.measures()), func(by game.Word) bool { return by == truth || s.dealt(s.ruledOut(by)) })
	slices.SortStableFunc(left, func(a, b game.Word) int { return possible(b) - possible(a) })
	// Nobody in the story could speak of where the players sit.
	spoken := game.Without(left, func(by game.Word) bool { return by == fd.BySeat })
	if len(spoken) == 0 || possible(spoken[0]) == 0 {
		clue.RulesOut = left
		clue.AddFrom(s.ruledOut(truth), s.namedTo(to))
		clue.Words = story.Passage("There is only one thing left that the order can go by, and that is " + cmp.Or(measureWords[truth], s.Pattern.Words) + ".")
		return clue
	}
	var words []string
	for _, by := range spoken[:min(count, len(spoken))] {
		clue.AddFrom(s.ruledOut(by))
		clue.RulesOut, words = append(clue.RulesOut, by), append(words, measureWords[by])
	}
	clue.Words = story.Passage("Whatever decides the order, it is not " + game.Either(words) + ".")
	return clue
}
