// Package chronicle tells a game as a story to keep: one HTML file, or Markdown.
package chronicle

import (
	"slices"
	"strings"

	"vigil/internal/game"
	"vigil/internal/picture"
)

// Chronicle is a game by scene.
type Chronicle struct {
	Game, Credit, Title string
	Cast                []Player
	Scenes              []Scene
	Lines               []Line
}

// Player is someone in the cast, with the file of their face.
type Player struct {
	game.Portrait
	Face string
}

// Scene is a heading and what happened under it.
type Scene struct {
	Title    string
	Passages []Passage
}

// Passage is an entry, with what is drawn beside it. One that is only a picture has no text.
type Passage struct {
	game.Entry
	// Plate is the picture that it opens on, or nil.
	Plate *picture.Scene
	// Face is the file of the speaker's face, or empty.
	Face string
}

// Line is one of the group's fortunes, from scene to scene.
type Line struct {
	Name   string
	Values []int
}

var asides = []game.Style{game.StyleTable, game.StyleTalk, game.StyleNote, game.StyleWhisper}

// New puts a chronicle together from what one seat has seen. It leaves out talk, notes, lessons, and what was struck, taken
// back or set aside. origin is the table's, from which faces are dealt.
func New(g *game.Game, origin string, view game.View, entries []game.Entry, fortunes [][]game.Fortune) Chronicle {
	c := Chronicle{Game: g.Title, Credit: g.Author, Title: view.Common().Title}
	people := map[int]game.Person{}
	for _, p := range view.People() {
		people[p.ID] = p
	}
	face := func(id int, dead bool) string {
		p, known := people[id]
		if !known || id == 0 {
			return ""
		}
		return picture.DealFace(p.FaceSeed(origin, view.Common().Faces[id]), string(p.Pronouns), p.Age, string(p.Animal)).File(dead)
	}
	for _, p := range view.Cast() {
		c.Cast = append(c.Cast, Player{p, face(p.ID, people[p.ID].Dead)})
	}
	var shown picture.Scene
	for _, e := range entries {
		if e.Struck || e.Lesson || slices.Contains(asides, e.Style) {
			continue
		}
		passage := Passage{Entry: e}
		if e.Style == game.StyleHeading {
			c.Scenes, passage = append(c.Scenes, Scene{Title: e.Text}), Passage{}
		}
		if len(c.Scenes) == 0 {
			continue
		}
		if e.SetsAside {
			c.Scenes = c.Scenes[:len(c.Scenes)-1]
			continue
		}
		if e.Picture != "" {
			if plate := picture.Read(g.ID + " " + e.Picture); plate != shown {
				shown, passage.Plate = plate, &plate
			}
		}
		passage.Face = face(passage.Speaker, false)
		if scene := &c.Scenes[len(c.Scenes)-1]; passage.Text != "" || passage.Plate != nil {
			scene.Passages = append(scene.Passages, passage)
		}
	}
	for _, moment := range fortunes {
		for i, fortune := range moment {
			if i == len(c.Lines) {
				c.Lines = append(c.Lines, Line{Name: fortune.Name})
			}
			c.Lines[i].Values = append(c.Lines[i].Values, fortune.Value)
		}
	}
	return c
}

// Story is the chronicle without its book-keeping, and without the scenes that had nothing else. A choice that several
// made in a row is told once.
func (c Chronicle) Story() Chronicle {
	scenes := c.Scenes
	c.Scenes = nil
	for _, scene := range scenes {
		var told []Passage
		var doers []string
		for _, p := range scene.Passages {
			switch {
			case p.Deed && len(told) > 0 && told[len(told)-1].Deed && told[len(told)-1].Text == p.Text && !slices.Contains(doers, p.By):
				doers = append(doers, p.By)
				told[len(told)-1].By = game.List(doers)
			case !p.BookKeeping() && p.Roll == nil:
				doers = []string{p.By}
				told = append(told, p)
			case p.Plate != nil:
				told = append(told, Passage{Plate: p.Plate})
			}
		}
		if len(told) > 0 {
			c.Scenes = append(c.Scenes, Scene{scene.Title, told})
		}
	}
	return c
}

// Byline is who is named before a passage. The GM is the story's own voice, and so is not.
func (p Passage) Byline() string {
	if p.Style == game.StyleGM {
		return ""
	}
	return p.By
}

// Paragraphs are its lines of text.
func (p Passage) Paragraphs() []string { return strings.Split(p.Text, "\n") }

// Direction is that in which most of it is written.
func (p Passage) Direction() string { return game.Direction(p.Text) }

// Narrated reports whether a passage's asterisks mark italics, as they do at the table.
func (p Passage) Narrated() bool { return p.Style == game.StyleGM || p.Deed }

// Top is the line's highest value.
func (l Line) Top() int {
	return slices.Max(l.Values)
}

// Last is where the line ends.
func (l Line) Last() int { return l.Values[len(l.Values)-1] }
