package finaldestination

import (
	"cmp"
	"strings"

	"vigil/internal/game"
)

// ways lists how a player can meet the beat, with the odds and the price of each.
func (m menu) ways(p *Person, add adder) {
	s := m.State
	for _, option := range s.options(p) {
		move, label := &Act{Way: option.ID}, cmp.Or(string(option.Label), "I act")
		odds := Title(option.Skill) + ", " + game.Dice(option.Dice) + ": " + option.Odds + "."
		if option.Roller != p.ID {
			name := s.name(option.Roller)
			move.Call, label, odds = option.Roller, s.shout(p.ID, option.Roller, option.Label), name+"’s "+odds
		} else if option.Watched {
			odds += " " + WatchedWords
		}
		if offer := add(move); offer != nil {
			offer.Risking(s.price(p, option)).As(label, odds)
		}
	}
	if offer := add(&Hold{}); offer != nil {
		offer.Label = "Hold back"
		gain, risk := s.holding()
		offer.Risking(risk).Hint = gain
	}
}

// WatchedWords say why a way's odds are good.
const WatchedWords = "You were watching it."

func (s *State) price(p *Person, option WayView) string {
	if option.Roller != p.ID {
		return s.name(option.Roller) + " loses 1 belief, and may be hurt or killed."
	}
	var prices []string
	if option.Price != "" {
		prices = append(prices, game.Sentence(string(option.Price)))
	}
	// Every helper is warned alike, so the warning does not show who is the Intended (FD-18).
	switch {
	case p.ID == s.Attempt.beat().Who:
	case option.Shields:
		prices = append(prices, "If it fails, the harm is yours, and can kill you if it is your turn.")
	default:
		prices = append(prices, "If it is your turn, failing can kill you.")
	}
	return strings.Join(prices, " ")
}

// holding says what comes of holding back in a beat that has ways.
func (s *State) holding() (hint, risk string) {
	beat := s.Attempt.beat()
	if len(beat.Ways) == 0 {
		return "", ""
	}
	hint = "If no player acts, " + s.name(beat.Who) + " has no chance."
	if unaided := s.unaided(); unaided != nil {
		hint = "If no player acts, " + s.name(beat.Who) + " tries alone: " + unaided.Odds + "."
	}
	if onlookers := s.onlookers(); len(onlookers) > 0 {
		risk = s.list(onlookers) + " will see you stand there, and lose 1 belief."
	}
	return hint, risk
}
