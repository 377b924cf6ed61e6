package dice

import (
	"encoding/binary"
	"math/big"
	"slices"
)

// Placing is a way to put pennies on obstacles, with its chance of clearing them all.
type Placing struct {
	Pennies []int
	Chance  Chance
}

// SearchOdds are the odds of one try at a Search.
type SearchOdds struct {
	// Chance is how likely the try is to clear every obstacle, when the pennies are placed at best.
	Chance Chance
	// Best holds the best placing for each number of pennies, from none to one for every die.
	Best []Placing
}

// Search gives the odds for a pool against obstacles, each given as its number of dice. An obstacle is
// cleared if its dice show fewer odd faces than it has pennies. The result is shared: do not change it.
func Search(count int, obstacles []int) SearchOdds {
	count = pool(count)
	key := binary.AppendUvarint(nil, uint64(count))
	for _, o := range obstacles {
		key = binary.AppendUvarint(key, uint64(o))
	}
	odds, known := searches.get(string(key))
	if !known {
		odds = search(count, obstacles)
		searches.put(string(key), odds)
	}
	return odds
}

// search places one penny at a time where it multiplies the chance most. That is exact, because the
// binomial distribution is log-concave: each further penny on an obstacle helps less than the last.
func search(count int, obstacles []int) SearchOdds {
	opposing := 0
	for _, o := range obstacles {
		opposing += o
	}
	var odds SearchOdds
	pennies := make([]int, len(obstacles))
	total := new(big.Int)
	for rolled := range count + 1 {
		if rolled > 0 && len(obstacles) > 0 {
			pennies[neediest(obstacles, pennies)]++
		}
		ways := big.NewInt(1)
		for i, o := range obstacles {
			ways.Mul(ways, waysFewer(o, pennies[i]))
		}
		odds.Best = append(odds.Best, Placing{slices.Clone(pennies), chance(ways, power(2, opposing))})
		total.Add(total, ways.Mul(ways, waysExactly(count, rolled)))
	}
	odds.Chance = chance(total, power(2, count+opposing))
	return odds
}

// neediest is the obstacle that gains most from one more penny. Among those with none it is the weakest,
// so that too few pennies to clear everything still have the best hope of clearing something.
func neediest(obstacles, pennies []int) int {
	best := 0
	var mine, theirs big.Int
	for i := 1; i < len(obstacles); i++ {
		mine.Mul(waysFewer(obstacles[i], pennies[i]+1), waysFewer(obstacles[best], pennies[best]))
		theirs.Mul(waysFewer(obstacles[best], pennies[best]+1), waysFewer(obstacles[i], pennies[i]))
		if order := mine.Cmp(&theirs); order > 0 || order == 0 && obstacles[i] < obstacles[best] {
			best = i
		}
	}
	return best
}
