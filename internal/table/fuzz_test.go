package table

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"vigil/internal/game"
)

func storedArchives(f *testing.F) (archives [][]byte) {
	files, _ := filepath.Glob("../server/testdata/stored/1/*.vigil.json")
	same(f, "archives", len(files), 2)
	for _, file := range files {
		data, err := os.ReadFile(file)
		same(f, "error", err, nil)
		archives = append(archives, data)
	}
	return archives
}

// shortened is an archive's first records.
func shortened(t testing.TB, archive []byte, records int) []byte {
	var file struct {
		Version int               `json:"vigil_archive"`
		Records []json.RawMessage `json:"records"`
	}
	same(t, "error", json.Unmarshal(archive, &file), nil)
	file.Records = file.Records[:min(records, len(file.Records))]
	data, err := json.Marshal(file)
	same(t, "error", err, nil)
	return data
}

func wantRefusal(t *testing.T, err error) {
	if refusal := game.AsRefusal(err); refusal.Class == game.ClassFault || refusal.Code == "" || refusal.Detail == "" {
		t.Fatalf("%v is no clear refusal", err)
	}
}

// Any bytes, sent by any seat at any point of either game, are refused clearly or cause events that can be
// stored, read back and shown.
func FuzzMove(f *testing.F) {
	var points [][]byte
	for _, archive := range storedArchives(f) {
		for records := 1; records < 100; records += 3 {
			points = append(points, shortened(f, archive, records))
		}
	}
	for point, archive := range points {
		t, err := readArchive(archive)
		same(f, "error", err, nil)
		for seat, m := range t.members {
			frame := t.View(m).Play.Common()
			for _, offer := range append(frame.Moves[:min(2, len(frame.Moves))], frame.SideMoves[:min(1, len(frame.SideMoves))]...) {
				data, _ := json.Marshal(offer.Move)
				f.Add(uint8(point), uint8(seat), data)
			}
		}
	}
	for _, seed := range []string{``, `[]`, `{"type":7}`, `{"type":"undo"}`, `{"type":"faces","dice":[0,9]}`, `{"type":"whisper","seat":-1,"text":"\ud800"}`} {
		f.Add(uint8(9), uint8(0), []byte(seed))
	}
	f.Fuzz(func(test *testing.T, point, seat uint8, data []byte) {
		t, _ := readArchive(points[int(point)%len(points)])
		m := t.members[int(seat)%len(t.members)]
		r := &record{By: m.id}
		sent, err := game.ReadMove(data, Moves, t.game.Moves)
		if own, ok := sent.(move); ok {
			err = own.decide(t, m, r)
		} else if err == nil {
			err = t.play(r, m, sent)
		}
		if err != nil {
			wantRefusal(test, err)
			return
		}
		body, err := t.encode(r)
		same(test, "error", err, nil)
		same(test, "error", t.replay(body), nil)
		for _, m := range t.members {
			t.View(m)
		}
	})
}

// Any file is refused clearly, or gives a table that can be exported and read again.
func FuzzArchive(f *testing.F) {
	for _, archive := range storedArchives(f) {
		f.Add(shortened(f, archive, 4))
		f.Add(shortened(f, archive, 25))
		f.Add(archive[:500])
	}
	f.Fuzz(func(test *testing.T, data []byte) {
		t, err := readArchive(data)
		if err != nil {
			wantRefusal(test, err)
			return
		}
		archive, err := t.Export()
		same(test, "error", err, nil)
		again, err := json.Marshal(archive)
		same(test, "error", err, nil)
		_, err = readArchive(again)
		same(test, "error", err, nil)
	})
}

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}
