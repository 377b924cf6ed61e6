package table

import (
	"fmt"
	"reflect"
	"slices"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// Verdict counts an archive's rolls.
type Verdict struct {
	// Checked follow from a seed that matches the hash shown at the table. Commitments has those hashes.
	Checked     int
	Commitments []string
	// Unchecked came from a seed that the archive does not hold. Real were rolled by hand.
	Unchecked, Real int
	// Running is true if the game is not over, so that its seed is still secret.
	Running bool
}

// Verify recomputes every roll of an archive, those that were taken back too. Its error names the first
// roll that differs.
func Verify(data []byte) (Verdict, error) {
	t, err := readArchive(data)
	if err != nil {
		return Verdict{}, err
	}
	v := verifier{Verdict: Verdict{Running: !t.Over()}}
	for n, r := range t.history {
		for _, e := range r.events {
			game.Walk(e, func(_ string, value reflect.Value) {
				if err == nil && value.Kind() == reflect.Struct {
					err = v.see(value.Interface())
				}
			})
			if err != nil {
				return v.Verdict, fmt.Errorf("record %d (%s): %w", n+1, game.Quote(t.firstWords(r)), err)
			}
		}
	}
	return v.Verdict, nil
}

func (t *Table) firstWords(r *record) string {
	for at := r.from; at < r.to; at++ {
		if entry := t.log.entry(at); entry.Roll != nil {
			return entry.Text
		}
	}
	return "no roll"
}

type verifier struct {
	Verdict
	cup dice.Cup
}

func (v *verifier) see(value any) error {
	switch value := value.(type) {
	case Seeded:
		if value.Commitment == "" {
			return nil
		}
		v.cup = dice.Cup{Seed: value.Seed}
		if value.Seed != (dice.Seed{}) {
			v.Commitments = append(v.Commitments, value.Commitment)
			if commitment(value.Seed) != value.Commitment {
				return fmt.Errorf("the seed does not have the hash %s", game.Quote(value.Commitment))
			}
		}
	case dice.Roll:
		switch {
		case len(value.Faces) == 0:
		case value.Index == 0:
			v.Real++
		case v.cup.Seed == dice.Seed{}:
			v.Unchecked++
		default:
			want := v.cup.Roll(dice.Request{Count: len(value.Faces), Hidden: value.Hidden})
			if want.Index != value.Index || !slices.Equal(want.Faces, value.Faces) {
				return fmt.Errorf("roll %d shows %v, but the seed gives %v", v.Checked+v.Unchecked+v.Real+1, value.Faces, want.Faces)
			}
			v.Checked++
		}
	}
	return nil
}
