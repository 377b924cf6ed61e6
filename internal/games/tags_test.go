package games

import (
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	fdbot "vigil/internal/games/finaldestination/bot"
	lbbot "vigil/internal/games/lastbreath/bot"
	"vigil/internal/pack"
)

// subjectWords are written apart from the lists that packs are filtered by, and have words that those leave out
// as too loose for other people's packs.
var subjectWords = map[string]*regexp.Regexp{
	"gore":        anyOf(`blood|bleeding|gashed|sliced|slashed|slit palm|skewered|pierced|punctured|mangled|skinned|artery|splinter in|glass in|scratched (eye|cornea)|poked eye|razors?|guillotine|paper cuts?|the cut that`),
	"animal-harm": anyOf(`lobster falls|aquarium, which|hog roast|was shot|battery hen|dog is tied|ewe`),
	"children":    anyOf(`child|children|baby|boy|girl|school|scout|milk tooth|wellington`),
	"fire":        anyOf(`fire|flames?|blazing|alight|burns?|burning|ignites|scorched|singed|smoulder\w*|lighter|blowtorch|flares?|paraffin|sparks (drop|from)`),
	"drowning":    anyOf(`drown\w*|underwater|waterlogged|goes under(,| and)|tows \S+ under|flooded|river (rises|is fast)`),
	"suicide":     anyOf(`suicide|sacrific\w*|hanged|gallows|noose|gives? everything|giving everything|stop your heart`),
	"illness":     anyOf(`sick\w*|being ill|fever|coughs?|hospital|ambulance|contagious|thermometer|inhaler|tablets|poison`),
	"confinement": anyOf(`coffin|out of air|no handle|latch drops|air hole|time lock|old well|squeeze in|crawl in`),
	"vermin":      anyOf(`rats?|mice|mouse|wasps?|ants|flies|swarm|spider|moths?|beetles|slug|insect`),
	"violence":    anyOf(`murder|weapon|gun|revolver|spear,|axe|firing|guillotine`),
	"heights":     anyOf(`vertigo|catwalk|rooftop|belfry|(fifty|sixty|forty) feet (up|above|and)|six levels|cable car|three storeys`),
	"vehicles":    anyOf(`cars?|lorry|lorryload|vans?|bus|buses|trucks?|forklift|traffic|windscreen|handbrake|tyres?|ferry|headlights|sleeper train`),
}

func anyOf(words string) *regexp.Regexp { return regexp.MustCompile(`(?i)\b(` + words + `)\b`) }

func embeddedPacks(t *testing.T) map[string]any {
	packs := map[string]any{"lastbreath": &lbbot.Pack{}, "finaldestination": &fdbot.Pack{}}
	for folder, content := range packs {
		source, err := pack.Open(os.DirFS(folder+"/bot"), "pack", folder)
		if err == nil {
			err = source.Read(content)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return packs
}

// eachText visits what a pack can tell, with the tags of whatever holds it.
func eachText(value reflect.Value, tags []string, visit func(text string, tags []string)) {
	if n, ok := value.Interface().(pack.Node); ok {
		eachNodeText(n, tags, visit)
		return
	}
	switch value.Kind() {
	case reflect.String:
		visit(value.String(), tags)
	case reflect.Slice:
		for i := range value.Len() {
			eachText(value.Index(i), tags, visit)
		}
	case reflect.Struct:
		if node, ok := value.Interface().(pack.Node); ok {
			eachTold(node, tags, visit)
			return
		}
		if own := value.FieldByName("Tags"); own.IsValid() {
			tags = slices.Concat(tags, own.Interface().(pack.Tags))
		}
		for field, held := range value.Fields() {
			// A way is dropped by its words alone, and the other words for a training are never told.
			if field.Tag.Get("enum") == "" && !slices.Contains([]string{"Tags", "Ways", "Also"}, field.Name) {
				eachText(held, tags, visit)
			}
		}
	default:
	}
}

// untoldKeys are those of a scene or a person whose values nobody at the table reads.
var untoldKeys = strings.Fields(`id at cast when only by harms tags mood next secrets asks about is picture weather site for ways skill
	gains costs risks brings animal rule outcome fate`)

// eachTold is eachText for scenes and people.
func eachTold(node pack.Node, tags []string, visit func(text string, tags []string)) {
	own, _ := node.Get("tags")
	for _, tag := range own.List() {
		tags = game.With(tags, tag.Text)
	}
	visit(node.Text, tags)
	for _, item := range node.Items {
		eachTold(item, tags, visit)
	}
	for _, pair := range node.Pairs {
		if !slices.Contains(untoldKeys, pair.Key) {
			eachTold(pair.Value, tags, visit)
		}
	}
}

// eachNodeText is eachText for a scene or a person. It passes over the keys whose values are never told.
func eachNodeText(n pack.Node, tags []string, visit func(text string, tags []string)) {
	for _, key := range []string{"tags", "harm"} {
		own, _ := n.Get(key)
		for _, tag := range own.List() {
			tags = game.With(tags, tag.Text)
		}
	}
	visit(n.Text, tags)
	for _, item := range n.Items {
		eachNodeText(item, tags, visit)
	}
	for _, pair := range n.Pairs {
		if !slices.Contains(strings.Fields("id at of about cast when only sets secrets next tags harm kind picture tie"), pair.Key) {
			eachNodeText(pair.Value, tags, visit)
		}
	}
}

func TestEveryEntryThatNamesASubjectHasItsTag(t *testing.T) {
	gametest.Long(t)
	packs := embeddedPacks(t)
	for _, tag := range game.Tags {
		subject, tagged := pack.ReadSubjects(tag), 0
		for _, content := range packs {
			eachText(reflect.ValueOf(content).Elem(), nil, func(text string, tags []string) {
				if slices.Contains(tags, tag) {
					tagged++
				} else if subjectWords[tag].MatchString(text) || subject.In(pack.Text(text)) {
					t.Errorf("not tagged %s (%s): %s", tag, subjectWords[tag].FindString(text), text)
				}
			})
		}
		if tagged == 0 {
			t.Errorf("nothing is tagged %s", tag)
		}
	}
}

// Running tables remember what they were dealt by these numbers.
func TestEveryReleasedEntryKeepsItsID(t *testing.T) {
	released, err := os.ReadFile("testdata/entry-ids.txt")
	if err != nil {
		t.Fatal(err)
	}
	// The lists that scenes have replaced are read as a pack in the released format.
	packs := embeddedPacks(t)
	for folder, replaced := range map[string]any{"released": &lbbot.Pack{}, "released/final-destination": &fdbot.Pack{}} {
		source, err := pack.Open(os.DirFS("testdata"), folder, folder)
		if err == nil {
			err = source.Read(replaced)
		}
		if err != nil {
			t.Fatal(err)
		}
		packs[folder] = replaced
	}
	known := map[string]bool{}
	for _, content := range packs {
		for _, list := range reflect.ValueOf(content).Elem().Fields() {
			for i := 0; list.Kind() == reflect.Slice && i < list.Len(); i++ {
				known[fmt.Sprint(list.Index(i).FieldByName("ID"))] = true
			}
		}
	}
	for _, person := range fdbot.Kit.Embedded().Bot.(*fdbot.Bot).Book().People {
		known[fmt.Sprint(person.Number)] = true
	}
	for id := range strings.FieldsSeq(string(released)) {
		if !known[id] {
			t.Errorf("no entry has the ID %s any more", id)
		}
	}
}
