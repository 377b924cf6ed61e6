package bot

import (
	"cmp"
	"slices"
	"strings"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/pack"
)

// killRates is the chance, by stage and beat, that Death takes a life that a failed roll has put within reach.
var killRates = map[fd.Stage][fd.Beats]float64{
	fd.Beginning:   {0, 0, 0.15},
	fd.Realisation: {0.1, 0.4, 1},
	fd.Crescendo:   {0.3, 0.8, 1},
	fd.Climax:      {0.6, 1, 1},
}

const (
	// ruseRate is how often, after the Beginning, the last beat seems to be after somebody else.
	ruseRate = 0.35
	// rollerRate is how often a failed helper is hurt in place of the one in danger.
	rollerRate = 0.3
)

// entry is the pack's entry for the attempt that is conceived, or nil if Death made it up.
func (s *seat) entry() *Attempt { return s.plotted(s.pack) }

func (s *seat) plotted(content *Pack) *Attempt {
	if plot := s.Secrets.Plot; plot != nil && len(plot.Rigged) == 2 {
		for i := range content.Attempts {
			if a := &content.Attempts[i]; a.Place == plot.Place && a.thing(plot.Rigged[0]) != nil && a.thing(plot.Rigged[1]) != nil {
				return a
			}
		}
	}
	return nil
}

func (a *Attempt) thing(name string) *Thing {
	if i := slices.IndexFunc(a.Things, func(t Thing) bool { return t.Name == name }); i >= 0 {
		return &a.Things[i]
	}
	return nil
}

func (a *Attempt) beats() []*Beat {
	beats := []*Beat{&a.Finale}
	for i := range a.Things {
		beats = append(beats, &a.Things[i].Beat)
	}
	return beats
}

// told finds the entry's beat that was told, or nil.
func (s *seat) told(entry *Attempt, told fd.BeatView) *Beat {
	for _, beat := range entry.beats() {
		if string(beat.Danger.Line(s.who(told.Who))) == told.Words {
			return beat
		}
	}
	return nil
}

// conceive uses the place where the Intended is, and rigs two things that call for different Skills.
func (s *seat) conceive() game.Move {
	where := s.Character(s.Pattern.Queue[0]).Where
	entry := cmp.Or(pack.Draw(s.pack.Attempts, nil, s.rng(forPlace, 1), func(a *Attempt) bool { return a.Place == where && (!s.dealt(a.ID) || len(s.Errands.Offered) > 0) }), s.places(1)[0])
	things := shuffled(s.rng(forRigging, 0), entry.Things)
	if other := slices.IndexFunc(things, func(t Thing) bool { return t.Skill != things[0].Skill }); other > 1 {
		things[1], things[other] = things[other], things[1]
	}
	plot := &fd.Conceive{Head: from(entry.ID), Concept: game.Line(entry.Concept), Place: game.Name(entry.Place), Victims: 1}
	for i, thing := range things {
		if i < 2 {
			plot.Rigged = append(plot.Rigged, game.Name(thing.Name))
		} else {
			plot.Decoys = append(plot.Decoys, game.Name(thing.Name))
		}
	}
	// The Crescendo's second attempt is its shock.
	if n := len(s.Past); s.Secrets.Stage == fd.Crescendo && n > 0 && s.Plots[n-1].Stage == fd.Crescendo && len(s.Pattern.Queue) > 2 {
		plot.Victims = 2
	}
	return plot
}

// step fills in one of the steps that the rules list, or gives nil.
func (s *seat) step(entry *Attempt, listed game.Move) game.Move {
	switch m := listed.(type) {
	case *fd.GiveSign:
		return s.sign(entry, s.bystanders(anyone), false)
	case *fd.SetScene:
		scene := &fd.SetScene{Place: m.Place, Present: m.Present}
		lure := ""
		if targets := s.Secrets.Plot.Targets; len(targets) > 1 && s.Character(targets[0]).Where != s.Character(targets[1]).Where {
			lure = "A wrong number, a missed turning and a closed road have brought " + s.Character(targets[1]).Called + " here too."
		}
		scene.Text = pack.Passage(entry.Text.Fill(nil), lure)
		return scene
	case *fd.RollSenses:
		first := entry.thing(s.Secrets.Plot.Rigged[0])
		distracted := s.people(func(c *fd.CharacterView) bool {
			kind := s.Errands.Choice(c.ID).Kind
			return (kind == investigate || kind == consult) && slices.Contains(s.Attempt.Present, c.ID)
		})
		return &fd.RollSenses{Sense: fd.Score(first.Sense), Shows: game.Line(first.Start), Distracted: distracted}
	case *fd.TellBeat:
		return s.beat(entry)
	}
	return nil
}

func (s *seat) bystanders(test func(*fd.CharacterView) bool) []fd.ID {
	return s.people(func(c *fd.CharacterView) bool { return test(c) && !slices.Contains(s.Secrets.Plot.Targets, c.ID) })
}

// sign shows both rigged things and one that is harmless, in images. NPCs get Signs too, so that an omen
// from one of them does not mark a lone player as the Intended (FD-13).
func (s *seat) sign(entry *Attempt, among []fd.ID, free bool) game.Move {
	plot, rng := s.Secrets.Plot, s.rng(forSign, 0)
	var glimpses []string
	for _, name := range shuffled(rng, slices.Concat(plot.Rigged, plot.Decoys[:min(1, len(plot.Decoys))])) {
		if thing := entry.thing(name); thing != nil {
			glimpses = append(glimpses, thing.Glimpse)
		}
	}
	omen := cmp.Or(pack.Draw(s.pack.Omens, s.Dealt, rng, nil), &plainOmen)
	sign := &fd.GiveSign{Head: from(omen.ID), Who: pick(rng, among), Free: free, Omen: omen.Text.Line(func(string) string { return listGlimpses(glimpses) })}
	if players := game.Without(among, func(id fd.ID) bool { return npc(s.Character(id)) }); len(players) > 0 && rng.IntN(3) > 0 {
		sign.Who = pick(rng, players)
	}
	return sign
}

// listGlimpses closes a glimpse's own aside with a comma, or it would run into the next.
func listGlimpses(glimpses []string) string {
	if n := len(glimpses); n > 1 && strings.Contains(glimpses[n-2], ",") {
		return strings.Join(glimpses[:n-1], ", ") + ", and " + glimpses[n-1]
	}
	return game.List(glimpses)
}

// secondSign gives a sure omen, if the first was missed, to a group that has earned one, and now and then
// to one that has not.
func (s *seat) secondSign(entry *Attempt) game.Move {
	seen := slices.ContainsFunc(s.Signs, func(sign fd.SignView) bool { return sign.After == len(s.Past) && sign.Passed })
	among := s.bystanders(func(c *fd.CharacterView) bool { return !c.Cursed })
	if !s.Secrets.Plot.Signed || seen || len(among) == 0 {
		return nil
	}
	for _, errand := range s.Errands.Chosen {
		if errand.Kind == inspect && slices.Contains(among, errand.Who) && s.rng(forSign, 2).IntN(2) == 0 {
			return s.sign(entry, []fd.ID{errand.Who}, true)
		}
	}
	inspected := slices.ContainsFunc(s.Errands.Chosen, func(e fd.Errand) bool { return e.Kind == inspect })
	if npcs := game.Without(among, func(id fd.ID) bool { return played(s.Character(id)) }); len(npcs) > 0 {
		among = npcs
	} else if !inspected && !s.solved() {
		return nil
	}
	if inspected || s.solved() || s.rng(forSign, 1).IntN(5) < 2 {
		return s.sign(entry, among, true)
	}
	return nil
}

// attempt is Death's move once the scene is set, or nil where the rules' own first move will do.
func (s *seat) attempt(entry *Attempt) game.Move {
	switch s.Phase {
	case fd.Telling:
		return cmp.Or(s.latecomer(), s.secondVictim(), s.beat(entry))
	case fd.Acting:
		return s.help()
	case fd.Harming, fd.Breaking:
		return s.harm(entry)
	case fd.Foreseeing:
		// An NPC who is the seer does what a player would.
		return game.Offered(&s.Frame, func(m *fd.GetClear) bool { return m.Who == s.Attempt.Informed[0] && m.With == s.victim(m.Who) })
	case fd.Settling:
		early := s.Secrets.Stage == fd.Beginning || s.Secrets.Stage == fd.Realisation && s.rng(forHarm, 9).IntN(2) == 0
		return &fd.Aftermath{Plain: early || s.solved()}
	default:
		return s.step(entry, s.first())
	}
}

// latecomer brings the players who were elsewhere in time for the second beat, so that nobody only
// watches, and one NPC for the third if the Intended is still alone. Nobody comes for someone who has been
// to the mortuary.
func (s *seat) latecomer() game.Move {
	beats := len(s.Attempt.Beats)
	if beats == 0 || s.Errands.Choice(s.Secrets.Plot.Intended).Kind == consult {
		return nil
	}
	return game.Offered(&s.Frame, func(m *fd.Arrive) bool {
		return played(s.Character(m.Who)) || beats == 2 && len(s.Attempt.Present) == 1
	})
}

func (s *seat) secondVictim() game.Move {
	if len(s.Attempt.Beats) < 2 {
		return nil
	}
	return game.Offered[*fd.NextVictim](&s.Frame)
}

// beat is one of the rigged things or the finale or, after a broken chain, one of the things that were harmless.
func (s *seat) beat(entry *Attempt) game.Move {
	plot, n := s.Secrets.Plot, len(s.Attempt.Beats)
	rng, beat := s.rng(forBeat, n), &entry.Finale
	if n < len(plot.Rigged) {
		beat = &entry.thing(plot.Rigged[n]).Beat
	}
	if s.Attempt.NewCourse && len(plot.Decoys) > 0 {
		if thing := entry.thing(plot.Decoys[(len(plot.Decoys)-n+len(plot.Decoys)*fd.Beats)%len(plot.Decoys)]); thing != nil {
			beat = &thing.Beat
		}
	}
	near := s.people(func(c *fd.CharacterView) bool {
		return slices.Contains(s.Attempt.Present, c.ID) && !slices.Contains(s.Attempt.Clear, c.ID)
	})
	others := game.Without(near, func(id fd.ID) bool { return id == plot.Intended })
	danger := fd.Danger{Who: plot.Intended, Skill: fd.Score(beat.Skill)}
	elsewhere := [fd.Beats]float64{0.75, 0.45, ruseRate}[n]
	if n == 2 && s.Secrets.Stage == fd.Beginning || n == 1 && len(plot.Targets) > 1 {
		elsewhere = 0
	}
	if safe := len(others) == len(near); len(others) > 0 && (safe || rng.Float64() < elsewhere) {
		danger.Who = pick(rng, others)
		if n == 2 && !safe {
			danger.Exposed = []fd.ID{plot.Intended}
		}
	}
	danger.Words = beat.Danger.Line(s.who(danger.Who))
	return &fd.TellBeat{Danger: danger}
}

// help has the NPC with the best chance act, once no player will.
func (s *seat) help() game.Move {
	acts := game.All[*fd.Act](&s.Frame)
	if len(acts) == 0 {
		return nil
	}
	return slices.MaxFunc(acts, func(a, b game.Listed[*fd.Act]) int { return cmp.Compare(s.chance(a.Is.Who), s.chance(b.Is.Who)) }).Is
}

// harm picks a consequence that fits the beat.
func (s *seat) harm(entry *Attempt) game.Move {
	n := len(s.Attempt.Beats) - 1
	told, intended, rng := s.Attempt.Beats[n], s.Secrets.Plot.Intended, s.rng(forHarm, n)
	beat := cmp.Or(s.told(entry, told), &entry.Finale)
	if told.Words == fd.VeiledDanger {
		beat = new(plainBeat(told.Skill))
	}
	if kill := game.Offered[*fd.Kill](&s.Frame); kill != nil && rng.Float64() < killRates[s.Secrets.Stage][n] {
		return s.kill(kill, entry, beat)
	}
	if s.Phase == fd.Breaking && rng.IntN(2) == 0 {
		return nil
	}
	victims := []fd.ID{told.Who, told.Roller}
	if rng.Float64() < rollerRate {
		slices.Reverse(victims)
	}
	for _, id := range append(victims, intended) {
		injure, ok := game.Find(&s.Frame, func(m *fd.Injure) bool { return m.Who == id })
		if c := s.Character(id); ok && (id != intended || len(c.Injuries) < 2) {
			if c.Scores.Of(fd.Score(beat.Score)) > 0 {
				injure.Is.Score, injure.Is.Injury = fd.Score(beat.Score), game.Name(beat.Injury)
			}
			return injure.Is
		}
	}
	// Only the Intended could be hurt, and a third injury kills (FD-21).
	if kill := game.Offered[*fd.Kill](&s.Frame); kill != nil && s.Secrets.Stage > fd.Beginning {
		return s.kill(kill, entry, beat)
	}
	if s.Phase == fd.Breaking {
		return nil
	}
	return &fd.InjureGroup{Head: game.Head{Text: "It misses by the width of a finger. Death is in no hurry."}}
}

// kill tells a death, and owns up to a ruse.
func (s *seat) kill(kill game.Move, entry *Attempt, beat *Beat) game.Move {
	victim, seemed, ruse := s.Secrets.Plot.Intended, s.Attempt.Beats[len(s.Attempt.Beats)-1].Who, ""
	if seemed != victim {
		ruse = s.Character(seemed).Called + " stumbles clear. It was never after " + game.Sentence(s.Character(seemed).Called) + " "
	}
	kill.Common().Text = pack.Passage(ruse+beat.Death.Fill(s.who(victim)), s.echo(entry, beat, victim))
	return kill
}

// echo remarks on a finale that kills someone as the vision did.
func (s *seat) echo(entry *Attempt, beat *Beat, victim fd.ID) string {
	place := slices.Index(s.Vision.Order, victim)
	if beat != &entry.Finale || place < 0 || s.Vision.Title != s.disaster().Name || s.fated(place).Kind != entry.Kind ||
		!s.foretold(s.fated(place), victim) || beat.Death == beat.Death.OffScreen() {
		return ""
	}
	echo := pack.Draw(s.pack.Echoes, nil, s.rng(forHarm, 0), func(e *Echo) bool { return e.Kind == entry.Kind })
	if echo != nil {
		return echo.Text.Fill(s.who(victim))
	}
	return ""
}
