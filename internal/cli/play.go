package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"

	"vigil/internal/games"
	"vigil/internal/server"
	"vigil/internal/store"
	"vigil/internal/terminal"
)

type play struct {
	Game   string            `arg:"" help:"last-breath or final-destination, to play alone; or an invitation link, to join a table."`
	Name   string            `help:"Your name at the table."`
	Plain  bool              `help:"Numbered lines in place of a full screen. It is the default in a pipe."`
	New    bool              `help:"Start a new game without offering to resume."`
	Option map[string]string `placeholder:"KEY=VALUE" help:"A table option for a new game."`
	data
	packs
}

func (*play) Help() string {
	return "Examples:\n\n  vigil play last-breath\n  vigil play http://192.168.1.20:8080/join/7KQ4-M2XD-9TRB --name Ann"
}

func (c *play) Run(ctx context.Context, con console) (err error) {
	folder, err := c.folder()
	if err != nil {
		return err
	}
	var owner store.Owner
	var invited bool
	owner.URL, _, invited = strings.Cut(strings.TrimSpace(c.Game), "/join/")
	key, path, request := strings.TrimSpace(c.Game), "/seats", map[string]any{"invite": c.Game, "name": c.Name}
	if !invited {
		g, err := games.Find(c.Game)
		if err != nil {
			return err
		}
		key, path, request = g.ID, "/tables", map[string]any{"game": g.ID, "gm": "auto", "name": c.Name, "options": c.Option}
		var stop func() error
		owner, stop, err = c.reach(ctx, con, folder)
		if err != nil {
			return err
		}
		defer stop() //nolint:errcheck // Every move is already on disk.
	}
	held, err := readSeats(folder)
	if err != nil {
		return err
	}
	in, seat := bufio.NewReader(con.in), held.seats[key].Seat
	seat.Server, seat.Key = owner.URL, owner.Key
	if title, ok := seat.Unfinished(ctx); !ok || c.New || !invited && !c.resumes(con, in, title) {
		earlier := held.earlier(key, owner.URL, invited)
		if len(earlier) > 0 {
			request["earlier"] = earlier
		}
		if err := seat.Call(ctx, http.MethodPost, path, request, &seat); err != nil {
			return c.explain(err, c.Option)
		}
		if invited { // Each invitation has a seat of its own.
			earlier = nil
		}
		if err := held.save(key, heldSeat{seat, earlier}); err != nil {
			return err
		}
	}
	if c.Plain || !con.interactive {
		return terminal.Plain(ctx, seat, in, con.out)
	}
	return terminal.Screen(ctx, seat)
}

// reach gives the data folder's owner: a server that is running, or else this process.
func (c *play) reach(ctx context.Context, con console, folder string) (_ store.Owner, stop func() error, err error) {
	library, err := c.library(con)
	if err != nil {
		return store.Owner{}, nil, err
	}
	s, err := server.Start(ctx, server.Config{Addr: "127.0.0.1:0", Data: folder, Library: library, Log: slog.New(slog.NewTextHandler(con.err, nil))})
	if owner, ok := errors.AsType[*store.Owner](err); ok && owner.URL != "" {
		if c.Packs != "" {
			fmt.Fprintln(con.err, "A server is using the data folder, so its packs are played, not those of --packs.")
		}
		return *owner, func() error { return nil }, nil
	} else if err != nil {
		return store.Owner{}, nil, err
	}
	return store.Owner{URL: s.URL}, s.Close, nil
}

func (c *play) resumes(con console, in *bufio.Reader, title string) bool {
	if len(c.Option) > 0 {
		fmt.Fprintln(con.out, "--option is for a new game. The one that you have begun keeps its own.")
	}
	fmt.Fprintf(con.out, "Resume “%s”? [Y/n] ", title)
	answer, _ := in.ReadString('\n') // No answer is a yes.
	return !strings.HasPrefix(strings.ToLower(strings.TrimSpace(answer)), "n")
}
