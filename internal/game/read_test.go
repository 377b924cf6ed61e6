package game

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestMessagesAreReadAsTheStandardDecoderReadsThem(t *testing.T) {
	space := rapid.SampledFrom([]string{"", " ", "\r\n\t"})
	name := rapid.SampledFrom([]string{`"key"`, `"move"`, `"KEY"`, `"Move"`, `"\u006bey"`, `"other"`})
	value := rapid.SampledFrom([]string{`"a"`, `"\"é\u00e9\ud83d\ude00"`, `""`, `7`, `[{"move":1}]`, `{"type":"say","text":"}"}`, `{`})
	messages := rapid.Custom(func(t *rapid.T) string {
		var members []string
		for range rapid.IntRange(0, 3).Draw(t, "members") {
			members = append(members, space.Draw(t, "space")+name.Draw(t, "name")+":"+space.Draw(t, "space")+value.Draw(t, "value")+space.Draw(t, "space"))
		}
		return space.Draw(t, "space") + "{" + strings.Join(members, ",") + "}" + rapid.SampledFrom([]string{"", "", "\n", "x"}).Draw(t, "end")
	})
	for n := range 3000 {
		var want struct {
			Key  string
			Move json.RawMessage
		}
		data := []byte(messages.Example(n))
		key, move, err := ReadMessage(data)
		if wantErr := ReadJSON(data, &want); (err == nil) != (wantErr == nil) || err == nil && (key != want.Key || string(move) != string(want.Move)) {
			t.Fatalf("%s gave %q, %s, %v; want %q, %s, %v", data, key, move, err, want.Key, want.Move, wantErr)
		}
	}
}

func TestAMoveIsReadWhateverWasReadBeforeIt(t *testing.T) {
	moves := NewCatalog(map[string]Move{"stop": &Stop{}})
	want := &Stop{Head: Head{Type: "stop", Text: "Enough"}}
	for before, code := range map[string]string{
		`{"type":"stop","withdraw":true} `: "", `{"type":"stop"}{"withdraw":true}`: "bad_json", `{"type":"stop","text":"`: "bad_json",
		`{"type":"stop","x":1}`: "bad_field", `{"type":7}`: "bad_field", `["type","stop"]`: "bad_json", `null`: "bad_move", ``: "bad_json",
		`{"type":"go"}`: "unknown_move", `{"type":"stop","text":` + strings.Repeat("[", 30000) + `}`: "bad_json",
	} {
		if _, err := ReadMove([]byte(before), moves); (err == nil) != (code == "") || err != nil && AsRefusal(err).Code != code {
			t.Errorf("%.40s gave %v, want %q", before, err, code)
		}
		if move, err := ReadMove([]byte(` {"text":"Enough", "TYPE":" Stop "}`), moves); err != nil || !reflect.DeepEqual(move, Move(want)) {
			t.Errorf("after %.40s: %+v, %v", before, move, err)
		}
	}
}

func TestOneTextLeavesNothingForTheNextToRead(t *testing.T) {
	for range 3 {
		for text, want := range map[string]int{`{"n":1}`: 1, " {\"n\":2}\r\n": 2, `null`: 0, `{"n":3} {"n":4}`: -1, `{"n":`: -1, `{"m":5}`: -1, ``: -1} {
			var read struct{ N int }
			if err := ReadJSON([]byte(text), &read); (err != nil) != (want < 0) || err == nil && read.N != want {
				t.Errorf("%q gives %d and %v", text, read.N, err)
			}
		}
	}
}
