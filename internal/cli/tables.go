package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"text/tabwriter"

	"vigil/internal/hall"
	"vigil/internal/server"
	"vigil/internal/store"
	"vigil/internal/terminal"
)

type tableCommands struct {
	List   tablesList   `cmd:"" help:"List the tables, the most recently played first."`
	Export tablesExport `cmd:"" help:"Print a table's archive, secrets and all."`
	Import tablesImport `cmd:"" help:"Make a table from an archive, and print its host's link."`
	Link   tablesLink   `cmd:"" help:"Print a new link for a seat, with its notes and whispers. Its old ones stop working."`
	Delete tablesDelete `cmd:"" help:"Delete a table for good."`
}

func (*tableCommands) Help() string { return "Example:\n\n  vigil tables list" }

// inHall runs f on the tables of a store, which a server may be using too.
func inHall(ctx context.Context, con console, open func(context.Context) (*store.Store, error), f func(*hall.Hall) error) error {
	db, err := open(ctx)
	if err != nil {
		return err
	}
	return errors.Join(withHall(con, db, f), db.Close())
}

func withHall(con console, db *store.Store, f func(*hall.Hall) error) error {
	hall := hall.New(db, slog.New(slog.NewTextHandler(con.err, &slog.HandlerOptions{Level: slog.LevelWarn})))
	defer hall.Close()
	return f(hall)
}

// oneTable is the argument of a command on a table.
type oneTable struct {
	Table string `arg:"" help:"A table's id, as in its address and in vigil tables list."`
	database
}

func (o oneTable) id() string { return strings.ToLower(strings.TrimSpace(o.Table)) }

// seatLink gives a maker of private links.
func (p published) seatLink() (func(table, token string) string, error) {
	address, err := server.ReadBaseURL(p.BaseURL)
	return func(table, token string) string {
		return cmp.Or(address.Origin, "http://127.0.0.1:8080") + address.Root + "/t/" + table + "/seat/" + token
	}, err
}

type tablesList struct {
	JSON bool `help:"Print JSON."`
	database
}

func (*tablesList) Help() string { return "Example:\n\n  vigil tables list --json" }

func (c *tablesList) Run(ctx context.Context, con console) error {
	return inHall(ctx, con, c.open, func(hall *hall.Hall) error {
		list, err := hall.List(ctx)
		if err != nil {
			return err
		}
		if c.JSON {
			return json.NewEncoder(con.out).Encode(list)
		}
		out := tabwriter.NewWriter(con.out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(out, "TABLE\tSTATE\tGAME\tPLAYED\tMOVES\tPEOPLE\tHOST")
		for _, s := range list {
			fmt.Fprintf(out, "%s\t%s", s.Table, s.State)
			if s.Game != "" {
				fmt.Fprintf(out, "\t%s\t%s\t%d\t%d\t%s", s.Game, s.Played.Local().Format("2006-01-02 15:04"), s.Records, s.People, terminal.Safe(s.Host))
			}
			fmt.Fprintln(out)
		}
		return out.Flush()
	})
}

type tablesExport struct{ oneTable }

func (*tablesExport) Help() string {
	return "Example:\n\n  vigil tables export 7kq4m2xd9trb5hne > table.vigil.json"
}

func (c *tablesExport) Run(ctx context.Context, con console) error {
	return inHall(ctx, con, c.open, func(hall *hall.Hall) error {
		archive, err := hall.Export(ctx, c.id())
		if err != nil {
			return err
		}
		return json.NewEncoder(con.out).Encode(archive)
	})
}

type tablesImport struct {
	Archive *os.File `arg:"" help:"An archive of a table, or - for standard input."`
	database
	published
}

func (*tablesImport) Help() string { return "Example:\n\n  vigil tables import table.vigil.json" }

func (c *tablesImport) Run(ctx context.Context, con console) error {
	link, err := c.seatLink()
	if err != nil {
		return err
	}
	data, err := readArchive(c.Archive)
	if err != nil {
		return err
	}
	return inHall(ctx, con, c.create, func(hall *hall.Hall) error {
		token := hall.NewToken()
		seat, _, err := hall.Import(data, token)
		if err == nil {
			fmt.Fprintln(con.out, link(seat.Table, token))
		}
		return err
	})
}

type tablesLink struct {
	Seat int `help:"The seat's number, counting from 1 in the order that people sat down. Without it, the host's." placeholder:"N"`
	oneTable
	published
}

func (*tablesLink) Help() string {
	return "Example:\n\n  vigil tables link 7kq4m2xd9trb5hne --base-url https://example.org/games/"
}

func (c *tablesLink) Run(ctx context.Context, con console) error {
	link, err := c.seatLink()
	if err != nil {
		return err
	}
	return inHall(ctx, con, c.open, func(hall *hall.Hall) error {
		token, err := server.Relink(c.Seat).Give(ctx, hall, c.id())
		if err == nil {
			fmt.Fprintln(con.out, link(c.id(), token))
		}
		return err
	})
}

type tablesDelete struct{ oneTable }

func (*tablesDelete) Help() string { return "Example:\n\n  vigil tables delete 7kq4m2xd9trb5hne" }

func (c *tablesDelete) Run(ctx context.Context, con console) error {
	return inHall(ctx, con, c.open, func(hall *hall.Hall) error {
		_, err := server.Delete.Give(ctx, hall, c.id())
		if err == nil {
			fmt.Fprintln(con.out, "Deleted", c.id()+".")
		}
		return err
	})
}
