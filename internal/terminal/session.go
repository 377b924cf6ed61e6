package terminal

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"vigil/internal/game"
)

const help = "Type a number, or e and a number to fill that move in (cancel leaves it). Also: a (take advice), more, table, details, " +
	"story TEXT, say TEXT, note TEXT, undo, pause, resume, quit."

// session is the conversation that both faces of the terminal have: a line comes in, and the table changes.
type session struct {
	ctx  context.Context
	seat Seat
	view view
	log  []game.Entry
	// more shows the side moves too. form is the move that is being filled in.
	more bool
	form *form
	// looking shows the whole table, until the next line.
	looking bool
	// switched turns round whether the book-keeping is shown.
	switched bool
	// notice is the answer to the last line.
	notice string
	done   bool
}

func (s *session) refresh(struck []game.Entry) error {
	var data json.RawMessage
	if err := s.seat.get(s.ctx, "/view", &data); err != nil {
		return err
	}
	v, err := readView(data)
	if err != nil {
		return err
	}
	entries, err := s.seat.entries(s.ctx, len(s.log))
	s.view, s.log = v, append(s.log, entries...)
	for _, e := range struck {
		if e.N >= 1 && e.N <= len(s.log) {
			s.log[e.N-1] = e
		}
	}
	return err
}

func (s *session) offers() []offer {
	if s.more {
		return slices.Concat(s.view.Moves, s.view.SideMoves)
	}
	return s.view.Moves
}

// question is what is being asked, and the numbered answers.
func (s *session) question() (title string, choices []string) {
	switch {
	case s.form != nil:
		return s.form.question()
	case s.view.Paused:
		return "Paused. Type resume when you are ready.", nil
	case s.view.Call != nil && len(s.view.Moves) > 0:
		return Safe(s.view.Prompt.Title) + ", then type r and the faces: r 1 5 2", []string{"1. " + Safe(s.view.Moves[0].Label)}
	}
	for i, o := range s.offers() {
		choice := strconv.Itoa(i+1) + ". " + o.Label
		if len(o.Fields) > 0 {
			choice += " (e" + strconv.Itoa(i+1) + " to fill in)"
		}
		if o.Hint != "" {
			choice += " · " + o.Hint
		}
		if o.Risk != "" {
			choice += " · " + o.Risk
		}
		choices = append(choices, Safe(choice))
	}
	return Safe(game.Sentence(s.view.Prompt.Title) + " " + s.view.Prompt.Detail), choices
}

// unlisted counts the side moves that are not being shown, or is "".
func (s *session) unlisted() string {
	if s.more || s.form != nil || s.view.Over || len(s.view.SideMoves) == 0 {
		return ""
	}
	return "more: " + game.Count(len(s.view.SideMoves), "other move", "other moves")
}

// hear acts on a line, and keeps any refusal as the notice.
func (s *session) hear(line string) {
	s.notice, s.looking = "", false
	if err := s.act(game.Tidy(line)); err != nil {
		s.notice = Safe(err.Error())
	}
}

func (s *session) act(line string) error {
	if s.form != nil && strings.EqualFold(line, "cancel") {
		s.form = nil
		return nil
	}
	if s.form != nil {
		if err := s.form.answer(line); err != nil || !s.form.complete() {
			return err
		}
		return s.submit()
	}
	word, rest, _ := strings.Cut(line, " ")
	word = strings.ToLower(word)
	switch word {
	case "q", "quit":
		s.done = true
	case "m", "more":
		s.more = !s.more
	case "t", "table":
		s.looking = true
	case "d", "details":
		s.switched = !s.switched
	case "story", "say", "note":
		return s.send(tableMove{Type: strings.Replace(word, "story", "narrate", 1), Text: rest})
	case "undo", "pause", "resume":
		return s.send(tableMove{Type: word})
	case "r":
		var faces []int
		for _, digit := range strings.NewReplacer(" ", "", ",", "").Replace(rest) {
			faces = append(faces, int(digit-'0'))
		}
		return s.send(tableMove{Type: "faces", Dice: faces})
	case "a", "advice":
		var advice struct{ Move *json.RawMessage }
		if err := s.seat.get(s.ctx, "/suggestion", &advice); err != nil {
			return err
		}
		if advice.Move != nil {
			return s.send(advice.Move)
		}
		s.notice = "There is nothing for you to do just now."
	default:
		return s.choose(strings.ReplaceAll(strings.ToLower(line), " ", ""))
	}
	return nil
}

// submit sends a form. If something in it is refused, it is asked again with the answers kept.
func (s *session) submit() error {
	filled := s.form
	s.form = nil
	err := s.send(filled.Move)
	if refusal, ok := errors.AsType[*game.Refusal](err); ok && refusal.Class == game.ClassInvalid {
		s.form, filled.at = filled, 0
	}
	return err
}

func (s *session) choose(typed string) error {
	number, filling := strings.CutPrefix(typed, "e")
	n, err := strconv.Atoi(number)
	switch offers := s.offers(); {
	case err != nil:
		return errors.New(help) //nolint:staticcheck // It is shown as it stands.
	case n < 1 || n > len(offers):
		return fmt.Errorf("there is no move %d", n)
	case filling && len(offers[n-1].Fields) > 0:
		s.form, err = newForm(offers[n-1])
		return err
	default:
		return s.send(offers[n-1].Move)
	}
}

// tableMove is a move that is the same in every game, and so is never listed.
type tableMove struct {
	Type string `json:"type"`
	Text string `json:"text,omitempty"`
	Dice []int  `json:"dice,omitempty"`
}

func (s *session) send(move any) error {
	s.more = false
	return errors.Join(s.seat.Call(s.ctx, http.MethodPost, "/tables/"+s.seat.Table+"/moves", move, &struct{}{}), s.refresh(nil))
}
