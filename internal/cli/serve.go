package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"

	"vigil/internal/qr"
	"vigil/internal/server"
)

type serve struct {
	Addr string `env:"VIGIL_ADDR" default:"127.0.0.1:8080" help:"Address to listen on."`
	LAN  bool   `env:"VIGIL_LAN" help:"Open the server to the local network, and print a QR code."`
	data
	BaseURL string `env:"VIGIL_BASE_URL" placeholder:"URL" help:"Address at which a proxy shows the server."`
	packs
}

func (*serve) Help() string { return "Example:\n\n  vigil --lan" }

func (c *serve) Run(ctx context.Context, con console) error {
	folder, err := c.folder()
	if err != nil {
		return err
	}
	library, err := c.library(con)
	if err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(con.err, nil))
	slog.SetDefault(log)
	s, err := server.Start(ctx, server.Config{Addr: c.Addr, LAN: c.LAN, Data: folder, BaseURL: c.BaseURL, Library: library, Log: log})
	if err != nil {
		return err
	}
	greet(con.out, s, folder)
	select {
	case <-ctx.Done():
	case err = <-s.Failed():
	}
	return errors.Join(err, s.Close())
}

func greet(out io.Writer, s *server.Server, folder string) {
	fmt.Fprintf(out, "Vigil is ready at %s/\nTables are kept in %s\n", s.URL, folder)
	switch address := s.Address; {
	case address.Origin != "":
		fmt.Fprintf(out, "Friends reach it at %s%s/\n", address.Origin, address.Root)
	case address.Loopback:
		fmt.Fprintln(out, "Only this computer can reach it. To let friends in the room join, start it with --lan.")
	case address.Room == "":
		fmt.Fprintln(out, "This computer seems to be on no network, so friends cannot reach it yet.")
	default:
		fmt.Fprintf(out, "Friends on this network can open %s/ or scan this:\n", address.Room)
		if code, err := qr.Text(address.Room + "/"); err == nil {
			fmt.Fprint(out, "\n", code)
		}
	}
}
