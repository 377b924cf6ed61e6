package bot

import (
	"cmp"
	"slices"
	"strings"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/story"
)

// request asks for a scene that passes a test, which may be nil. By the book the only choices are approaches.
func (s *seat) request(moment string, suits func(*story.Reading) bool, given ...lb.ID) story.Request {
	request := story.Request{At: moment, Suits: func(r *story.Reading) bool {
		return (s.Day.Number > 0 || len(r.Scene.At.Results) > 0 || len(r.Scene.Choices) == 0) && !s.brokenOff(r.Scene) && (suits == nil || suits(r))
	}}
	for _, id := range given {
		request.Given = append(request.Given, int(id))
	}
	return request
}

// choose gives the scene that fits a moment best, or nil.
func (s *seat) choose(moment string, suits func(*story.Reading) bool, given ...lb.ID) *story.Reading {
	best := s.teller().Choose(s.request(moment, suits, given...))
	if best == nil || s.Story.Met[best.Scene.Number] == 0 || !best.Scene.Loose() || !slices.Contains(everyday, moment) {
		return best
	}
	return cmp.Or(s.teller().Choose(s.request(moment, func(r *story.Reading) bool {
		return s.Story.Met[r.Scene.Number] == 0 && s.rivals(r, best) && (suits == nil || suits(r))
	}, given...)), best)
}

// everyday are the moments that come so often that a scene which is new to the players beats one that fits more closely.
var everyday = []string{atDawn, atPlace, atTurn, atBeside, atOverruled, atCrisis, atThreat, atObject, atEcho, atEvening, string(lb.OfMemory), string(lb.OfMoment)}

// rivals reports whether a scene could be told in place of the best: it is of the same pack, in no thread, and untold.
func (s *seat) rivals(r, best *story.Reading) bool {
	return r.Scene.Thread == nil && r.Scene.Spare == best.Scene.Spare && !slices.Contains(s.Dealt, r.Scene.Number)
}

// tell adds a scene, if there is one, to a move.
func (s *seat) tell(head *game.Head, r *story.Reading) {
	if r != nil {
		opens := head.Text == ""
		r.Tell(head)
		if opens {
			head.Text = captioned(r, head.Text)
		}
		telling := &head.Scenes()[len(head.Scenes())-1]
		telling.Picture = s.picture(r.Scene)
		if person := r.Who(speakers[r.Scene.At.Name]); person != nil {
			telling.Speaker = person.Who
		} else if len(head.Scenes()) == 1 {
			telling.Speaker = subject(r, head.Text)
		}
	}
}

// captioned puts the name of a thing, a place or a crisis before words that would leave a reader asking what “it” is.
// A chronicle leaves out the card or the line that names it.
func captioned(r *story.Reading, text game.Passage) game.Passage {
	at := r.Scene.At.Name
	if text == "" || at != atObject && at != atPlace && at != atCrisis {
		return text
	}
	name := string(nameOf(r))
	first, _, _ := strings.Cut(string(text), " ")
	said := wordsOf(string(text))
	named := at == atCrisis || holdsPhrase(said, name[strings.LastIndex(name, " ")+1:]) // A crisis describes itself.
	if named && !slices.Contains([]string{"It", "They", "He", "She"}, first) {
		return text
	}
	return game.Passage(game.Sentence(name)) + " " + text
}

// speakers gives the role whose face goes beside a scene, at the moments that are about one person.
var speakers = map[string]string{atArrival: "stranger", atDawn: "friend", atEvening: "friend", string(lb.OfWelcome): "friend", string(lb.OfMoment): "partner"}

// subject is the one NPC of a scene's cast whom its words name, or 0. One who is cast but not named may be a secret.
func subject(r *story.Reading, text game.Passage) (who int) {
	for _, p := range r.Cast() {
		switch {
		case p.Seat != game.GM || !names(text, p):
		case who != 0:
			return 0
		default:
			who = p.Who
		}
	}
	return who
}

func names(text game.Passage, p *story.Person) bool {
	first, _, _ := strings.Cut(p.Name, " ")
	called := cmp.Or(p.Called, first)
	return strings.Contains(string(text), called) || strings.Contains(string(text), game.Capital(called))
}

// told is the head of a move that tells a scene, or nothing if that is nil.
func (s *seat) told(r *story.Reading) (head game.Head) {
	s.tell(&head, r)
	return head
}

// alone is a move that only tells a scene, or nil if there is none.
func (s *seat) alone(r *story.Reading) game.Move {
	if r == nil {
		return nil
	}
	return &game.Tell{Head: s.told(r)}
}

// once tells a scene at a moment, unless one that passes a test has been told there already.
func (s *seat) once(moment string, test func(*game.Telling) bool, who lb.ID) game.Move {
	if s.latest(moment, test) != nil {
		return nil
	}
	return s.alone(s.choose(moment, nil, who))
}

// again gives a scene that was told earlier, with its cast, or nil.
func (s *seat) again(source game.Word) *story.Reading {
	if s.book.Scene(string(source)) == nil {
		return nil
	}
	return s.teller().Again(string(source))
}

// sequel adds the words of one of a scene's keys to a move, unless that has been done. The number after the scene's own
// stands for them among what has been dealt.
func (s *seat) sequel(head *game.Head, r *story.Reading, key string) {
	if r != nil && r.Key(key) != "" && !slices.Contains(s.Dealt, r.Scene.Number+1) {
		story.Narrate(head, r.Key(key))
		head.AddFrom(r.Scene.Number + 1)
	}
}

// clipped keeps a text within a move's limit, which its placeholders could take it past.
func clipped(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

func nameOf(r *story.Reading) game.Name { return game.Name(clipped(r.Key("name"), game.MaxName)) }

func line(text string) game.Line { return game.Line(clipped(text, game.MaxLine)) }

func sourceOf(r *story.Reading) game.Word { return game.Word(r.Scene.ID) }
