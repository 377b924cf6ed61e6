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
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/cli/browser"
	"github.com/dustin/go-humanize"

	"vigil/internal/qr"
	"vigil/internal/server"
	"vigil/internal/store"
	"vigil/internal/tunnel"
)

type serve struct {
	Addr   string `env:"VIGIL_ADDR" default:"127.0.0.1:8080" help:"Address to listen on."`
	LAN    bool   `env:"VIGIL_LAN" help:"Open the server to the local network, and print a QR code."`
	Share  bool   `env:"VIGIL_SHARE" help:"Get an HTTPS link for friends anywhere, through tailscale or cloudflared."`
	Domain string `env:"VIGIL_DOMAIN" placeholder:"NAME" help:"Serve HTTPS at this name, with a certificate from Let’s Encrypt, whose terms you thereby accept."`
	NoOpen bool   `env:"VIGIL_NO_OPEN" help:"Do not open the browser."`
	database
	published
	packs
	RateLimit    int      `env:"VIGIL_RATE_LIMIT" default:"50" placeholder:"N" help:"Moves a second that a seat may keep up: 50 by default. 0 turns every rate limit off."`
	Quota        string   `env:"VIGIL_QUOTA" default:"2GiB" placeholder:"SIZE" help:"Refuse new tables once the store holds this much: 2GiB by default. 0 means no limit."`
	ExpireDays   int      `env:"VIGIL_EXPIRE_DAYS" placeholder:"N" help:"Delete for good each table that has had no move for this many days. By default none is deleted."`
	Password     string   `env:"VIGIL_PASSWORD" help:"Ask for this before making a table. Joining one needs none."`
	TrustedProxy []string `env:"VIGIL_TRUSTED_PROXY" placeholder:"ADDR" help:"Believe X-Forwarded-For from these addresses or networks."`
	Advertise    string   `env:"VIGIL_ADVERTISE" placeholder:"URL" help:"With --postgres, where the other servers reach this one."`
	HTTPSAddr    string   `name:"https-addr" env:"VIGIL_HTTPS_ADDR" default:":443" help:"With --domain, where to listen for HTTPS."`
	HTTPAddr     string   `name:"http-addr" env:"VIGIL_HTTP_ADDR" default:":80" help:"With --domain, where to listen for HTTP, and send it on to HTTPS."`
	ACMEURL      string   `name:"acme-url" env:"VIGIL_ACME_URL" placeholder:"URL" help:"With --domain, the directory of another certificate authority."`
	Metrics      string   `env:"VIGIL_METRICS" placeholder:"ADDR" help:"Serve Prometheus metrics on this other address."`
	LogFormat    string   `env:"VIGIL_LOG_FORMAT" default:"text" enum:"text,json" help:"text or json."`
}

// published is the flag of every command that makes links.
type published struct {
	BaseURL string `env:"VIGIL_BASE_URL" placeholder:"URL" help:"Address at which a proxy shows the server."`
}

func (*serve) Help() string { return "Examples:\n\n  vigil --lan\n  vigil --share" }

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
	config.Share, config.Desktop, config.Command = c.Share, atScreen(con), command(os.Args[0], c.Data)
	config.Domain = server.Domain{Name: c.Domain, HTTPS: c.HTTPSAddr, HTTP: c.HTTPAddr, Directory: c.ACMEURL}
	if c.Domain != "" {
		folder, err := c.folder()
		if err != nil {
			return config, err
		}
		config.Domain.Certificates = filepath.Join(folder, "certificates")
	}
	config.Data, err = c.location()
	if err == nil {
		config.Library, err = c.library(con)
	}
	return config, err
}

// command is what starts a program in a terminal, on a data folder if one was named.
func command(program, data string) string {
	quoted := func(path string) string {
		if strings.Contains(path, " ") {
			return `"` + path + `"`
		}
		return path
	}
	words := quoted(program)
	if strings.Contains(program, string(filepath.Separator)+"go-build") {
		words = "go run ./cmd/vigil"
	}
	if data != "" {
		words += " --data " + quoted(data)
	}
	return words
}

func (c *serve) Run(ctx context.Context, con console) error {
	config, err := c.config(con)
	if err != nil {
		return err
	}
	slog.SetDefault(config.Log)
	opens := config.Desktop && !c.NoOpen
	if opens && len(os.Args) == 1 && isVigil(ctx, "http://"+c.Addr) { // It is a second double click.
		fmt.Fprintf(con.out, "Vigil is running already, at http://%s/\n", c.Addr)
		return browser.OpenURL("http://" + c.Addr + "/")
	}
	var ready atomic.Bool
	config.Shared = func(to tunnel.Address) {
		if c.LogFormat == "json" {
			config.Log.Info("shared", "url", to.Origin+"/")
		} else if ready.Load() {
			greetShared(con.out, to)
		}
	}
	if c.Share && c.LogFormat != "json" && tunnel.Installed() {
		fmt.Fprintln(con.out, "Waiting for the tunnel to connect…")
	}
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
	ready.Store(true)
	if opens {
		// Some openers last as long as the browser. If there is none, the address has been printed.
		go func() { _ = browser.OpenURL(cmp.Or(s.Address.Origin+s.Address.Root, s.URL) + "/") }()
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
	case address.Tunnel.Address().Origin != "":
		greetShared(out, address.Tunnel.Address())
	case address.Origin != "":
		fmt.Fprintf(out, "Friends reach it at %s%s/\n", address.Origin, address.Root)
	case address.Loopback:
		fmt.Fprintln(out, "Only this computer can reach it. To let friends join, start it with --share or, if they are in the room, with --lan.")
	case address.Room == "":
		fmt.Fprintln(out, "This computer seems to be on no network, so friends cannot reach it yet.")
	default:
		fmt.Fprintf(out, "Friends on this network can open %s/ or scan this:\n", address.Room)
		if code, err := qr.Text(address.Room + "/"); err == nil {
			fmt.Fprint(out, "\n", code)
		}
	}
}

func greetShared(out io.Writer, at tunnel.Address) {
	fmt.Fprintf(out, "Friends reach it at %s/ with the invitation to a table.\n", at.Origin)
	if !at.Lasting {
		fmt.Fprintln(out, "That address changes whenever the tunnel starts. Send the new invitation, and each gets their seat back with their word.")
	}
}
