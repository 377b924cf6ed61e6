package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math"
	"net/netip"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"vigil/internal/qr"
	"vigil/internal/server"
	"vigil/internal/store"
)

type serve struct {
	Addr string `env:"VIGIL_ADDR" default:"127.0.0.1:8080" help:"Address to listen on."`
	LAN  bool   `env:"VIGIL_LAN" help:"Open the server to the local network, and print a QR code."`
	database
	published
	packs
	RateLimit    int      `env:"VIGIL_RATE_LIMIT" default:"50" placeholder:"N" help:"Moves a second that a seat may keep up: 50 by default. 0 turns every rate limit off."`
	Quota        string   `env:"VIGIL_QUOTA" default:"2GiB" placeholder:"SIZE" help:"Refuse new tables once the store holds this much: 2GiB by default. 0 means no limit."`
	ExpireDays   int      `env:"VIGIL_EXPIRE_DAYS" placeholder:"N" help:"Delete for good each table that has had no move for this many days. By default none is deleted."`
	Password     string   `env:"VIGIL_PASSWORD" help:"Ask for this before making a table. Joining one needs none."`
	TrustedProxy []string `env:"VIGIL_TRUSTED_PROXY" placeholder:"ADDR" help:"Believe X-Forwarded-For from these addresses or networks."`
	Advertise    string   `env:"VIGIL_ADVERTISE" placeholder:"URL" help:"With --postgres, where the other servers reach this one."`
	Metrics      string   `env:"VIGIL_METRICS" placeholder:"ADDR" help:"Serve Prometheus metrics on this other address."`
	LogFormat    string   `env:"VIGIL_LOG_FORMAT" default:"text" enum:"text,json" help:"text or json."`
}

// published is the flag of every command that makes links.
type published struct {
	BaseURL string `env:"VIGIL_BASE_URL" placeholder:"URL" help:"Address at which a proxy shows the server."`
}

func (*serve) Help() string { return "Example:\n\n  vigil --lan" }

const (
	maxRate = 1_000_000
	maxDays = 36_500
	// minQuota catches a size that was given without its unit.
	minQuota = 1 << 20
)

func (c *serve) config(con console) (config server.Config, err error) {
	if c.RateLimit < 0 || c.RateLimit > maxRate {
		return config, fmt.Errorf("--rate-limit must be from 0 to %d", maxRate)
	}
	if c.ExpireDays < 0 || c.ExpireDays > maxDays {
		return config, fmt.Errorf("--expire-days must be from 0 to %d", maxDays)
	}
	quota, err := humanize.ParseBytes(strings.TrimSpace(c.Quota))
	if err != nil || quota > 0 && quota < minQuota || quota > math.MaxInt64 {
		return config, fmt.Errorf("--quota must be a size of 1MiB or more, such as 500MiB or 20GiB, or 0 for no limit, not %q", c.Quota)
	}
	config = server.Config{
		Quota: int64(quota), Expiry: time.Duration(c.ExpireDays) * 24 * time.Hour,
		Addr: c.Addr, LAN: c.LAN, Postgres: c.Postgres, BaseURL: c.BaseURL, Advertise: c.Advertise,
		Metrics: c.Metrics, Password: c.Password, RateLimit: c.RateLimit, Log: slog.New(slog.NewTextHandler(con.err, nil)),
	}
	if c.LogFormat == "json" {
		config.Log = slog.New(slog.NewJSONHandler(con.err, nil))
	}
	for _, text := range strings.Fields(strings.Join(c.TrustedProxy, " ")) {
		network, err := netip.ParsePrefix(text)
		if addr, notOne := netip.ParseAddr(text); notOne == nil {
			network, err = addr.Unmap().Prefix(addr.Unmap().BitLen())
		}
		if err != nil {
			return config, fmt.Errorf("--trusted-proxy must look like 127.0.0.1 or 10.0.0.0/8, not %q", text)
		}
		config.Proxies = append(config.Proxies, network)
	}
	config.Data, err = c.location()
	if err == nil {
		config.Library, err = c.library(con)
	}
	return config, err
}

func (c *serve) Run(ctx context.Context, con console) error {
	config, err := c.config(con)
	if err != nil {
		return err
	}
	slog.SetDefault(config.Log)
	s, err := server.Start(ctx, config)
	if owner, ok := errors.AsType[*store.Owner](err); ok {
		return fmt.Errorf("cannot have %s: %w; stop it, or name another folder with --data", config.Data, owner)
	} else if err != nil {
		return err
	}
	if c.LogFormat == "json" {
		config.Log.Info("ready", "url", s.URL+"/", "metrics", s.MetricsURL)
	} else {
		greet(con.out, s, config.Data)
	}
	select {
	case <-ctx.Done():
	case err = <-s.Failed():
	}
	return errors.Join(err, s.Close())
}

func greet(out io.Writer, s *server.Server, folder string) {
	fmt.Fprintf(out, "Vigil is ready at %s/\nTables are kept in %s\n", s.URL, cmp.Or(folder, "PostgreSQL"))
	if s.MetricsURL != "" {
		fmt.Fprintln(out, "Metrics are at", s.MetricsURL)
	}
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
