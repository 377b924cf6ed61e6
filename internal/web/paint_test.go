package web

import (
	"bytes"
	"errors"
	"log/slog"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/hall"
	"vigil/internal/store"
	"vigil/internal/table"
	"vigil/internal/web/ui"

	"github.com/a-h/templ"
)

// screen paints a watcher's news with the cache and without, and puts the messages together as message.js does.
type screen struct {
	t                *testing.T
	cached, uncached painter
	watcher          *hall.Watcher
	messages         int
	regions          map[string]string
	parts            map[string][]map[string]string
}

var (
	partName = regexp.MustCompile(`<!--=\w+-->`)
	regionID = regexp.MustCompile(`id="([^"]+)"`)
	sheetID  = regexp.MustCompile(`<section id="([^"]+)" class="popup`)
)

func (s *screen) Ready() bool { return true }
func (s *screen) End(error)   {}

func (s *screen) Show(news *hall.News) {
	var message, want bytes.Buffer
	if err := errors.Join(s.cached.Paint(&message, news, nil), s.uncached.Paint(&want, news, nil)); err != nil {
		s.t.Error(err)
	}
	if !bytes.Equal(message.Bytes(), want.Bytes()) {
		s.t.Errorf("with the cache:\n%s\nwithout:\n%s", &message, &want)
	}
	if message.Len() > 0 {
		s.messages++
		s.take(message.String())
	}
}

func (s *screen) take(message string) {
	pieces, fresh := strings.Split(message, ui.Divider), map[string]string{}
	for _, piece := range pieces[:len(pieces)-2] {
		if name := partName.FindString(piece); name != "" && strings.HasPrefix(piece, name) {
			fresh[name] = piece[len(name):]
			continue
		}
		id, parts := regionID.FindStringSubmatch(piece)[1], map[string]string{}
		s.regions[id] = partName.ReplaceAllStringFunc(piece, func(name string) string {
			part, sent := fresh[name]
			for _, sending := range s.parts[id] {
				if old, had := sending[name]; had {
					part, sent = old, true
				}
			}
			if !sent {
				s.t.Errorf("%s names a part that the page does not have", id)
			}
			parts[name] = part
			return part
		})
		s.parts[id] = append(s.parts[id][max(0, len(s.parts[id])+1-ui.Recalled):], parts)
	}
}

// open has some sheets filled in from now on.
func (s *screen) open(sheets []string) {
	s.watcher.Refresh(func() { s.cached.SetOpen(sheets); s.uncached.SetOpen(sheets) })
}

func (s *screen) sheets() (ids []string) {
	for _, html := range s.regions {
		for _, match := range sheetID.FindAllStringSubmatch(html, -1) {
			ids = append(ids, match[1])
		}
	}
	return ids
}

// wantPage compares what the messages have built with a page that is loaded now.
func (s *screen) wantPage(view *table.View) {
	fresh := []templ.Component{stateRegion(stateOf(view))}
	for _, region := range regionsOf(ui.Table{View: view}, s.cached.open).all() {
		fresh = append(fresh, region)
	}
	for _, region := range fresh {
		var html strings.Builder
		if err := region.Render(ui.WithCanvas(s.t.Context(), ui.Canvas{IsOpen: s.cached.open.has}), &html); err != nil {
			s.t.Fatal(err)
		}
		if got := s.regions[regionID.FindStringSubmatch(html.String())[1]]; got != html.String() {
			s.t.Fatalf("the socket has\n%s\nand the page\n%s", got, &html)
		}
	}
}

// seated opens a table, and gives its GM, its two players and its shared screen.
func seated(t *testing.T, g *game.Game) (seats []hall.Seat, screens []*screen) {
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	db, err := store.OpenSQLite(t.Context(), t.TempDir())
	check(err)
	h := hall.New(db, slog.Default())
	random, now := rand.NewChaCha8([32]byte{1}), time.Now()
	h.Random = func(b []byte) { _, _ = random.Read(b) }
	h.Now = func() time.Time { return now }
	t.Cleanup(func() { h.Close(); _ = db.Close() })
	gm, invite, err := h.Open(table.Plan{Game: game.Word(g.ID)}, "gm")
	check(err)
	seats = append(seats, gm)
	for _, name := range []game.Name{"Ann", "Ben"} {
		seat, err := h.Join(t.Context(), invite, name, string(name))
		check(err)
		seats = append(seats, seat)
	}
	view, err := gm.View(t.Context())
	check(err)
	seats = append(seats, h.Seat(gm.Table, view.Screen))
	for _, seat := range seats {
		s := &screen{t: t, uncached: painter{uncached: true}, regions: map[string]string{}, parts: map[string][]map[string]string{}}
		s.watcher, err = seat.Watch(t.Context(), 0, s)
		check(err)
		s.open(nil)
		screens = append(screens, s)
	}
	return seats, screens
}

func TestEveryMessageAndPageIsTheSameWithoutTheCache(t *testing.T) {
	for _, g := range games.All {
		seats, screens := seated(t, g)
		over, moves := false, 0
		for n := 0; !over && n < 3000 && !t.Failed(); n++ {
			offer, _ := seats[n%3].Suggestion(t.Context())
			if offer.Move == nil || seats[n%3].Send(t.Context(), "", []byte(ui.JSON(offer.Move))) != nil {
				continue
			}
			moves++
			for i, s := range screens {
				view, err := seats[i].View(t.Context())
				if err != nil {
					t.Fatal(err)
				}
				over = view.Play.Common().Over
				s.wantPage(view)
				before := s.messages
				s.open(s.cached.open)
				if s.messages != before {
					t.Fatal("a view that had not changed was sent again")
				}
				// Each screen in turn opens its sheets, then those inside them, and then closes all.
				switch (moves + i) % 5 {
				case 0, 1:
					s.open(s.sheets())
				case 2:
					s.open(nil)
				}
			}
		}
		if !over {
			t.Fatalf("%s had not ended after %d moves", g.ID, moves)
		}
	}
}

func TestASheetIsFilledOnlyOnThePageThatOpensIt(t *testing.T) {
	_, screens := seated(t, games.All[0])
	filled := func(s *screen) bool { return strings.Contains(s.regions["sheets"], "Lines and veils") }
	screens[1].open([]string{"people"})
	if !filled(screens[1]) || filled(screens[2]) {
		t.Errorf("Ann opened it: hers is filled %v, and Ben's %v", filled(screens[1]), filled(screens[2]))
	}
	screens[1].open(nil)
	if filled(screens[1]) || !strings.Contains(screens[1].regions["sheets"], `<section id="people"`) {
		t.Errorf("a closed sheet should be a frame alone: %s", screens[1].regions["sheets"])
	}
}
