package table_test

import (
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	. "vigil/internal/table"
)

func (r *room) archive() string {
	r.Helper()
	archive, err := r.gil.Archive(r.Context())
	same(r, "error", err, nil)
	return asJSON(r, archive)
}

func TestAnArchiveOfTheMostPeopleOpens(t *testing.T) {
	r := newRoom(t)
	for range game.MaxSeats - 3 {
		r.do(r.join("Guest"), `{"type":"leave"}`)
	}
	r.turnedAway(r.invite, "table_full")
	seat, _, err := r.hall.Import([]byte(r.archive()), "token")
	same(t, "error", err, nil)
	same(t, "seats", len(r.view(seat).Seats), game.MaxSeats)
}

func TestImportedTextIsTidiedAsTypedTextIs(t *testing.T) {
	r := newRoom(t)
	r.do(r.ann, `{"type":"character","name":"Mo","text":"One\nTwo"}`)
	forged := strings.NewReplacer(`"Ann"`, `"A\u001b[2J\nnn"`, `"Mo"`, `"\u202eMo\u0007"`, `One\n`, `O\u009bne\r\n`, `"Ben"`, `"\u3164"`).Replace(r.archive())
	seat, _, err := r.hall.Import([]byte(forged), "token")
	same(t, "error", err, nil)
	for _, words := range []string{"A[2J nn sits down.", "? sits down.", "One\nTwo", " Mo"} {
		same(t, words, r.told(seat, words), 1)
	}
}

func TestANameThatCannotBeSeenIsNoName(t *testing.T) {
	for typed, want := range map[string]game.Name{"\u3164": "", "\u2800\u200d \uffa0": "", "\u2060\ufe0f": "", "Ann\u3164": "Ann", "👩\u200d🚒": "👩\u200d🚒"} {
		var name game.Name
		same(t, "error", name.UnmarshalText([]byte(typed)), nil)
		same(t, typed, name, want)
	}
}

// The files are as large as an archive may be, and each would take gigabytes if it were believed.
func TestForgedArchivesAreRefusedWithinAMemoryCap(t *testing.T) {
	gametest.Long(t)
	const memoryCap = 300 << 20
	if os.Getenv("VIGIL_TEST_CAPPED") == "" {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), "VIGIL_TEST_CAPPED=1", "GOGC=100")
		if out, err := child.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		return
	}
	r := newRoomFor(t, Plan{Game: "final-destination"})
	r.playTo("pattern")
	start := strings.TrimSuffix(r.archive(), "]}")
	data := make([]byte, 0, MaxArchive)
	for name, repeated := range map[string]string{
		"numbers":     ",0",
		"empty lists": ",[]",
		"events":      `,{"events":[{}` + strings.Repeat(",{}", 5_000_000) + "]}",
		"errands":     `,{"events":[{"type":"errands-offered","data":{"errands":[{}` + strings.Repeat(",{}", 8000) + "]}}]}",
		"stages":      `,{"events":[{"type":"vision-told","data":{"seer":1,"stages":"` + strings.Repeat(`a\n`, 100_000) + `"}}]}`,
	} {
		data = append(data[:0], start...)
		for range (MaxArchive - 1<<20) / len(repeated) {
			data = append(data, repeated...)
		}
		_, _, err := r.hall.Import(append(data, "]}"...), "token")
		same(t, name, code(err), "bad_archive")
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		if stats.HeapSys > memoryCap {
			t.Fatalf("%s took %d MiB", name, stats.HeapSys>>20)
		}
		runtime.GC()
	}
}

func TestADeathWhoIsNotHostOpensTheirArchiveInTheirOwnSeat(t *testing.T) {
	r := newRoomFor(t, Plan{Game: "final-destination", Name: "Gil"})
	r.playTo("vision")
	r.do(r.gil, `{"type":"hand-over","role":"host","seat":2}`)
	for _, archive := range []string{r.archive(), strings.Replace(r.archive(), `"seat":1,"records"`, `"records"`, 1)} {
		seat, _, err := r.hall.Import([]byte(archive), "token")
		same(t, "error", err, nil)
		me := r.view(seat).Me()
		same(t, "seat", []any{me.Name, me.GM, me.Host}, []any{"Gil", true, true})
	}
}
