package dice

import (
	"math"
	"math/big"
	"strconv"
)

// Chance is an exact probability.
type Chance struct {
	exact  *big.Rat
	approx float64
}

func chance(ways, outOf *big.Int) Chance {
	exact := new(big.Rat).SetFrac(ways, outOf)
	approx, _ := exact.Float64()
	return Chance{exact, approx}
}

// Float is the nearest float64.
func (c Chance) Float() float64 { return c.approx }

// String is the fraction in lowest terms, such as 193/512.
func (c Chance) String() string { return c.exact.String() }

// Percent rounds to a whole percentage, but never to 0% or 100% unless that is exact.
func (c Chance) Percent() string {
	rounded := int(math.Round(c.approx * 100))
	switch {
	case rounded == 0 && !c.exact.IsInt():
		return "under 1%"
	case rounded == 100 && !c.exact.IsInt():
		return "over 99%"
	}
	return strconv.Itoa(rounded) + "%"
}

func power(base, exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(exponent)), nil)
}

func pool(n int) int { return max(0, min(n, MaxPool)) }

// Certain reports whether the chance is exactly 1.
func (c Chance) Certain() bool { return c.exact.IsInt() && c.exact.Sign() > 0 }
