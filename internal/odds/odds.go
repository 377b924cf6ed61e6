// Package odds answers questions about the dice of both games, for the command and the page alike.
package odds

import (
	"fmt"
	"strconv"
	"strings"

	"vigil/internal/dice"
	"vigil/internal/game"
	"vigil/internal/games/lastbreath"
)

// Answer is an exact chance, and a chart that puts it in context.
type Answer struct {
	Question    string  `json:"question"`
	Probability string  `json:"probability"`
	Percent     float64 `json:"percent"`
	Caption     string  `json:"caption"`
	Chart       []Bar   `json:"chart"`
}

// Bar is one row of a chart.
type Bar struct {
	Label       string  `json:"label"`
	Probability string  `json:"probability"`
	Percent     float64 `json:"percent"`
	// Placing is the best placing of a Search's pennies.
	Placing []int `json:"placing,omitempty"`
	// Asked marks the row that the question was about.
	Asked bool `json:"asked,omitempty"`
}

func bar(label string, chance dice.Chance) Bar {
	return Bar{Label: label, Probability: chance.String(), Percent: 100 * chance.Float()}
}

// Pool reads a number of dice.
func Pool(typed string) (int, error) {
	n, err := strconv.Atoi(game.Tidy(typed))
	if err != nil || n < 0 || n > dice.MaxPool {
		return 0, game.Invalid("bad_pool", fmt.Sprintf("A pool is a whole number of dice from 0 to %d, not %s.", dice.MaxPool, game.Quote(typed)))
	}
	return n, nil
}

// around answers for a pool, and charts the pools on either side of it.
func around(question, typed string, chance func(int) dice.Chance) (Answer, error) {
	n, err := Pool(typed)
	if err != nil {
		return Answer{}, err
	}
	asked := bar("", chance(n))
	answer := Answer{Question: strings.ReplaceAll(question, "{n}", game.Dice(n)), Probability: asked.Probability, Percent: asked.Percent, Caption: "With fewer or more dice"}
	for other := max(min(n, 1), n-3); other <= min(dice.MaxPool, n+3); other++ {
		row := bar(game.Dice(other), chance(other))
		row.Asked = other == n
		answer.Chart = append(answer.Chart, row)
	}
	return answer, nil
}

func contest(question, own, other string, chance func(a, b int) dice.Chance) (Answer, error) {
	b, err := Pool(other)
	if err != nil {
		return Answer{}, err
	}
	return around(fmt.Sprintf(question, b), own, func(a int) dice.Chance { return chance(a, b) })
}

// Opposed is the chance that one pool shows more odd faces than another.
func Opposed(a, b string) (Answer, error) {
	return contest("More odd faces on {n} than on %d", a, b, dice.Opposed)
}

// Memory is the chance that a painful memory costs Fight, under either reading.
func Memory(pool, pain string, resist bool) (Answer, error) {
	return contest("A painful memory costs Fight, with {n} against Pain %d", pool, pain, func(a, b int) dice.Chance { return lastbreath.MemoryOdds(a, b, resist) })
}

// Meaning is the chance that a moment helps. The pool includes the dice of a partner who shares.
func Meaning(pool, pain string) (Answer, error) {
	return contest("A Meaning Scene helps, with {n} against Pain %d", pool, pain, dice.Opposed)
}

// Check is the chance of passing a roll in Final Destination.
func Check(pool string, difficult bool) (Answer, error) {
	question := map[bool]string{false: "A 5 or a 6 on {n}", true: "A 6 on {n}"}[difficult]
	return around(question, pool, func(n int) dice.Chance { return dice.Check(n, difficult) })
}

var errObstacles = game.Invalid("bad_obstacles", fmt.Sprintf("List from 1 to %d obstacles by their dice, such as 3,2,2, each with at least one die.", lastbreath.MaxObstacles))

// Search is the chance that one try clears some obstacles, with the best placing for each number of pennies.
func Search(pool, list string) (Answer, error) {
	n, err := Pool(pool)
	if err != nil {
		return Answer{}, err
	}
	parts := strings.FieldsFunc(game.Tidy(list), func(r rune) bool { return r == ',' || r == ';' || r == ' ' })
	if len(parts) == 0 || len(parts) > lastbreath.MaxObstacles {
		return Answer{}, errObstacles
	}
	obstacles := make([]int, len(parts))
	for i, part := range parts {
		obstacles[i], err = Pool(part)
		if err != nil {
			return Answer{}, err
		} else if obstacles[i] == 0 {
			return Answer{}, errObstacles
		}
	}
	search := dice.Search(n, obstacles)
	answer := Answer{
		Question:    "One try with " + game.Dice(n) + " clears obstacles of " + game.List(parts),
		Probability: search.Chance.String(), Percent: 100 * search.Chance.Float(), Caption: "The best placing for each number of pennies",
	}
	for pennies, placing := range search.Best {
		// Fewer pennies than obstacles cannot clear them all, and once it is certain more add nothing.
		if pennies >= len(obstacles) && !placing.Chance.Certain() || placing.Chance.Certain() && !search.Best[pennies-1].Chance.Certain() {
			row := bar(lastbreath.Pennies(pennies), placing.Chance)
			row.Placing = placing.Pennies
			answer.Chart = append(answer.Chart, row)
		}
	}
	return answer, nil
}

// Placed writes a bar's placing, such as "3, 2, 2".
func (b Bar) Placed() string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(b.Placing), "[]"), " ", ", ")
}
