package bot

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strings"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/story"
)

// approaches offers the choices of whatever the turn is about: a friend in danger, the place, a crisis, or a new scene.
func (s *seat) approaches() game.Move {
	offer := s.waysToMeet()
	if len(offer.Approaches) == 0 && s.Scene.Turn > 1 && s.anyoneAble(0) { // A scene that nobody can answer would be left hanging.
		return s.turn(s.choose(atTurn, nil, s.Lead))
	}
	return s.filled(offer)
}

// waysToMeet has the choices of a threat, a place or a crisis that has been told and still stands. It may have none.
func (s *seat) waysToMeet() *lb.OfferApproaches {
	offer := &lb.OfferApproaches{}
	from := func(source game.Word, against lb.ID) {
		if r := s.again(source); len(offer.Approaches) == 0 && r != nil {
			offer.Approaches = game.Without(s.choicesOf(r, against), s.answered)
		}
	}
	for _, friend := range s.cards(func(c *lb.CardView) bool { return c.Doom > 0 }) {
		from(friend.Threat, friend.ID)
	}
	if s.Scene.Framed && (s.Scene.Turn == 1 || s.movedOn()) {
		from(s.Scene.Source, 0)
	}
	for _, crisis := range s.cards(func(c *lb.CardView) bool { return c.Kind == lb.Crisis }) {
		from(crisis.Source, crisis.ID)
	}
	return offer
}

// movedOn reports whether a person has told a place since the day's work began, and nobody has yet done anything there.
func (s *seat) movedOn() bool {
	if s.Automated {
		return false
	}
	latest, _ := s.past.Since(s.tick(), atPlace, nil)
	return latest != nil && latest.Scene == s.Scene.Source && latest.Choice == ""
}

// answered reports whether an approach has been answered since its scene was last told. Trouble that still stands is met
// with the others.
func (s *seat) answered(approach lb.Approach) bool {
	for told := range s.Story.Told() {
		if told.Scene == approach.Source && (told.Choice == "" || told.Choice == approach.Choice) {
			return told.Choice != ""
		}
	}
	return false
}

// turn tells a scene, which may be nil, and offers its choices.
func (s *seat) turn(r *story.Reading) game.Move {
	offer := &lb.OfferApproaches{Head: s.told(r)}
	if r != nil {
		offer.Approaches = s.choicesOf(r, 0)
	}
	return s.filled(offer)
}

// filled gives an offer that has no approaches three that suit any turn, each of another skill.
func (s *seat) filled(offer *lb.OfferApproaches) game.Move {
	if len(offer.Approaches) > 0 {
		return offer
	}
	var taken []string
	for range 3 {
		r := s.choose(atApproach, func(r *story.Reading) bool { return !slices.Contains(taken, r.Key("skill")) })
		if r == nil {
			offer.Approaches = append(offer.Approaches, lb.Approach{Words: onlyApproach, Source: lb.Plain})
			break
		}
		taken = append(taken, r.Key("skill"))
		offer.AddFrom(r.Scene.Number)
		offer.Approaches = append(offer.Approaches, s.ruled(lb.Approach{Words: game.Line(nameOf(r)), Source: sourceOf(r)}, r.Key("skill")))
	}
	return offer
}

func (s *seat) choicesOf(r *story.Reading, against lb.ID) (approaches []lb.Approach) {
	for _, o := range r.Choices() {
		a := lb.Approach{Words: line(o.Label), Source: sourceOf(r), Choice: game.Word(o.ID), Stakes: lb.Stakes{Needs: count(o.Key("needs")), Against: against}}
		a.Excludes = o.Key("excludes") != ""
		if owner := r.Who("who"); r.Key("own") != "" && s.Character(lb.ID(owner.Who)) != nil {
			a.Owner = lb.ID(owner.Who)
		}
		if s.Day.Number > 0 { // LB-46
			a.Price, a.Dice, a.Trouble = line(o.Price), count(o.Key("dice")), count(o.Key("trouble"))
			a.Needs = cmp.Or(a.Needs, s.need())
			a.Sure, a.Risks = effects(slices.Concat(o.Keys("gains"), o.Keys("costs"))), effects(o.Keys("risks"))
			s.steadied(&a)
			a.Price = line(strings.TrimSpace(o.Price + " " + s.whoSettles(&a)))
		}
		approaches = append(approaches, s.ruled(a, o.Key("skill")))
	}
	return approaches[:min(len(approaches), lb.MaxApproaches)]
}

// steadied makes a comfort worth taking when nobody has the Pain that it would ease. It then steadies the hands.
func (s *seat) steadied(a *lb.Approach) {
	pained := slices.ContainsFunc(s.group(), func(c *lb.CharacterView) bool { return c.Pain > 0 })
	if !pained && slices.Equal(a.Sure, []game.Effect{{What: lb.OnPain, By: -1}}) {
		a.Dice = max(a.Dice, 1)
	}
}

// need is the successes that the GM asks for. It grows with the group's Fight, or no risk would be one by the second week.
func (s *seat) need() int {
	const firstFight, fightPerSuccess = 5, 3
	group, fight := s.group(), 0
	for _, c := range group {
		fight += c.Fight
	}
	return min(lb.MaxNeed, lb.UsualNeed+max(0, fight/max(1, len(group))-firstFight)/fightPerSuccess)
}

// whoSettles warns a group that an approach may overrule theirs, or be overruled.
func (s *seat) whoSettles(a *lb.Approach) string {
	switch {
	case len(s.group()) < 2:
		return ""
	case a.Owner != 0:
		return s.Character(a.Owner).Name + "’s pick settles it. Anyone else’s sets only their own dice."
	case a.Excludes:
		return "It settles the matter for everyone."
	}
	return ""
}

func effects(written []string) (all []game.Effect) {
	for _, text := range written[:min(len(written), lb.MaxStakes)] {
		what, by, _ := strings.Cut(text, " ")
		all = append(all, game.Effect{What: game.Word(what), By: count(by)})
	}
	return all
}

// ruled adds the ruling on whose training fits an approach (LB-14).
func (s *seat) ruled(a lb.Approach, skill string) lb.Approach {
	a.Skill = game.Word(skill)
	for _, c := range s.group() {
		if slices.Contains(s.jobSkills(c.Sheet), skill) {
			a.Backgrounds = append(a.Backgrounds, c.ID)
		} else if slices.Contains(skills(s.pack.Hobbies, c.Hobby, "", 1), skill) {
			a.Hobbies = append(a.Hobbies, c.ID)
		}
	}
	return a
}

func (s *seat) jobSkills(c *lb.Sheet) []string {
	return skills(s.pack.Backgrounds, c.Background, c.GoodAt, 2)
}

// skills are what a background or a hobby is good for. Words that the pack does not know get those of a training whose
// first skill the player picked. With no pick they get some by chance, always the same, so that nobody is worse off for
// being original.
func skills(deck []Training, typed string, picked game.Word, most int) []string {
	said := strings.Fields(strings.ToLower(typed))
	for _, exact := range []bool{true, false} {
		for i := range deck {
			matches := func(name string) bool { return holdsPhrase(said, name) }
			if exact && matches(deck[i].Name) || !exact && slices.ContainsFunc(deck[i].Also, matches) {
				return deck[i].Skills
			}
		}
	}
	sum := fnv.New32a()
	sum.Write([]byte(" " + strings.ToLower(typed) + " "))
	own := deck[sum.Sum32()%uint32(len(deck))].Skills
	if at := slices.IndexFunc(deck, func(t Training) bool { return t.Skills[0] == string(picked) }); at >= 0 {
		own = deck[at].Skills
	} else if picked != "" {
		own = []string{string(picked)}
	}
	return own[:min(most, len(own))]
}

func holdsPhrase(said []string, phrase string) bool {
	for from := range said {
		rest := phrase
		for _, word := range said[from:] {
			first, after, more := strings.Cut(rest, " ")
			if !strings.EqualFold(first, word) {
				break
			}
			if !more {
				return true
			}
			rest = after
		}
	}
	return false
}

// ruledFor reports whether any of this turn's approaches would give a character the bonus that they claim.
func (s *seat) ruledFor(who lb.ID) bool {
	claimed := s.Character(who).Hand.Bonus
	return len(s.Scene.Approaches) == 0 || slices.ContainsFunc(s.Scene.Approaches, func(a lb.Approach) bool {
		return claimed == lb.Background && slices.Contains(a.Backgrounds, who) || claimed == lb.Hobby && slices.Contains(a.Hobbies, who)
	})
}
