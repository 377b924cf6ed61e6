package pack

import (
	"slices"
	"testing"
	"testing/fstest"

	"vigil/internal/game"
)

type anthology struct {
	Header
	Tales  []tale `pack:"tales,optional"`
	Scenes []Node `pack:"scenes,optional"`
}

type narrator struct {
	game.Bot
	content *anthology
	base    *narrator
}

func TestABotIsMadeOnTheEmbeddedOneAndCanRefuseItsPack(t *testing.T) {
	embedded := fstest.MapFS{"pack/p.yaml": {Data: []byte(clean + "scenes: [theirs]")}}
	kit := NewKit(embedded, func(content *anthology, base *narrator) (*narrator, error) {
		if content.Scenes[0].Text == "bad" {
			return nil, content.Scenes[0].Fault("it is bad")
		}
		return &narrator{content: content, base: base}, nil
	})
	load := func(text string) (*Pack, error) {
		source, err := Open(fstest.MapFS{"p.yaml": {Data: []byte(text)}}, "p.yaml", "p.yaml")
		if err != nil {
			t.Fatal(err)
		}
		return kit.Load(source)
	}
	loaded, err := load("game: x\nscenes: [mine]")
	if err != nil {
		t.Fatal(err)
	}
	made := loaded.Bot.(*narrator)
	if made.base != kit.Embedded().Bot || made.base.base != nil || len(made.content.Scenes) != 1 || !made.content.Tales[0].Spare || !slices.Equal(loaded.Contents, []string{"scenes: 1"}) {
		t.Errorf("got %+v, with %v", made.content, loaded.Contents)
	}
	if _, err := load("game: x\nscenes: [bad]"); err == nil || err.Error() != "p.yaml:2: it is bad" {
		t.Errorf("got %v", err)
	}
}
