package web

import (
	"bytes"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/hall"
	"vigil/internal/store"
	"vigil/internal/table"
	"vigil/internal/web/ui"

	"github.com/a-h/templ"
)

// screen puts a socket's messages together as message.js does.
type screen struct {
	painter *painter
	regions map[string]string
	parts   map[string]map[string]string
}

var (
	partName = regexp.MustCompile(`<!--=\w+-->`)
	regionID = regexp.MustCompile(`id="([^"]+)"`)
)

func (s *screen) take(t *testing.T, view *table.View) (news bool) {
	var message bytes.Buffer
	if err := s.painter.Paint(&message, &hall.News{View: view}, nil); err != nil {
		t.Fatal(err)
	}
	if message.Len() == 0 {
		return false
	}
	pieces, fresh := strings.Split(message.String(), ui.Divider), map[string]string{}
	for _, piece := range pieces[:len(pieces)-2] {
		if name := partName.FindString(piece); name != "" && strings.HasPrefix(piece, name) {
			fresh[name] = piece[len(name):]
			continue
		}
		id, parts := regionID.FindStringSubmatch(piece)[1], map[string]string{}
		s.regions[id] = partName.ReplaceAllStringFunc(piece, func(name string) string {
			part, sent := fresh[name]
			if old, had := s.parts[id][name]; had {
				part = old
			} else if !sent {
				t.Fatalf("%s names a part that the page does not have", id)
			}
			parts[name] = part
			return part
		})
		s.parts[id] = parts
	}
	return true
}

func TestASocketEndsUpWithWhatAFreshPageWouldShow(t *testing.T) {
	db, err := store.OpenSQLite(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	h := hall.New(db, slog.Default())
	random := rand.NewChaCha8([32]byte{1})
	h.Random = func(b []byte) { _, _ = random.Read(b) }
	t.Cleanup(func() { h.Close(); _ = db.Close() })
	for _, g := range games.All {
		gm, invite, _ := h.Open(table.Plan{Game: game.Word(g.ID)}, "gm")
		ann, _ := h.Join(t.Context(), invite, "Ann", "ann")
		ben, _ := h.Join(t.Context(), invite, "Ben", "ben")
		seats, screens, moves := []hall.Seat{gm, ann, ben}, map[hall.Seat]*screen{}, 0
		over := false
		for n := 0; !over && n < 3000; n++ {
			if offer, _ := seats[n%3].Suggestion(t.Context()); offer.Move != nil && seats[n%3].Send(t.Context(), "", []byte(ui.JSON(offer.Move))) == nil {
				moves++
			}
			for i, seat := range seats {
				if screens[seat] == nil {
					screens[seat] = &screen{&painter{ctx: ui.WithRoot(t.Context(), "")}, map[string]string{}, map[string]map[string]string{}}
				}
				view, _ := seat.View(t.Context())
				over = view.Play.Common().Over
				if screens[seat].take(t, view); screens[seat].take(t, view) {
					t.Fatal("a view that had not changed was sent again")
				}
				fresh := []templ.Component{stateRegion(stateOf(view))}
				for _, region := range regionsOf(ui.Table{View: view}).all() {
					fresh = append(fresh, region)
				}
				for _, region := range fresh {
					// Under a root of its own, nothing that was kept before can be found.
					root, html := fmt.Sprintf("/%s-%d-%d", g.ID, n, i), &bytes.Buffer{}
					if err := region.Render(ui.WithRoot(t.Context(), root), html); err != nil {
						t.Fatal(err)
					}
					want := strings.ReplaceAll(html.String(), root, "")
					if got := screens[seat].regions[regionID.FindStringSubmatch(want)[1]]; got != want {
						t.Fatalf("after %d moves:\n%s\nwant\n%s", moves, got, want)
					}
				}
			}
		}
		if !over {
			t.Fatalf("the game had not ended after %d moves", moves)
		}
	}
}
