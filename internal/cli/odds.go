package cli

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/alecthomas/kong"

	"vigil/internal/odds"
)

type oddsCommand struct {
	Opposed struct {
		A string `arg:"" help:"Dice on one side."`
		B string `arg:"" help:"Dice on the other."`
	} `cmd:"" help:"A dice show more odd faces than B dice. Example: vigil odds opposed 5 5"`
	Search struct {
		Dice      string `arg:"" help:"Dice that the group rolls."`
		Obstacles string `arg:"" help:"The dice of each obstacle."`
	} `cmd:"" help:"One try clears these obstacles, with pennies placed at best. Example: vigil odds search 10 3,2,2"`
	Check struct {
		Dice      string `arg:"" help:"Dots in the score."`
		Difficult bool   `help:"Only a 6 passes."`
	} `cmd:"" help:"A roll in Final Destination passes. Example: vigil odds check 6 --difficult"`
	Memory struct {
		painful
		Resist bool `help:"Use the reading in which Fight is lost unless the character wins."`
	} `cmd:"" help:"A painful memory costs Fight. Example: vigil odds memory 7 2"`
	Meaning painful `cmd:"" help:"A Meaning Scene helps. Example: vigil odds meaning 7 2"`
	JSON    bool    `help:"Print the answer as JSON."`
}

type painful struct {
	Dice string `arg:"" help:"Fight plus Attachments."`
	Pain string `arg:"" help:"The Pain that the GM rolls."`
}

func (*oddsCommand) Help() string { return "Example:\n\n  vigil odds search 10 3,2,2" }

func (c *oddsCommand) answer(question string) (odds.Answer, error) {
	switch question {
	case "opposed":
		return odds.Opposed(c.Opposed.A, c.Opposed.B)
	case "search":
		return odds.Search(c.Search.Dice, c.Search.Obstacles)
	case "check":
		return odds.Check(c.Check.Dice, c.Check.Difficult)
	case "memory":
		return odds.Memory(c.Memory.Dice, c.Memory.Pain, c.Memory.Resist)
	default:
		return odds.Meaning(c.Meaning.Dice, c.Meaning.Pain)
	}
}

func (c *oddsCommand) Run(command *kong.Context, con console) error {
	answer, err := c.answer(command.Selected().Name)
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(con.out).Encode(answer)
	}
	fmt.Fprintf(con.out, "%s: %s, or %.2f%%\n\n%s:\n", answer.Question, answer.Probability, answer.Percent, answer.Caption)
	for _, row := range answer.Chart {
		line := fmt.Sprintf("%12s %s %6.2f%%  %s", row.Label, gauge(row.Percent/100, 30), row.Percent, row.Placed())
		if row.Asked {
			line += "<"
		}
		fmt.Fprintln(con.out, strings.TrimRight(line, " "))
	}
	return nil
}

// gauge draws a share, from 0 to 1, as a bar.
func gauge(share float64, width int) string {
	full := int(share*float64(width) + 0.5)
	return strings.Repeat("█", full) + strings.Repeat("·", width-full)
}
