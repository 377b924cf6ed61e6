package cli

import (
	"fmt"
	"io"
	"os"

	"vigil/internal/game"
	"vigil/internal/table"
)

type verify struct {
	Archive *os.File `arg:"" help:"An archive of a table, or - for standard input."`
}

func (*verify) Help() string { return "Example:\n\n  vigil verify last-breath.vigil.json" }

func readArchive(file io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(file, table.MaxArchive+1))
	if len(data) > table.MaxArchive {
		return nil, fmt.Errorf("that file is too large for an archive: the most is %d MiB", table.MaxArchive>>20)
	}
	return data, err
}

func (c *verify) Run(con console) error {
	data, err := readArchive(c.Archive)
	if err != nil {
		return err
	}
	verdict, err := table.Verify(data)
	if err != nil {
		return err
	}
	rolls := func(n int) string { return game.Count(n, "roll", "rolls") }
	fmt.Fprintf(con.out, "%s checked, and none differs.\n", rolls(verdict.Checked))
	for _, hash := range verdict.Commitments {
		fmt.Fprintf(con.out, "The seed has the hash %s. Compare it with the one that the table showed.\n", hash)
	}
	if verdict.Unchecked > 0 && verdict.Running {
		fmt.Fprintf(con.out, "%s beyond checking for now: the seed is secret until the game is over.\n", rolls(verdict.Unchecked))
	} else if verdict.Unchecked > 0 {
		fmt.Fprintf(con.out, "%s beyond checking: made before the table was imported in mid-game.\n", rolls(verdict.Unchecked))
	}
	if verdict.Real > 0 {
		fmt.Fprintf(con.out, "%s beyond checking: made with real dice.\n", rolls(verdict.Real))
	}
	return nil
}
