package web

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"vigil/internal/api"
	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/hall"
	"vigil/internal/live"
	"vigil/internal/table"
)

const optionPrefix = "option-"

var errBadForm = game.Invalid("bad_form", "That form could not be read. It may be too large.")

func readForm(w http.ResponseWriter, r *http.Request) error {
	r.Body = http.MaxBytesReader(w, r.Body, live.MaxMessage)
	if r.ParseForm() != nil {
		return errBadForm
	}
	return nil
}

// chosen is an option's value on the form. One whose default depends on the GM starts with none.
func chosen(option game.Option, plan table.Plan) string {
	if option.AutomatedDefault != "" {
		return plan.Options[option.Key]
	}
	return cmp.Or(plan.Options[option.Key], option.Default)
}

func suits(option game.Option) string {
	label := func(value string) string {
		return option.Choices[slices.IndexFunc(option.Choices, func(c game.Choice) bool { return c.Value == value })].Label
	}
	return label(option.Default) + " if you run the game. " + label(option.AutomatedDefault) + " if Vigil does, or you bring a story."
}

func (p *pages) hostForm(w http.ResponseWriter, r *http.Request) error {
	g, err := games.Find(r.PathValue("game"))
	if err != nil {
		return errNoPage
	}
	p.keepDevice(w, r)
	return render(w, r, http.StatusOK, hostPage(faceOf(g), p.hall.Library.Options(g), table.Plan{}, p.gate.Locked(), ""))
}

func (p *pages) host(w http.ResponseWriter, r *http.Request) error {
	g, err := games.Find(r.PathValue("game"))
	if err != nil {
		return errNoPage
	}
	file, err := readPackForm(w, r)
	if err != nil {
		return err
	}
	plan := table.Plan{Game: game.Word(g.ID), GM: game.Word(r.PostForm.Get("gm")), From: game.Word(game.Tidy(r.PostForm.Get("from"))), Options: map[string]string{}}
	for key := range r.PostForm {
		if option, ok := strings.CutPrefix(key, optionPrefix); ok && r.PostForm.Get(key) != "" {
			plan.Options[option] = r.PostForm.Get(key)
		}
	}
	var seat hall.Seat
	token, err := p.needDevice(w, r)
	if err == nil {
		err = plan.Name.UnmarshalText([]byte(r.PostForm.Get("name")))
	}
	if err == nil {
		err = p.gate.NewTable(r, r.PostForm.Get("password"))
	}
	if err == nil && file != nil {
		seat, _, err = api.OpenWith(p.hall, p.gate, r, file, plan, token)
	} else if err == nil {
		seat, _, err = p.hall.Open(plan, token)
	}
	if err != nil {
		refusal := game.AsRefusal(err)
		plan.Name = game.Name(r.PostForm.Get("name"))
		return render(w, r, api.Status(refusal), hostPage(faceOf(g), p.hall.Library.Options(g), plan, p.gate.Locked(), refusal.Detail))
	}
	if plan.GM == "auto" && r.PostForm.Has("name") { // This host has a character to make, and would not see the invitation.
		return p.redirect(w, r, "/t/"+seat.Table+"#invite")
	}
	return p.redirect(w, r, "/t/"+seat.Table)
}

func (p *pages) joinByCode(w http.ResponseWriter, r *http.Request) error {
	inv, err := p.hall.Invitation(r.Context(), r.URL.Query().Get("code"))
	if err != nil {
		return err
	}
	return p.redirect(w, r, "/join/"+url.PathEscape(inv.Code))
}

// joining is an invitation as its page shows it.
type joining struct {
	table.Invitation
	// base starts the addresses that a chat program is given. changing is true if it will not last.
	base     string
	changing bool
}

func (p *pages) joining(r *http.Request, inv table.Invitation) joining {
	return joining{inv, p.base(r), p.address.changing()}
}

// joinForm takes no seat, so a chat program can fetch it for a preview.
func (p *pages) joinForm(w http.ResponseWriter, r *http.Request) error {
	inv, err := p.hall.Invitation(r.Context(), r.PathValue("code"))
	if err != nil {
		return err
	}
	h, err := p.held(r, inv.Table)
	if err != nil {
		return err
	}
	p.keepDevice(w, r)
	if len(h.seats) > 0 {
		return p.redirect(w, r, h.entrance())
	}
	return render(w, r, http.StatusOK, joinPage(p.joining(r, inv), "", ""))
}

func (p *pages) join(w http.ResponseWriter, r *http.Request) error {
	if err := readForm(w, r); err != nil {
		return err
	}
	var name game.Name
	var seat hall.Seat
	token, err := p.needDevice(w, r)
	if err == nil {
		err = name.UnmarshalText([]byte(r.PostForm.Get("name")))
	}
	word := r.PostForm.Get("word")
	if err == nil && word != "" {
		err = table.CheckWord(word)
	}
	if err == nil {
		seat, err = p.hall.Join(r.Context(), r.PathValue("code"), name, token)
	}
	if err == nil && word != "" {
		err = seat.SetWord(r.Context(), word)
	}
	if err == nil {
		return p.redirect(w, r, "/t/"+seat.Table)
	}
	if errors.Is(err, hall.ErrMoved) {
		return err
	}
	inv, lookupErr := p.hall.Invitation(r.Context(), r.PathValue("code"))
	if lookupErr != nil {
		return lookupErr
	}
	refusal := game.AsRefusal(err)
	return render(w, r, api.Status(refusal), joinPage(p.joining(r, inv), r.PostForm.Get("name"), refusal.Detail))
}
