package trial

import (
	"errors"
	"slices"

	"vigil/internal/game"
	"vigil/internal/sim"
	"vigil/internal/story"
)

// Step is what one move added to a game.
type Step struct {
	// Entries are those that the first player reads.
	Entries []game.Entry `json:"entries,omitempty"`
	// Scenes has the ids of those that it told, each with “/” and a choice's if it answers one.
	Scenes []string `json:"scenes,omitempty"`
	// Facts are those that it changed, as they now stand, secret ones too.
	Facts []Fact `json:"facts,omitempty"`
}

// Fact is a fact as an author would write it.
type Fact struct {
	// Name starts with a role and a dot if it is about a person.
	Name   string `json:"name"`
	Value  string `json:"value"`
	Secret bool   `json:"secret,omitempty"`
}

// searchedGames is how many are played in search of one that comes to a scene's moment.
const searchedGames = 50

// Read plays one game. With From, it is the first of the seed's games that tells that scene, and starts there.
func (p Plan) Read() ([]Step, error) {
	watch := &story.Trial{}
	if p.From != "" {
		watch.Nearest = map[string]story.Reason{}
	}
	setting, err := p.setting(watch)
	if err != nil {
		return nil, err
	}
	for n := range searchedGames {
		steps, err := p.play(setting, n)
		if err != nil || p.From == "" {
			return steps, err
		}
		if at := slices.IndexFunc(steps, func(s Step) bool { return slices.Contains(s.Scenes, watch.Start) }); at >= 0 {
			return steps[at:], nil
		}
	}
	return nil, errors.New("no game came to " + game.Quote(watch.Start) + ": " + watch.Nearest[watch.Start].String())
}

func (p Plan) play(setting sim.Setting, number int) (steps []Step, err error) {
	var told game.Story
	var before *game.Remembered
	setting.Recorded = func(state game.State) {
		var step Step
		for _, one := range told.Told {
			if one.To.Has(1) {
				step.Entries = append(step.Entries, one.Entry)
			}
		}
		memory := &state.Shared().Memory
		var tellings []*game.Telling
		for r := memory.Latest; r != before; r = r.Before {
			tellings = append(tellings, r.Telling)
		}
		for _, telling := range slices.Backward(tellings) {
			step.note(telling, memory, p.Bot.Book())
		}
		told.Told, before = nil, memory.Latest
		if len(step.Entries)+len(step.Scenes) > 0 {
			steps = append(steps, step)
		}
	}
	_, err = setting.Play(p.Seed, number, &told)
	return steps, err
}

func (s *Step) note(telling *game.Telling, memory *game.Memory, book *story.Book) {
	id := string(telling.Scene)
	if telling.Choice != "" {
		id += "/" + string(telling.Choice)
	}
	s.Scenes = append(s.Scenes, id)
	for _, change := range telling.Sets {
		fact := memory.Fact(change.Name, change.Who)
		name := string(fact.Name)
		if fact.Who != 0 {
			name = roleOf(telling, fact.Who) + "." + name
		}
		s.Facts = append(s.Facts, Fact{name, book.Show(fact), fact.Secret})
	}
}

func roleOf(telling *game.Telling, who int) string {
	for _, c := range telling.Cast {
		if c.Who == who {
			return string(c.Role)
		}
	}
	return "someone"
}
