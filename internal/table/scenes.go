package table

import (
	"slices"
	"strings"
	"unicode"

	"vigil/internal/game"
	"vigil/internal/story"
)

// Scenes is what the table's pack and its story so far hold for a person who is GM.
type Scenes struct {
	// Scenes are listed moves, the best first. The hint of each is its text. Those that were skipped come only with a search.
	Scenes []game.Offer `json:"scenes"`
	// More is true if a narrower search would find others.
	More bool `json:"more"`
	// Kept are those that were kept for later, and can be told now. Marks has "kept" or "skipped" by a scene's id.
	Kept  []game.Offer            `json:"kept"`
	Marks map[game.Word]game.Word `json:"marks"`
	// Moments has the moment of each scene that is listed or waiting, by its id.
	Moments map[game.Word]string `json:"moments"`
	// Waiting has the ids of scenes that were kept or searched for, and cannot be told just now. Lined has those of them
	// that a line keeps out.
	Waiting []string           `json:"waiting"`
	Lined   []string           `json:"lined,omitempty"`
	Notes   []string           `json:"notes"`
	Facts   []story.Known      `json:"facts"`
	Threads []story.OpenThread `json:"threads"`
	// Brought is true if the table has a pack of its own.
	Brought bool `json:"brought"`
}

// The marks on a scene.
const (
	Kept    game.Word = "kept"
	Skipped game.Word = "skipped"
)

const maxScenesListed = 30

var (
	errScenesSecret = game.Forbidden("gm_only", "Only the GM can look through the scenes.")
	errBadMark      = game.Invalid("bad_field", "Name one of the pack’s scenes. Its mark can be kept, skipped or empty.")
)

// SceneOf is the id of the scene that a listed move tells.
func SceneOf(offer game.Offer) game.Word {
	if told := offer.Move.Common().Scenes(); len(told) > 0 {
		return told[0].Scene
	}
	return ""
}

// Scenes lists those that have every word of a search, or words that begin so, in any letter case. “#” and an id
// finds that scene alone.
func (t *Table) Scenes(m *Member, search string) (Scenes, error) {
	if m.seat != game.GM {
		return Scenes{}, errScenesSecret
	}
	var line game.Line
	if err := line.UnmarshalText([]byte(search)); err != nil {
		return Scenes{}, err
	}
	bot, view, mind := t.bot().(story.Bot), t.look().View(m.seat), t.mind(m, false)
	found := Scenes{
		Brought: t.pack != nil, Scenes: []game.Offer{}, Kept: []game.Offer{}, Marks: map[game.Word]game.Word{}, Moments: map[game.Word]string{}, Waiting: []string{}, Notes: append([]string{}, bot.Book().Notes...),
		Facts: bot.Book().Known(view.Common().Story), Threads: consult(t, []story.OpenThread{}, func(game.Bot) []story.OpenThread { return bot.Teller(view, mind).OpenThreads() }),
	}
	var offers []game.Offer
	if !t.clock.paused && !m.away && t.call == nil {
		offers = consult(t, nil, func(game.Bot) []game.Offer { return bot.Scenes(view, mind) })
		if cue, has := t.cue(view, m); has {
			offers = append([]game.Offer{cue}, slices.DeleteFunc(offers, func(offer game.Offer) bool { return SceneOf(offer) == SceneOf(cue) })...)
		}
	}
	words, tellable := strings.Fields(game.Fold(string(line))), map[game.Word]bool{}
	matches := func(id string, texts ...string) bool {
		if len(words) == 1 && strings.HasPrefix(words[0], "#") {
			return words[0][1:] == id
		}
		text := game.Fold(id + " " + strings.Join(texts, " "))
		return !slices.ContainsFunc(words, func(word string) bool { return !beginsWord(text, word) })
	}
	for _, offer := range offers {
		id := SceneOf(offer)
		offer.Move.Common().Step, tellable[id] = t.step(m), true
		switch mark := t.marks[id]; {
		case len(words) == 0 && mark == Kept:
			found.Kept = append(found.Kept, offer)
		case len(words) == 0 && mark == Skipped, found.More, len(words) > 0 && !matches(string(id), offer.Label, offer.Hint):
		case len(found.Scenes) == maxScenesListed:
			found.More = true
		default:
			found.Scenes = append(found.Scenes, offer)
		}
	}
	for _, scene := range bot.Book().Scenes {
		id := game.Word(scene.ID)
		if mark := t.marks[id]; mark != "" {
			found.Marks[id] = mark
		}
		wanted := len(words) == 0 && t.marks[id] == Kept || len(words) > 0 && matches(scene.ID, scene.Opening())
		if wanted && !tellable[id] && len(found.Waiting) < maxScenesListed {
			found.Waiting, found.Moments[id] = append(found.Waiting, scene.ID), scene.At.Name
			if bot.Book().Lined(scene.ID) {
				found.Lined = append(found.Lined, scene.ID)
			}
		}
	}
	for _, offer := range slices.Concat(found.Scenes, found.Kept) {
		if scene := bot.Book().Scene(string(SceneOf(offer))); scene != nil {
			found.Moments[SceneOf(offer)] = scene.At.Name
		}
	}
	return found, nil
}

// beginsWord reports whether a word of a folded text begins so: “oda” is not in “today”. In a script that has no letter
// case, and may have no spaces, a word can begin anywhere.
func beginsWord(text, start string) bool {
	var last rune
	for at, letter := range text {
		if !unicode.IsLower(last) && strings.HasPrefix(text[at:], start) {
			return true
		}
		last = letter
	}
	return false
}

// MarkScene keeps one of the pack's scenes for later, or skips it. With no mark it does neither any more.
type MarkScene struct {
	game.Head
	Scene game.Word `json:"scene"`
	Mark  game.Word `json:"mark,omitempty" enum:"kept,skipped"`
}

func (m *MarkScene) decide(t *Table, by *Member, r *record) error {
	switch {
	case by.seat != game.GM:
		return errScenesSecret
	case t.bot().(story.Bot).Book().Scene(string(m.Scene)) == nil, m.Mark != "" && m.Mark != Kept && m.Mark != Skipped:
		return errBadMark
	}
	r.add(&SceneMarked{m.Scene, m.Mark})
	return nil
}

// SceneMarked is seen by the GM alone.
type SceneMarked struct {
	Scene game.Word `json:"scene"`
	Mark  game.Word `json:"mark,omitempty"`
}

func (e *SceneMarked) apply(t *Table) {
	if t.marks == nil {
		t.marks = map[game.Word]game.Word{}
	}
	t.marks[e.Scene] = e.Mark
}
