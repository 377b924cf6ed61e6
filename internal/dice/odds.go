package dice

import "math/big"

var rows cache[int, []*big.Int]

// fewer gives, at k, how many of the 2^n ways for n dice to be odd or even have fewer than k odd.
func fewer(n int) []*big.Int {
	return rows.get(n, func() []*big.Int {
		row := []*big.Int{new(big.Int)}
		for k := range n + 1 {
			row = append(row, new(big.Int).Add(row[k], new(big.Int).Binomial(int64(n), int64(k))))
		}
		return row
	})
}

func waysFewer(n, k int) *big.Int { return fewer(n)[max(0, min(k, n+1))] }

func waysExactly(n, k int) *big.Int {
	return new(big.Int).Sub(waysFewer(n, k+1), waysFewer(n, k))
}

// waysAhead counts the ways for a dice to show more odd faces than b dice. Counting b's even faces
// instead of its odd ones turns the contest into one pool.
func waysAhead(a, b int) *big.Int {
	return new(big.Int).Sub(power(2, a+b), waysFewer(a+b, b+1))
}

type question struct {
	kind byte
	a, b int
}

var answers cache[question, Chance]

// Fewer is the chance that n dice show fewer than k odd faces.
func Fewer(n, k int) Chance {
	n = pool(n)
	return answers.get(question{'f', n, k}, func() Chance { return chance(waysFewer(n, k), power(2, n)) })
}

// Blank is the chance that n dice show no odd face.
func Blank(n int) Chance { return Fewer(n, 1) }

// Opposed is the chance that a dice show more odd faces than b dice.
func Opposed(a, b int) Chance {
	a, b = pool(a), pool(b)
	return answers.get(question{'o', a, b}, func() Chance { return chance(waysAhead(a, b), power(2, a+b)) })
}

// NotAhead is the chance that a dice show no more odd faces than b dice.
func NotAhead(a, b int) Chance {
	a, b = pool(a), pool(b)
	return answers.get(question{'n', a, b}, func() Chance { return chance(waysFewer(a+b, b+1), power(2, a+b)) })
}

// AheadOrBlank is the chance that a dice show more odd faces than b dice, or none at all.
func AheadOrBlank(a, b int) Chance {
	a, b = pool(a), pool(b)
	return answers.get(question{'b', a, b}, func() Chance {
		ways := waysAhead(a, b)
		return chance(ways.Add(ways, power(2, b)), power(2, a+b))
	})
}

// Check is the chance that n dice show a 5 or a 6, or, if difficult, a 6.
func Check(n int, difficult bool) Chance {
	n = pool(n)
	misses := 4
	if difficult {
		misses = 5
	}
	return answers.get(question{'c', n, misses}, func() Chance {
		all := power(6, n)
		return chance(new(big.Int).Sub(all, power(misses, n)), all)
	})
}
