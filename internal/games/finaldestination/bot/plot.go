package bot

import (
	"cmp"
	"slices"
	"strings"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

// mostThings is as many as the rules let a place have.
const mostThings = 8

// chain picks an attempt's three beats: each of its numbered ones, or else the next of some loose ones. It is nil if
// there are too few that pass a test.
func (b *Bot) chain(attempt string, loose []*story.Scene, usable func(*story.Scene) bool) (chain []*story.Scene) {
	for n := 1; n <= fd.Beats; n++ {
		links := slices.Concat(b.links(attempt, n), loose)
		at := slices.IndexFunc(links, func(beat *story.Scene) bool { return !slices.Contains(chain, beat) && (usable == nil || usable(beat)) })
		if at < 0 {
			return nil
		}
		chain = append(chain, links[at])
	}
	return chain
}

func (s *seat) rig(attempt *story.Scene) []*story.Scene {
	return s.chain(attempt.ID, shuffled(s.rng(forRigging, 0), s.links(attempt.ID, 0)), s.allowed)
}

// sight is a thing that can be watched. A harmless one may have no beat.
type sight struct {
	name, glimpse string
	beat          *story.Scene
}

// sights lists the things at an attempt's place. The attempt may be nil.
func (b *Bot) sights(attempt *story.Scene) (sights []sight) {
	if attempt == nil {
		return nil
	}
	add := func(thing sight) {
		if thing.name != "" && len(sights) < mostThings && !slices.ContainsFunc(sights, func(other sight) bool { return game.Same(other.name, thing.name) }) {
			sights = append(sights, thing)
		}
	}
	for _, beat := range b.of(atBeat, attempt.ID) {
		if b.allowed(beat) {
			add(sight{beat.Key("thing"), beat.Key("glimpse"), beat})
		}
	}
	glimpses := attempt.Keys("glimpses")
	for i, thing := range attempt.Keys("harmless") {
		add(sight{name: thing, glimpse: strings.Join(glimpses[min(i, len(glimpses)):min(i+1, len(glimpses))], "")})
	}
	return sights
}

// victims is how many the next attempt aims at. The Crescendo's second is its shock, and the Climax reaches as many
// players as it can.
func (s *seat) victims() int {
	queue := s.Pattern.Queue
	switch {
	case s.Secrets.Stage == fd.Crescendo && s.attemptsIn(fd.Crescendo) == 1 && len(queue) > 2:
		return 2
	case s.Secrets.Stage == fd.Climax:
		for n := min(fd.Beats, len(queue)); n > 1; n-- {
			if played(s.Character(queue[n-1])) {
				return n
			}
		}
	}
	return 1
}

func (s *seat) attemptsIn(stage fd.Stage) int {
	return len(game.Without(s.Plots, func(plot fd.PlotView) bool { return plot.Stage != stage }))
}

// late reports whether an errand keeps a player from the start of an attempt on some people.
func (s *seat) late(id fd.ID, targets []fd.ID) bool {
	errand := s.Errands.Choice(id)
	return errand.Kind == consult || errand.Kind == fd.Guard && !slices.Contains(targets, errand.For)
}

// company is who is there as an attempt starts: its targets, the players, whoever they were with, one who believes
// them, and others by chance, so that being there does not show whom it is for.
func (s *seat) company(targets []fd.ID) []fd.ID {
	if s.Secrets.Stage == fd.Climax {
		return s.people(anyone)
	}
	// Being asked can cost a believer their belief, and they come all the same.
	asked := s.asked()
	present := s.people(func(c *fd.CharacterView) bool {
		sought := slices.ContainsFunc(s.Errands.Chosen, func(e fd.Errand) bool {
			return e.For == c.ID && !s.late(e.Who, targets) || e.Kind == fd.Refuge && c.Believes
		})
		return slices.Contains(targets, c.ID) || played(c) && !s.late(c.ID, targets) || npc(c) && (sought || asked == crowded && beliefOf(c) >= fd.Convinced-1)
	})
	others := shuffled(s.rng(forCompany, 0), s.people(npc))
	bring := func(test func(*fd.CharacterView) bool) {
		if at := slices.IndexFunc(others, func(id fd.ID) bool { return !slices.Contains(present, id) && test(s.Character(id)) }); at >= 0 {
			present = append(present, others[at])
		}
	}
	if asked != deserted && !slices.ContainsFunc(s.Errands.Chosen, func(e fd.Errand) bool { return e.Kind == consult || e.Kind == oblige }) {
		bring(func(c *fd.CharacterView) bool { return c.Believes })
	}
	if asked != deserted && len(game.Without(present, func(id fd.ID) bool { return played(s.Character(id)) })) < 2 {
		bring(func(c *fd.CharacterView) bool { return !c.Believes })
	}
	if len(present) < 2 { // An attempt opens on several people.
		bring(anyone)
	}
	return slices.Sorted(slices.Values(present))
}

// host is the one of those there whom an attempt's opening is about. It is never someone who was told to stay away.
func (s *seat) host(present []fd.ID) fd.ID {
	if s.asked() == deserted && slices.Contains(present, s.Theory.Next) {
		return s.Theory.Next
	}
	if leaders := game.Without(present, s.follows); len(leaders) > 0 {
		present = leaders
	}
	if npcs := game.Without(present, func(id fd.ID) bool { return played(s.Character(id)) }); len(npcs) > 0 {
		present = npcs
	}
	return pick(s.rng(forCompany, 1), present)
}

// follows reports whether the pack says that an NPC never leads the way.
func (s *seat) follows(id fd.ID) bool {
	c := s.Character(id)
	m := s.book.Member(string(c.Key))
	return npc(c) && m != nil && m.Key("leads") != ""
}

// places lists attempts that can be told: fresh ones of this stage, or else fresh ones of any that is not kept for the
// Climax, or else any at all. A pack's own come before Vigil's at each step.
func (s *seat) places(most int) []*story.Reading {
	stage := s.stage()
	for step, suits := range []func(*story.Scene) bool{
		func(a *story.Scene) bool { return a.Key("stage") == stage },
		func(a *story.Scene) bool { return a.Key("stage") != stages[len(stages)-1] },
		func(a *story.Scene) bool {
			return a.Key("stage") == stage || stage != stages[len(stages)-1] && a.Key("stage") != stages[len(stages)-1]
		},
		func(*story.Scene) bool { return true },
	} {
		if best := s.tellable(suits, step > 1, most); len(best) > 0 {
			return best
		}
	}
	return nil
}

// tellable lists the best of the attempts that suit, and whose chains can be rigged.
func (s *seat) tellable(suits func(*story.Scene) bool, again bool, most int) []*story.Reading {
	present := s.company(s.Pattern.Queue[:s.victims()])
	host := s.host(present)
	s.teller().Set("present", story.Count(len(present)))
	among := slices.DeleteFunc(slices.Clone(s.of(atAttempt, "")), func(a *story.Scene) bool { return !suits(a) })
	usable := func(r *story.Reading) bool { return s.allowed(r.Scene) && s.rig(r.Scene) != nil }
	return s.teller().Best(story.Request{At: atAttempt, Given: ints(host), Among: among, Again: again, Suits: usable}, most)
}

// conceive plans the attempt that fits best, or a bare one if the pack has none left.
func (s *seat) conceive() game.Move {
	if places := s.places(1); len(places) > 0 {
		return s.plot(s.lessWorn(places[0]))
	}
	return &fd.Conceive{Place: "Somewhere ordinary", Victims: s.victims(), Edge: s.edge()}
}

// lessWorn swaps an attempt that these players met in an earlier game for a new one of the same stage or, in the
// Crescendo, of the Realisation.
func (s *seat) lessWorn(attempt *story.Reading) *story.Reading {
	if s.isNew(attempt.Scene) || s.book.Alone {
		return attempt
	}
	for _, stage := range []fd.Stage{s.Secrets.Stage, fd.Realisation} {
		suits := func(a *story.Scene) bool {
			return s.isNew(a) && a.Spare == attempt.Scene.Spare && a.Key("stage") == string(stage.Word())
		}
		if found := s.tellable(suits, false, 1); len(found) > 0 {
			return found[0]
		}
		if s.Secrets.Stage != fd.Crescendo {
			break
		}
	}
	return attempt
}

func (s *seat) plot(attempt *story.Reading) *fd.Conceive {
	plot := &fd.Conceive{Concept: line(s.unveiled(attempt.Key("concept"))), Place: name(attempt.Key("place")), Victims: s.victims(), Edge: s.edge()}
	plot.Scene = game.Word(attempt.Scene.ID)
	chain := s.rig(attempt.Scene)
	for _, beat := range chain {
		plot.Chain = append(plot.Chain, game.Word(beat.ID))
	}
	for _, thing := range s.sights(attempt.Scene) {
		if slices.Contains(chain, thing.beat) {
			plot.Rigged = append(plot.Rigged, name(thing.name))
		} else {
			plot.Decoys = append(plot.Decoys, name(thing.name))
		}
	}
	return plot
}

func (s *seat) edge() int {
	switch {
	case !s.Gambled || s.Secrets.Stage != fd.Climax:
		return 0
	case s.honest():
		return 1
	}
	return -1
}

// source is the pack's scene for the attempt that is conceived. It is nil if Death made it up, or wrote another place
// and other things over the pack's.
func (s *seat) source() *story.Scene {
	plot := s.Secrets.Plot
	scene := s.book.Scene(string(plot.Scene))
	if scene == nil || game.Same(name(scene.Key("place")), plot.Place) {
		return scene
	}
	if slices.ContainsFunc(s.sights(scene), func(thing sight) bool { return slices.Contains(plot.Rigged, thing.name) }) {
		return scene
	}
	return nil
}

// rigged has the pack's beats for the attempt that is conceived, unless Death has made it their own.
func (s *seat) rigged() []game.Word {
	if s.source() == nil {
		return nil
	}
	return s.Secrets.Plot.Chain
}

// open carries a conceived attempt as far as its scene.
func (s *seat) open() game.Move {
	if sign := s.promisedSign(); sign != nil {
		return sign
	}
	if _, owed := s.first().(*fd.GiveSign); owed {
		return s.sign(s.bystanders(anyone), false)
	}
	return firstOf(s.secondSign, func() game.Move { return s.scene(s.company(s.Secrets.Plot.Targets)) })
}

func (s *seat) scene(present []fd.ID) game.Move {
	scene := &fd.SetScene{Place: game.Name(s.Secrets.Plot.Place), Present: present}
	s.speakOf(present...)
	s.teller().Set("present", story.Count(len(present)))
	if s.source() != nil {
		narrate(&scene.Head, s.read(s.Secrets.Plot.Scene, s.host(present)))
	}
	for _, id := range s.people(func(c *fd.CharacterView) bool { return played(c) && !slices.Contains(present, c.ID) }) {
		story.Narrate(&scene.Head, s.elsewhere(id, present))
	}
	story.Narrate(&scene.Head, s.unbidden(present))
	return scene
}

// unbidden accounts for NPCs who are at an attempt though all were told to stay away, or is "".
func (s *seat) unbidden(present []fd.ID) string {
	if s.asked() != deserted {
		return ""
	}
	var names []string
	for _, id := range s.people(npc) {
		sought := slices.ContainsFunc(s.Errands.Chosen, func(e fd.Errand) bool { return e.For == id || e.Kind == fd.Refuge })
		if slices.Contains(present, id) && id != s.Theory.Next && !sought {
			names = append(names, s.Character(id).Called)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return "Nobody else was to come. In the end " + game.List(names) + " could not stay away."
}

// elsewhere says why an errand has kept a player from the start of an attempt, or is "".
func (s *seat) elsewhere(id fd.ID, present []fd.ID) string {
	who := s.Character(id).Called + " is"
	if s.Alone {
		who = "You are"
	}
	switch errand := s.Errands.Choice(id); errand.Kind {
	case consult:
		return who + " still on the way back from the mortuary."
	case fd.Guard:
		if slices.Contains(present, errand.For) {
			return who + " some streets ahead, making sure of " + s.Character(errand.For).Called + "’s way home."
		}
		return who + " not with them, but across town, keeping watch over " + s.Character(errand.For).Called + "."
	}
	return ""
}

// sense is the one that notices the attempt's first beat.
func (s *seat) sense() fd.Score {
	if chain := s.rigged(); len(chain) > 0 {
		if first := s.book.Scene(string(chain[0])); first != nil {
			return cmp.Or(fd.Score(first.Key("sense")), fd.Sight)
		}
	}
	return fd.Sight
}

// shaken reports whether someone has just been won over the hard way.
func (s *seat) shaken(id fd.ID) bool {
	told, _ := s.past.Latest(atVisit, func(t *game.Telling) bool {
		choice := s.choice(t.Scene, t.Choice)
		return t.Tick == len(s.Past) && t.Who("friend") == int(id) && choice != nil && choice.Written("leaves") != ""
	})
	return told != nil
}

func (s *seat) senses() game.Move {
	roll := &fd.RollSenses{Sense: s.sense(), Distracted: s.people(func(c *fd.CharacterView) bool {
		return (s.Errands.Choice(c.ID).Distracts() || s.shaken(c.ID)) && slices.Contains(s.Attempt.Present, c.ID)
	})}
	if plot := s.Secrets.Plot; len(s.rigged()) > 0 {
		if first := s.read(plot.Chain[0], plot.Intended, plot.Intended); first != nil && !first.Veiled() {
			roll.Shows = line(s.unveiled(first.Key("start")))
		}
	}
	return roll
}
