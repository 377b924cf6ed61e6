package web

import (
	"cmp"
	"encoding/base64"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"vigil/internal/api"
	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/live"
	"vigil/internal/qr"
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
	return label(option.Default) + " if you run the game. " + label(option.AutomatedDefault) + " if Vigil does."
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
	if err := readForm(w, r); err != nil {
		return err
	}
	plan := table.Plan{Game: game.Word(g.ID), GM: game.Word(r.PostForm.Get("gm")), Options: map[string]string{}}
	for key := range r.PostForm {
		if option, ok := strings.CutPrefix(key, optionPrefix); ok && r.PostForm.Get(key) != "" {
			plan.Options[option] = r.PostForm.Get(key)
		}
	}
	var seat table.Seat
	if err = plan.Name.UnmarshalText([]byte(r.PostForm.Get("name"))); err == nil {
		err = p.gate.NewTable(r, r.PostForm.Get("password"))
	}
	if err == nil {
		seat, _, err = p.hall.Open(plan, p.keepDevice(w, r))
	}
	if err != nil {
		refusal := game.AsRefusal(err)
		plan.Name = game.Name(r.PostForm.Get("name"))
		return render(w, r, api.Status(refusal), hostPage(faceOf(g), p.hall.Library.Options(g), plan, p.gate.Locked(), refusal.Detail))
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

// joinForm takes no seat, so a chat program can fetch it for a preview.
func (p *pages) joinForm(w http.ResponseWriter, r *http.Request) error {
	inv, err := p.hall.Invitation(r.Context(), r.PathValue("code"))
	if err != nil {
		return err
	}
	if _, err := p.hall.Seat(inv.Table, p.keepDevice(w, r)).View(r.Context()); err == nil {
		return p.redirect(w, r, "/t/"+inv.Table)
	}
	return render(w, r, http.StatusOK, joinPage(inv, "", ""))
}

func (p *pages) join(w http.ResponseWriter, r *http.Request) error {
	if err := readForm(w, r); err != nil {
		return err
	}
	var name game.Name
	var seat table.Seat
	err := name.UnmarshalText([]byte(r.PostForm.Get("name")))
	if err == nil {
		seat, err = p.hall.Join(r.Context(), r.PathValue("code"), name, p.keepDevice(w, r))
	}
	if err == nil {
		return p.redirect(w, r, "/t/"+seat.Table)
	}
	if errors.Is(err, table.ErrMoved) {
		return err
	}
	inv, lookupErr := p.hall.Invitation(r.Context(), r.PathValue("code"))
	if lookupErr != nil {
		return lookupErr
	}
	refusal := game.AsRefusal(err)
	return render(w, r, api.Status(refusal), joinPage(inv, r.PostForm.Get("name"), refusal.Detail))
}

func (p *pages) link(w http.ResponseWriter, r *http.Request) error {
	if err := readForm(w, r); err != nil {
		return err
	}
	of, err := strconv.Atoi(r.PostForm.Get("seat"))
	if err != nil {
		return errBadForm
	}
	seat := p.seat(r)
	token, err := seat.Link(r.Context(), of)
	if err != nil {
		return err
	}
	view, err := p.hall.Seat(seat.Table, token).View(r.Context())
	if err != nil {
		return err
	}
	link := p.base(r) + "/t/" + seat.Table + "/seat/" + token
	picture, err := qr.SVG(link)
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, linkPage(view, view.Me().Name, link, "data:image/svg+xml;base64,"+base64.StdEncoding.EncodeToString(picture)))
}

func (p *pages) adoptForm(w http.ResponseWriter, r *http.Request) error {
	view, err := p.hall.Seat(r.PathValue("id"), r.PathValue("token")).View(r.Context())
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, adoptPage(view))
}

func (p *pages) adopt(w http.ResponseWriter, r *http.Request) error {
	seat := p.hall.Seat(r.PathValue("id"), r.PathValue("token"))
	if err := seat.Adopt(r.Context(), p.keepDevice(w, r)); err != nil {
		return err
	}
	return p.redirect(w, r, "/t/"+seat.Table)
}
