package bot

import (
	"cmp"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/pack"
)

// rng changes with each entry that is dealt.
func (s *seat) rng() *rand.Rand { return s.RNG(len(s.Dealt), s.Turns) }

func told(text game.Passage, from ...uint32) game.Head { return game.Head{Text: text, From: from} }

// once narrates one of an entry's further texts, unless that has been done. part tells the texts apart.
func (s *seat) once(entry pack.Entry, part uint32, text pack.Text, words pack.Words) game.Head {
	if text == "" || slices.Contains(s.Dealt, entry.ID+part) {
		return game.Head{}
	}
	return told(text.Passage(words), entry.ID+part)
}

func named[T any](deck []T, name string, nameOf func(*T) string) *T {
	for i := range deck {
		if nameOf(&deck[i]) == name {
			return &deck[i]
		}
	}
	return nil
}

func (s *seat) gm() game.Move {
	switch {
	case s.Over:
		return s.ending()
	case s.Phase == lb.Lobby && s.Mind.Automated && s.View.Automated:
		return nil // The players say when.
	case s.Phase == lb.Outbreak:
		return s.opening()
	case s.Phase == lb.Obstacles:
		return s.obstacles()
	case s.Phase == lb.Finding:
		return s.reveal()
	case s.Phase == lb.Planning && !s.Scene.Framed && s.Scene.Turn == 1:
		return s.morning()
	case s.Phase == lb.Planning && s.Turns > 0 && len(s.Scene.Approaches) == 0:
		return s.approaches()
	case s.Phase == lb.Sharing && !s.Scene.Framed:
		return s.evening()
	case s.Phase == lb.Rolling:
		if deny := game.Offered(&s.Frame, func(m *lb.Deny) bool { return !s.ruledFor(m.Who) }); deny != nil {
			return deny
		}
	case s.Phase == lb.Menacing:
		return s.menace()
	case s.Phase == lb.Between && s.Goal.Kind == lb.GoalWords && s.Scene.Number >= 3*lb.Days:
		return game.Offered[*lb.Judge](&s.Frame) // It cannot read a goal in words, so it grants one that has long been pursued.
	}
	if len(s.Moves) == 0 {
		return nil
	}
	return s.Moves[0].Move
}

// passage narrates one from a list, or nothing if the lines have left none.
func (s *seat) passage(deck []Passage) game.Head {
	e := pack.Draw(deck, s.Dealt, s.rng(), nil)
	if e == nil {
		return game.Head{}
	}
	return told(e.Text.Passage(s.words()), e.ID)
}

func (s *seat) opening() game.Move {
	if !s.Scene.Framed {
		return &lb.FrameScene{Head: s.passage(s.pack.Openings)}
	}
	switch group := s.group(); {
	case len(group) == 0:
		return nil
	case len(group) > 1:
		return &lb.Meet{Head: s.passage(s.pack.Meetings)}
	case s.Day.Number == 0:
		return &lb.Meet{}
	}
	animal := pack.Draw(s.pack.Survivors, s.Dealt, s.rng(), func(e *Survivor) bool { return e.Animal && s.free(e.Name) })
	head, name, note := s.introduce(cmp.Or(animal, s.stranger()))
	return &lb.Meet{Head: head, Name: name, Note: note}
}

// introduce gives a survivor's first words and their card. With nobody left in the pack, it is a plain stranger.
func (s *seat) introduce(e *Survivor) (head game.Head, name game.Name, note game.Line) {
	if e == nil {
		return head, numbered(plainSurvivor, func(name string) bool { return !s.free(name) }), ""
	}
	return told(e.Text.Passage(s.words()), e.ID), game.Name(e.Name), game.Line(e.Wants)
}

// morning sets a Survival Scene somewhere that suits its intent, after a look back.
func (s *seat) morning() game.Move {
	store := ""
	if card := s.Card(s.Scene.Intent.Card); card != nil && card.Kind == lb.Store {
		store = strings.ToLower(card.Name)
	}
	suits := func(p *Place) bool {
		return len(p.For) == 0 || store == "" && !slices.Equal(p.For, []string{"clean"}) || slices.Contains(p.For, store)
	}
	place := pack.Draw(s.pack.Places, s.Dealt, s.rng(), func(p *Place) bool { return suits(p) && !slices.Contains(s.Dealt, p.ID) })
	if place == nil {
		place = pack.Draw(s.pack.Places, s.Dealt, s.rng(), nil)
	}
	if place == nil {
		return &lb.FrameScene{Place: plainPlace}
	}
	head := s.lookBack()
	head.Text = pack.Passage(string(head.Text), game.Sentence(place.Name)+" "+place.Text.Fill(s.words()))
	head.From = append(head.From, place.ID)
	return &lb.FrameScene{Head: head, Place: game.Name(place.Name)}
}

// lookBack comes back to someone who was lost, a friend, or an earlier day.
func (s *seat) lookBack() game.Head {
	survivor := func(name string) *Survivor {
		return named(s.pack.Survivors, name, survivorName)
	}
	for _, name := range s.lost() {
		if e := survivor(name); e != nil {
			if head := s.once(e.Entry, 2, e.Missed, s.words()); head.Text != "" {
				return head
			}
		}
	}
	for _, friend := range s.friends() {
		if e := survivor(friend.Name); e != nil && s.loved(friend) && s.Scene.Number > 4 && friend.Doom == 0 {
			if head := s.once(e.Entry, 1, e.Later, s.words()); head.Text != "" {
				return head
			}
		}
	}
	words := s.words()
	recall := pack.Draw(s.pack.Recalls, s.Dealt, s.rng(), func(p *Prompt) bool { return p.Text.Fits(words) && !slices.Contains(s.Dealt, p.ID) })
	if recall == nil || s.Scene.Number < 4 {
		return game.Head{}
	}
	return told(recall.Text.Passage(words), recall.ID)
}

// skills are what a background or a hobby is good for. Words that the pack does not know get skills of
// their own, always the same, so that no character is worse off for being original.
func skills(deck []Training, typed string, count int) []string {
	typed = " " + strings.ToLower(typed) + " "
	for _, exact := range []bool{true, false} {
		for i := range deck {
			matches := func(word string) bool { return strings.Contains(typed, " "+strings.ToLower(word)+" ") }
			if exact && matches(deck[i].Name) || !exact && slices.ContainsFunc(deck[i].Also, matches) {
				return deck[i].Skills
			}
		}
	}
	sum := fnv.New32a()
	sum.Write([]byte(typed))
	own := deck[sum.Sum32()%uint32(len(deck))].Skills
	return own[:min(count, len(own))]
}

// approaches offers three ways, each of another skill, and rules on whose training fits them (LB-14).
func (s *seat) approaches() game.Move {
	offer, rng := &lb.OfferApproaches{}, s.rng()
	var taken []string
	for range 3 {
		drawn := pack.Draw(s.pack.Approaches, s.Dealt, rng, func(a *Approach) bool { return !slices.Contains(taken, a.Skill) })
		if drawn == nil {
			offer.Approaches = append(offer.Approaches, lb.Approach{Words: plainApproach})
			break
		}
		taken, offer.From = append(taken, drawn.Skill), append(offer.From, drawn.ID)
		offer.Approaches = append(offer.Approaches, lb.Approach{Words: game.Name(drawn.Text)})
	}
	for _, c := range s.group() {
		background, hobby := skills(s.whole.Backgrounds, c.Background, 2), skills(s.whole.Hobbies, c.Hobby, 1)
		for i, skill := range taken {
			if a := &offer.Approaches[i]; slices.Contains(background, skill) {
				a.Backgrounds = append(a.Backgrounds, c.ID)
			} else if slices.Contains(hobby, skill) {
				a.Hobbies = append(a.Hobbies, c.ID)
			}
		}
	}
	return offer
}

// ruledFor reports whether any of this turn's approaches would give a character the bonus that they claim.
func (s *seat) ruledFor(who lb.ID) bool {
	claimed := s.Character(who).Hand.Bonus
	return len(s.Scene.Approaches) == 0 || slices.ContainsFunc(s.Scene.Approaches, func(a lb.Approach) bool {
		return claimed == lb.Background && slices.Contains(a.Backgrounds, who) || claimed == lb.Hobby && slices.Contains(a.Hobbies, who)
	})
}

// evening asks a question: about a loss if there is one that has not been spoken of.
func (s *seat) evening() game.Move {
	words := s.words()
	spoken := 0
	for _, asked := range pack.Used(s.pack.Questions, s.Dealt) {
		if asked.Text.Uses("lost") {
			spoken++
		}
	}
	mourning := spoken < len(s.lost())
	question := pack.Draw(s.pack.Questions, s.Dealt, s.rng(), func(p *Prompt) bool { return p.Text.Fits(words) && (!mourning || p.Text.Uses("lost")) })
	if question == nil {
		return &lb.FrameScene{}
	}
	return &lb.FrameScene{Head: told(question.Text.Passage(words), question.ID)}
}

// obstacles keeps those that are left, and adds some that suit the way of searching (LB-27, LB-28, LB-31).
func (s *seat) obstacles() game.Move {
	offer, _ := game.Find[*lb.SetObstacles](&s.Frame)
	set, rng := &lb.SetObstacles{}, s.rng()
	wanted := min(2, offer.Field("names").Max)
	if len(s.Search.Obstacles) > 0 {
		set.Names, wanted = offer.Is.Names, len(offer.Is.Names)
		if wanted == 1 {
			wanted = offer.Field("names").Max
		}
	}
	var lines []string
	for len(set.Names) < wanted {
		name, head := s.obstacle(rng, set.Names)
		set.Names, set.From, lines = append(set.Names, name), append(set.From, head.From...), append(lines, string(head.Text))
	}
	set.Text = game.Passage(strings.TrimSpace(strings.Join(lines, " ")))
	// Wheels and radios run on something: a resource of the group's own making, if it has one.
	for _, pick := range offer.Field("require").Picks {
		if id := pick.Value.(lb.ID); s.Card(id).Kind == lb.Resource && s.Search.Way != lb.Lookout {
			set.Require = []lb.ID{id}
		}
	}
	return set
}

// obstacle draws one that suits the way of searching, and is not among the others.
func (s *seat) obstacle(rng *rand.Rand, others []game.Name) (game.Name, game.Head) {
	taken := func(name string) bool {
		return slices.ContainsFunc(others, func(other game.Name) bool { return game.Same(other, name) })
	}
	o := pack.Draw(s.pack.Obstacles, s.Dealt, rng, func(o *Obstacle) bool {
		return (len(o.Ways) == 0 || slices.Contains(o.Ways, string(s.Search.Way))) && !taken(o.Name)
	})
	if o == nil {
		return numbered(plainObstacle, taken), game.Head{}
	}
	return game.Name(o.Name), told(o.Text.Passage(s.words()), o.ID)
}

func (s *seat) stranger() *Survivor {
	return pack.Draw(s.pack.Survivors, s.Dealt, s.rng(), func(e *Survivor) bool { return s.free(e.Name) })
}

func (s *seat) reveal() game.Move {
	head, name, note := s.introduce(s.stranger())
	return &lb.Reveal{Head: head, Name: name, Note: note}
}

// ending is the one for this outcome that draws most on what happened.
func (s *seat) ending() game.Move {
	if game.Offered[*lb.Epilogue](&s.Frame) == nil {
		return nil
	}
	words := s.words()
	for _, draws := range []string{"lost", "friend", "earlier", ""} {
		ending := pack.Draw(s.pack.Endings, s.Dealt, s.rng(), func(e *Ending) bool {
			return e.Outcome == string(s.Ending.Outcome) && e.Text.Fits(words) && (draws == "" || e.Text.Uses(draws))
		})
		if ending != nil {
			return &lb.Epilogue{Head: told("", ending.ID), Title: game.Name(ending.Title), Words: ending.Text.Passage(words)}
		}
	}
	return game.Offered[*lb.Epilogue](&s.Frame)
}
