package memo

import (
	"bytes"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"unsafe"

	"pgregory.net/rapid"
)

type sample struct {
	Flag  bool
	Count int
	Small int16
	Words [2]string
	Lists [][]int8
	Maybe *struct{ Text string }
	Pairs map[int]string
	Names map[string]string
	held  any
}

func TestSumsAreEqualJustWhenValuesAre(t *testing.T) {
	shape, tiny := ShapeOf(reflect.TypeFor[sample]()), rapid.SampledFrom([]string{"", "a", "ab", "b"})
	// Each change has few outcomes, so that two values are often equal.
	changes := []func(*rapid.T, *sample){
		func(t *rapid.T, s *sample) { s.Flag = rapid.Bool().Draw(t, "flag") },
		func(t *rapid.T, s *sample) { s.Count = rapid.IntRange(0, 1).Draw(t, "count") << 40 },
		func(t *rapid.T, s *sample) { s.Small = rapid.Int16Range(0, 1).Draw(t, "small") << 9 },
		func(t *rapid.T, s *sample) { s.Words = [2]string{tiny.Draw(t, "word"), tiny.Draw(t, "word")} },
		func(t *rapid.T, s *sample) {
			s.Lists = rapid.SampledFrom([][][]int8{nil, {}, {nil}, {{}}, {{0}, {1}}, {{0, 1}}, {{0, 1}, {}}}).Draw(t, "lists")
		},
		func(t *rapid.T, s *sample) { s.Maybe = &struct{ Text string }{tiny.Draw(t, "text")} },
		func(t *rapid.T, s *sample) { s.Pairs = rapid.MapOf(rapid.IntRange(0, 1), tiny).Draw(t, "pairs") },
		func(t *rapid.T, s *sample) { s.Names = rapid.MapOfN(tiny, tiny, 0, 2).Draw(t, "names") },
		func(t *rapid.T, s *sample) {
			s.held = rapid.SampledFrom([]any{nil, 0, 1, int64(1), "", "a", new(1), new(2), (*int)(nil), &[]int{1}}).Draw(t, "held")
		},
	}
	for n := range 3000 {
		change := changes[n%len(changes)]
		draw := rapid.Custom(func(t *rapid.T) (s sample) { change(t, &s); return s })
		a, b := draw.Example(n), draw.Example(n+5000)
		if same := new(Reader).Sum(shape, 0, unsafe.Pointer(&a)) == new(Reader).Sum(shape, 0, unsafe.Pointer(&b)); same != reflect.DeepEqual(a, b) {
			t.Fatalf("the sums of %+v and %+v: same is %v", a, b, same)
		}
	}
}

func TestEveryByteOfATextCounts(t *testing.T) {
	seen := map[uint64]bool{}
	for length := range 80 {
		for at := -1; at < length; at++ {
			text := make([]byte, length)
			if at >= 0 {
				text[at] = 1
			}
			sum := mixText(0, string(text))
			if seen[sum] {
				t.Fatalf("%v has the sum of another text", text)
			}
			seen[sum] = true
		}
	}
}

func TestShelfGivesTheLatestThingsWholeAndNothingWrong(t *testing.T) {
	shelf := NewShelf(1 << 20)
	thing := func(n uint64) []byte { return bytes.Repeat([]byte{byte(n), byte(n >> 8)}, int(n*7%900)) }
	for n := range uint64(5000) {
		shelf.Keep(Mix(n, 2), thing(n))
	}
	shelf.Keep(Mix(5000, 2), make([]byte, 1<<20))
	held := 0
	for n := range uint64(5001) {
		found, sum := shelf.Append([]byte("before"), Mix(n, 2))
		if sum != 0 && (sum != Text(thing(n)) || string(found) != "before"+string(thing(n))) || sum == 0 && string(found) != "before" {
			t.Fatalf("thing %d came back as %v", n, found)
		}
		if held += len(found) - len("before"); n == 4999 && sum == 0 {
			t.Fatal("the latest has gone")
		}
	}
	if held > 1<<20 || held < 1<<20*3/4 {
		t.Fatalf("it holds %d bytes", held)
	}
}

type settled struct{ Text string }

func (settled) Settled() {}

func TestSettledListsAreToldApartByWhatTheyHold(t *testing.T) {
	var r Reader
	sum := func(list []settled) uint64 { return r.Sum(ShapeOf(reflect.TypeOf(list)), 0, unsafe.Pointer(&list)) }
	list, seen := []settled{{"a"}, {"b"}}, map[uint64]bool{}
	for _, other := range [][]settled{nil, {}, list, list[:1], list[1:]} {
		seen[sum(other)] = true
	}
	for n := range 20000 { // The collector would give many of these the same address.
		if seen[sum([]settled{{strconv.Itoa(n)}})] = true; n%5000 == 0 {
			runtime.GC()
		}
	}
	if len(seen) != 20005 || sum(list) != sum(slices.Clone(list)) {
		t.Fatalf("%d sums", len(seen))
	}
}
