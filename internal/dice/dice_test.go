package dice

import (
	"math"
	"math/bits"
	"slices"
	"testing"
)

func TestOddsMatchIcepool(t *testing.T) {
	for want, got := range map[string]Chance{
		"193/512":       Opposed(5, 5),
		"6033/32768":    Search(10, []int{3, 2, 2}).Chance,
		"127185/262144": Search(14, []int{3, 2, 2}).Chance,
		"665/729":       Check(6, false),
		"31031/46656":   Check(6, true),
		"0/1":           Check(0, false),
	} {
		if got.String() != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestContestsMatchBruteForce(t *testing.T) {
	for a := range 7 {
		for b := range 7 {
			var ahead, orBlank float64
			for faces := range uint(1) << (a + b) {
				mine, theirs := bits.OnesCount(faces>>b), bits.OnesCount(faces&(1<<b-1))
				if mine > theirs {
					ahead++
				}
				if mine > theirs || mine == 0 {
					orBlank++
				}
			}
			all := math.Pow(2, float64(a+b))
			got := []float64{Opposed(a, b).Float(), NotAhead(a, b).Float(), AheadOrBlank(a, b).Float()}
			if want := []float64{ahead / all, 1 - ahead/all, orBlank / all}; !slices.Equal(got, want) {
				t.Errorf("%d against %d: got %v, want %v", a, b, got, want)
			}
		}
	}
}

func bestSplit(obstacles []int, pennies int) float64 {
	if len(obstacles) == 0 {
		return 1
	}
	best := 0.0
	for here := range pennies + 1 {
		best = max(best, Fewer(obstacles[0], here).Float()*bestSplit(obstacles[1:], pennies-here))
	}
	return best
}

func TestBestPlacingMatchesTryingEverySplit(t *testing.T) {
	for _, obstacles := range [][]int{{1}, {6}, {1, 5}, {3, 2, 2}, {4, 1, 3, 1}, {7, 7, 1}} {
		for pennies, placing := range Search(14, obstacles).Best {
			if want := bestSplit(obstacles, pennies); placing.Chance.Float() != want {
				t.Errorf("%d pennies on %v: %v gives %v, but %v is possible", pennies, obstacles, placing.Pennies, placing.Chance, want)
			}
		}
	}
}

func TestTooFewPenniesGoOnTheWeakestObstacles(t *testing.T) {
	if got := Search(2, []int{4, 1, 2}).Best[2].Pennies; !slices.Equal(got, []int{0, 1, 1}) {
		t.Errorf("got %v", got)
	}
}

func TestPercentNeverRoundsToCertainty(t *testing.T) {
	for want, got := range map[string]Chance{"under 1%": Blank(20), "over 99%": Opposed(30, 1), "100%": Blank(0), "0%": Opposed(0, 3), "38%": Opposed(5, 5)} {
		if got.Percent() != want {
			t.Errorf("%s reads %q, want %q", got, got.Percent(), want)
		}
	}
}

func TestFacesAreEquallyLikely(t *testing.T) {
	cup := Cup{Seed: SeedOf(1)}
	var seen [7]float64
	for range 600 {
		for _, face := range cup.Roll(Request{Count: 100}).Faces {
			seen[face]++
		}
	}
	chiSquared := 0.0
	for _, n := range seen[1:] {
		chiSquared += (n - 10000) * (n - 10000) / 10000
	}
	if seen[0] != 0 || chiSquared > 20.5 {
		t.Errorf("faces fell %v", seen)
	}
}

func TestHiddenRollsDoNotShiftOpenOnes(t *testing.T) {
	plain, secretive := Cup{Seed: SeedOf(2)}, Cup{Seed: SeedOf(2)}
	secretive.Roll(Request{Count: 3, Hidden: true})
	if a, b := plain.Roll(Request{Count: 9}), secretive.Roll(Request{Count: 9}); !slices.Equal(a.Faces, b.Faces) {
		t.Errorf("%v differs from %v", a, b)
	}
}

func BenchmarkSearchOf60DiceAgainst12Obstacles(b *testing.B) {
	for b.Loop() {
		search(60, []int{1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6})
	}
}
