package bot

import (
	"cmp"
	"slices"
	"strings"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/pack"
)

// The kinds of errand.
const (
	stay        game.Word = "stay"
	investigate game.Word = "investigate"
	oblige      game.Word = "obligation"
	inspect     game.Word = "inspect"
	consult     game.Word = "assistant"
)

const (
	// thinCast is the size below which someone new slips outside the pattern.
	thinCast = 4
	// rescueRate is how often an obligation brings a character near a fated stranger.
	rescueRate = 0.6
)

// interlude is the time between attempts: answers, one choice for each player, what comes of it, and the next plot.
func (s *seat) interlude() game.Move {
	if _, asked := s.first().(*fd.Answer); asked {
		return s.answer()
	}
	if len(s.Moves) == 0 {
		return nil
	}
	if entry := s.entry(); entry != nil {
		return cmp.Or(s.secondSign(entry), s.step(entry, s.first()), s.first())
	}
	if _, plotting := s.first().(*fd.Conceive); !plotting {
		return s.first()
	}
	if len(s.people(anyone)) < thinCast && s.Secrets.Stage < fd.Climax {
		if survivor := s.survivor(); survivor != nil {
			return survivor
		}
	}
	if len(s.Past) > 0 && len(s.Errands.Offered) == 0 && len(s.people(played)) > 0 {
		return s.errands()
	}
	for _, errand := range s.Errands.Chosen {
		if move := s.outcome(errand); move != nil && played(s.Character(errand.Who)) {
			return move
		}
	}
	return s.conceive()
}

// answer tells the truth (FD-4).
func (s *seat) answer() game.Move {
	if s.Secrets.Fits {
		return &fd.Answer{Verdict: fd.Yes}
	}
	if !slices.ContainsFunc(fd.Rules, func(r fd.Rule) bool { return r.String() == s.Theory.Words }) {
		return &fd.Answer{Verdict: fd.Silence}
	}
	return &fd.Answer{Verdict: fd.No}
}

func (s *seat) solved() bool { return s.Theory.Confirmed.By != "" }

// places draws attempts that have not been used, those of this stage first. Wherever an errand ends, an
// attempt is ready.
func (s *seat) places(count int) []*Attempt {
	var places []*Attempt
	stage, rng := string(s.Secrets.Stage.Word()), s.rng(forPlace, 0)
	for len(places) < count {
		fresh := func(a *Attempt) bool { return !slices.Contains(places, a) }
		places = append(places, cmp.Or(
			pack.Draw(s.pack.Attempts, s.Dealt, rng, func(a *Attempt) bool { return fresh(a) && a.Stage == stage && !s.dealt(a.ID) }),
			pack.Draw(s.pack.Attempts, s.Dealt, rng, func(a *Attempt) bool { return fresh(a) && a.Stage != string(fd.Beginning.Word()) }),
			pack.Draw(s.pack.Attempts, s.Dealt, rng, fresh),
			pack.Draw(s.pack.Attempts, s.Dealt, rng, nil),
		))
	}
	return places
}

// errands splits the NPCs between two places, and gives each player their choice. Once the pattern is
// known they all keep together, round whoever is next.
func (s *seat) errands() game.Move {
	places := s.places(6)
	offer := &fd.OfferErrands{}
	groups := make([][]fd.ID, 2)
	others := shuffled(s.rng(forErrand, 0), s.people(npc))
	for i, id := range others {
		group := i % 2
		if s.solved() || len(others) < 3 {
			group = 0
		}
		groups[group], offer.Places = append(groups[group], id), append(offer.Places, fd.Errand{Who: id, Where: game.Name(places[group].Place)})
	}
	if s.solved() {
		offer.Text = game.Passage("You know the order now. " + s.Character(s.Pattern.Queue[0]).Called + " is next.")
	}
	kept := slices.Clone(s.Dealt)
	for _, id := range s.people(played) {
		add := func(kind game.Word, label, price string, place *Attempt) {
			price = strings.ReplaceAll(price, "{place}", pack.Lower(place.Place))
			offer.Errands = append(offer.Errands, fd.Errand{Who: id, Kind: kind, Label: name(label), Price: game.Line(price), Where: game.Name(place.Place)})
		}
		for i, group := range groups {
			if len(group) > 0 || i == 0 {
				label := "Stay with " + cmp.Or(s.Names(group), "the others")
				if len(s.people(anyone)) == 1 {
					label = "Stay where you are"
				}
				add(stay, label, "At {place}. You can help each other from the start, but you share the danger, and learn nothing.", places[i])
			}
		}
		if !s.solved() {
			add(investigate, "Dig into the deaths", "A true clue to the order. It leaves you at {place}, distracted, and far from help.", places[2])
		}
		duty := pack.Draw(s.pack.Obligations, nil, s.rng(forErrand, int(id)), func(o *Obligation) bool { return !slices.Contains(kept, o.ID) })
		if duty != nil {
			kept = append(kept, duty.ID)
			add(oblige, duty.Name, "Ordinary life, where a stranger may need saving. It leaves you at {place}, far from help.", places[3])
		}
		add(inspect, "Look over "+pack.Lower(places[4].Place), "You will be sure of an omen. But you go there far from help.", places[4])
		if assistant := s.assistant(); assistant != nil && s.visits() < len(assistant.Lines) {
			add(consult, "See the mortuary assistant", "He knows more than anyone. Afterwards, at {place}, nobody will come for you at all.", places[5])
		}
	}
	return offer
}

func name(label string) game.Name {
	if runes := []rune(label); len(runes) > game.MaxName {
		label = string(runes[:game.MaxName-1]) + "…"
	}
	return game.Name(label)
}

func (s *seat) assistant() *Assistant {
	return pack.Draw(s.pack.Assistants, nil, s.RNG(forNature), nil)
}

func (s *seat) visits() (visits int) {
	for s.dealt(s.assistant().ID + uint32(visits)) {
		visits++
	}
	return visits
}

// outcome is the next move that comes of an errand, or nil if there are no more.
func (s *seat) outcome(errand fd.Errand) game.Move {
	who, rng := errand.Who, s.rng(forErrand, int(errand.Who))
	first, second := s.mark(forErrand, int(who)), s.mark(forNature, int(who))
	switch {
	case errand.Kind == investigate && !s.dealt(first):
		lead := pack.Draw(s.pack.Leads, s.Dealt, rng, nil)
		if lead == nil {
			return s.clue(who, "", 1, first)
		}
		return s.clue(who, lead.Text.Fill(s.who(who)), 1, first, lead.ID)
	case errand.Kind == consult && !s.dealt(first) && s.assistant() != nil:
		assistant := s.assistant()
		visit := min(s.visits(), len(assistant.Lines)-1)
		return &fd.Assistant{Head: from(first, assistant.ID+uint32(visit)), Nature: game.Word(assistant.Nature), Says: assistant.Lines[visit].Passage(nil), To: who}
	case errand.Kind == consult && !s.dealt(second) && !s.solved():
		return s.clue(who, "At the door he adds one thing more.", 3, second)
	case errand.Kind == oblige && !s.dealt(first):
		if at := slices.IndexFunc(s.pack.Obligations, func(o Obligation) bool { return name(o.Name) == errand.Label }); at >= 0 {
			return &fd.Narrate{Head: game.Head{From: []uint32{first, s.pack.Obligations[at].ID}, Text: s.pack.Obligations[at].Text.Passage(s.who(who))}}
		}
	case errand.Kind == oblige && !s.dealt(second) && rng.Float64() < rescueRate && game.Offered[*fd.OfferFated](&s.Frame) != nil:
		stranger := pack.Draw(s.pack.Rescues, s.Dealt, rng, func(r *Rescue) bool { return s.unknown(&r.Person) && !s.dealt(r.ID) })
		if stranger != nil {
			return &fd.OfferFated{Head: from(second, stranger.ID), Who: who, Roll: fd.Score(stranger.Sense), Sees: stranger.Text.Line(s.who(who)), Sheet: stranger.sheet()}
		}
	}
	return nil
}

func from(ids ...uint32) game.Head { return game.Head{From: ids} }

var measures = []struct {
	by    game.Word
	words string
}{
	{fd.ByAge, "age"}, {fd.ByHeight, "height"}, {fd.ByGiven, "given names"}, {fd.BySurname, "surnames"},
	{fd.ByVision, "the order of the deaths in the vision"}, {fd.BySeat, "where the players sit"},
}

// clue truly rules out some measures that no clue has yet ruled out. With none left it gives the rule.
func (s *seat) clue(to fd.ID, lead string, count int, ids ...uint32) game.Move {
	clue := &fd.GiveClue{Head: from(ids...), To: to}
	var words []string
	for _, i := range s.RNG(forPattern).Perm(len(measures)) {
		if told := uint32(forPattern<<24 | i); len(words) < count && measures[i].by != s.Pattern.Rule.By && !s.dealt(told) {
			clue.From, clue.RulesOut, words = append(clue.From, told), append(clue.RulesOut, measures[i].by), append(words, measures[i].words)
		}
	}
	finding := "Whatever decides the order, it is not " + game.Either(words) + "."
	if len(words) == 0 {
		finding = "There is only one thing that it can be. " + game.Sentence(s.Pattern.Words)
	}
	clue.Words = pack.Passage(strings.TrimSpace(lead + " " + finding))
	return clue
}
