package web

import (
	"net/http"

	"vigil/internal/odds"
)

// question is one panel of the odds page.
type question struct {
	id, title string
	// fields are labels and defaults, in turn. flag is the label of a checkbox, if it has one.
	fields []string
	flag   string
	ask    func(values []string, flag bool) (odds.Answer, error)
}

var questions = []question{
	{"opposed", "Opposed pools", []string{"Your dice", "5", "Their dice", "5"}, "", func(v []string, _ bool) (odds.Answer, error) { return odds.Opposed(v[0], v[1]) }},
	{"search", "A Search", []string{"Your dice", "10", "Dice of each obstacle", "3, 2, 2"}, "", func(v []string, _ bool) (odds.Answer, error) { return odds.Search(v[0], v[1]) }},
	{"memory", "A painful memory", []string{"Fight + Attachments", "7", "Pain", "2"}, "Resisted", func(v []string, flag bool) (odds.Answer, error) { return odds.Memory(v[0], v[1], flag) }},
	{"meaning", "A Meaning Scene", []string{"Fight + Attachments", "7", "Pain", "2"}, "", func(v []string, _ bool) (odds.Answer, error) { return odds.Meaning(v[0], v[1]) }},
	{"check", "A roll in Final Destination", []string{"Dots", "3"}, "Difficult", func(v []string, flag bool) (odds.Answer, error) { return odds.Check(v[0], flag) }},
}

// asked is a question with what was typed into it, and its answer.
type asked struct {
	question
	values  []string
	flagged bool
	answer  odds.Answer
	err     error
}

func (p *pages) odds(w http.ResponseWriter, r *http.Request) error {
	var panels []asked
	for _, q := range questions {
		panel := asked{question: q, values: r.URL.Query()[q.id], flagged: r.URL.Query().Has(q.id + "-flag")}
		if len(panel.values) != len(q.fields)/2 {
			panel.values = nil
			for i := 1; i < len(q.fields); i += 2 {
				panel.values = append(panel.values, q.fields[i])
			}
		}
		panel.answer, panel.err = q.ask(panel.values, panel.flagged)
		panels = append(panels, panel)
	}
	return render(w, r, http.StatusOK, oddsPage(panels))
}
