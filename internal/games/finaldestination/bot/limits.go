package bot

import (
	"cmp"
	"slices"
	"strings"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/pack"
)

// Within is the bot with only as much of its pack as a table's limits allow.
func (b *Bot) Within(set game.Limits) game.Bot {
	limited := pack.Within(b.whole, pack.ReadLimits(set))
	if len(limited.Disasters) == 0 {
		limited.Disasters = []Disaster{plainDisaster}
	}
	if len(limited.Attempts) == 0 {
		limited.Attempts = []Attempt{plainAttempt}
	}
	hidden := map[string]bool{}
	for _, content := range []*Pack{b.whole, limited} {
		for i := range content.Attempts {
			for _, beat := range content.Attempts[i].beats() {
				hidden[beat.Injury] = content == b.whole && beat.Injury != ""
			}
		}
	}
	return &Bot{pack: limited, whole: b.whole, hidden: hidden}
}

// Entries that describe nothing, for a table whose lines have left the pack with none.
var (
	plainDisaster = Disaster{Name: "An accident", Text: "Something goes terribly wrong.", Deaths: []Death{{Text: "It finds {who}."}}}
	plainOmen     = Omen{Text: pack.Text("{glimpses}").OffScreen()}
	plainAttempt  = Attempt{
		Place: "Somewhere ordinary", Text: "Nothing seems wrong yet.", Finale: plainBeat(fd.Strength),
		Things: []Thing{
			{Name: "Something overhead", Glimpse: "something high", Sense: string(fd.Hearing), Beat: plainBeat(fd.Speed)},
			{Name: "Something underfoot", Glimpse: "something low", Sense: string(fd.Sight), Beat: plainBeat(fd.Dexterity)},
			{Name: "Something nearby", Glimpse: "something close", Sense: string(fd.Smell), Beat: plainBeat(fd.Strength)},
		},
	}
)

func plainBeat(skill fd.Score) Beat {
	return Beat{Skill: string(skill), Score: string(skill), Danger: fd.VeiledDanger, Death: pack.Text("{who}").OffScreen()}
}

// fewest is how many things an attempt needs to be played: two to rig, and one that is harmless.
const fewest = 3

// Limit drops the things that are lined, and veils passage by passage.
func (a *Attempt) Limit(limits pack.Limits) bool {
	// Where no beat has a tag, the attempt's own may be there for any of them. Its words show which thing is meant,
	// but a finale or a wound can be about a subject and never name it.
	var unplaced pack.Tags
	if !slices.ContainsFunc(a.beats(), func(b *Beat) bool { return len(b.Tags) > 0 }) {
		unplaced = a.Tags
	}
	a.Things = game.Without(a.Things, func(t Thing) bool { return limits.Lined(&t) })
	if limits.Lined(&a.Finale) && len(a.Things) > 0 {
		// The last thing ends the attempt instead. The concept and the kind were those of the old finale.
		last := len(a.Things) - 1
		a.Things, a.Finale, a.Concept, a.Kind = a.Things[:last], a.Things[last].Beat, "", ""
	}
	if len(a.Things) < fewest {
		return false
	}
	a.Text = limits.Veil(a.Text)
	if limits.Veils.In(pack.Text(a.Concept)) {
		a.Concept = ""
	}
	for i := range a.Things {
		thing := &a.Things[i]
		thing.veil(limits, thing.Tags)
		if thing.Danger == fd.VeiledDanger || limits.Veils.In(pack.Text(thing.Start)) {
			thing.Start = ""
		}
		if limits.Veils.In(pack.Text(thing.Glimpse)) {
			thing.Glimpse = "something best left unseen"
		}
		if limits.Veils.Tagged(unplaced...) {
			thing.Injury = ""
		}
	}
	a.Finale.veil(limits, slices.Concat(a.Finale.Tags, unplaced))
	return true
}

// veil hides what a veil covers. Gore is in the harm, so the danger that leads up to it can still be told. Harm
// from a danger that was not told is not told either.
func (b *Beat) veil(limits pack.Limits, tags pack.Tags) {
	bloodless := game.Without(tags, func(tag string) bool { return tag == game.TagGore })
	danger := limits.Veils.Tagged(bloodless...) || limits.Veils.In(b.Danger)
	harm := danger || limits.Veils.Tagged(tags...)
	if danger {
		b.Danger = fd.VeiledDanger
	}
	if harm || limits.Veils.In(pack.Text(b.Injury)) {
		b.Injury = ""
	}
	if harm || limits.Veils.In(b.Death) {
		b.Death = b.Death.OffScreen()
	}
}

// Limit drops the deaths and ways that are lined. The ways are a player's choices, so no veil touches them.
func (d *Disaster) Limit(limits pack.Limits) bool {
	d.Deaths = game.Without(d.Deaths, func(death Death) bool { return limits.Lined(&death) })
	d.Ways = game.Without(d.Ways, func(way pack.Text) bool { return limits.Lines.In(way) })
	if len(d.Deaths) == 0 || limits.Lines.In(d.Stages...) {
		return false
	}
	d.Text, d.Stages = limits.Veil(d.Text), slices.Clone(d.Stages)
	for i, stage := range d.Stages {
		d.Stages[i] = limits.Veil(stage, d.Tags...)
	}
	d.Stages = slices.Compact(d.Stages)
	var unplaced pack.Tags
	if !slices.ContainsFunc(d.Deaths, func(death Death) bool { return len(death.Tags) > 0 }) {
		unplaced = d.Tags
	}
	for i, death := range d.Deaths {
		d.Deaths[i].Text = limits.Veil(death.Text, slices.Concat(death.Tags, unplaced)...)
	}
	return true
}

// Limit veils a line that is lined, since each must keep its place in the order of visits.
func (a *Assistant) Limit(limits pack.Limits) bool {
	a.Lines = slices.Clone(a.Lines)
	for i, line := range a.Lines {
		a.Lines[i] = limits.Veil(line, a.Tags...)
		if limits.Lines.In(line) {
			a.Lines[i] = "I have said enough for one day."
		}
	}
	return true
}

// keepToLimits takes away one thing in play that a line or a veil has since covered, or gives nil.
func (s *seat) keepToLimits() game.Move {
	switch {
	case s.pack == s.whole || s.Secrets == nil:
		return nil
	case s.Phase == fd.Saving && s.linedVision(), s.linedAttempt(), s.linedErrands():
		return &fd.CallOff{}
	}
	return cmp.Or(s.veilBeat(), s.veilInjury())
}

// linedVision reports whether the First Vision has a disaster, a death or a way that is now left out.
func (s *seat) linedVision() bool {
	titled := func(d Disaster) bool { return d.Name == s.Vision.Title }
	at, left := slices.IndexFunc(s.whole.Disasters, titled), slices.IndexFunc(s.pack.Disasters, titled)
	if at < 0 || left < 0 {
		return at >= 0
	}
	whole, limited := &s.whole.Disasters[at], &s.pack.Disasters[left]
	if whole.Spare != limited.Spare {
		return false // They only share a name, and the vision may be of either.
	}
	for _, way := range whole.Ways {
		if !slices.Contains(limited.Ways, way) && slices.Contains(s.Vision.Ways, game.Prose(way)) {
			return true
		}
	}
	return slices.ContainsFunc(whole.Deaths, func(death Death) bool {
		return !slices.ContainsFunc(limited.Deaths, func(kept Death) bool { return kept.ID == death.ID }) &&
			slices.ContainsFunc(s.Vision.Order, func(id fd.ID) bool { return s.foretold(death, id) })
	})
}

// foretold reports whether the First Vision gave someone a death.
func (s *seat) foretold(death Death, who fd.ID) bool {
	return strings.Contains(string(s.Vision.Stages), death.Text.Fill(s.who(who)))
}

// linedAttempt reports whether the attempt is from the pack, and its place or something in sight is now left out.
func (s *seat) linedAttempt() bool {
	whole := s.plotted(s.whole)
	if whole == nil {
		return false
	}
	plot := s.Secrets.Plot // A lined finale shows too, since one of the things has gone to replace it.
	return !slices.ContainsFunc(s.pack.Attempts, func(a Attempt) bool {
		return a.Place == plot.Place && !slices.ContainsFunc(slices.Concat(plot.Rigged, plot.Decoys), func(name string) bool {
			return whole.thing(name) != nil && a.thing(name) == nil
		})
	})
}

// linedErrands reports whether a player has yet to choose, and a place or a duty on offer is now left out.
func (s *seat) linedErrands() bool {
	if s.Secrets.Plot != nil {
		return false
	}
	return slices.ContainsFunc(s.Errands.Offered, func(e fd.Errand) bool {
		there := func(a Attempt) bool { return a.Place == string(e.Where) }
		duty := func(o Obligation) bool { return name(o.Name) == e.Label }
		return s.Errands.Choice(e.Who).Who == 0 && (slices.ContainsFunc(s.whole.Attempts, there) && !slices.ContainsFunc(s.pack.Attempts, there) ||
			slices.ContainsFunc(s.whole.Obligations, duty) && !slices.ContainsFunc(s.pack.Obligations, duty))
	})
}

// veilBeat hides a beat that was told before its veil was drawn, or its wounds.
func (s *seat) veilBeat() game.Move {
	whole, limited := s.plotted(s.whole), s.entry()
	if s.Attempt == nil || whole == nil || limited == nil {
		return nil
	}
	for _, run := range [][]fd.BeatView{s.Attempt.Beats, s.Attempt.Foreseen} {
		for i, told := range run {
			danger := s.told(whole, told) != nil && s.told(limited, told) == nil
			if danger || slices.ContainsFunc(told.Wounds, func(w fd.Wound) bool { return s.hidden[w.Words] }) {
				return &fd.VeilBeat{Beat: i + 1, Danger: danger}
			}
		}
	}
	return nil
}

func (s *seat) veilInjury() game.Move {
	for i := range s.Characters {
		c := &s.Characters[i]
		if at := slices.IndexFunc(c.Injuries, func(injury fd.Injury) bool { return s.hidden[injury.Words] }); at >= 0 {
			return &fd.VeilInjury{Who: c.ID, Injury: at + 1}
		}
	}
	return nil
}
