// Package gate holds back those who have no seat yet: it limits new tables and guesses by address, and asks
// for the operator's password.
package gate

import (
	"cmp"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"net/http"
	"net/netip"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"vigil/internal/game"
	"vigil/internal/hall"
	"vigil/internal/table"
)

// Headers of a request.
const (
	// PasswordHeader holds the password for making tables.
	PasswordHeader = "Vigil-Password"
	// KeyHeader holds the server's key, and FromHeader the address that another server saw.
	KeyHeader  = "Vigil-Key"
	FromHeader = "Vigil-From"
)

// Config is what the operator asks of a gate.
type Config struct {
	// Password is needed to make a table, unless it is empty.
	Password string
	// Proxies are believed when they say whom they forward for.
	Proxies []netip.Prefix
	// Key is known to the commands and the other servers that share the store.
	Key string
	// Limited turns the limits on.
	Limited bool
}

// Gate is safe for use by many requests.
type Gate struct {
	config                Config
	tables, guesses, jobs *allowances
	// workers has a token for each job that is running.
	workers chan struct{}
}

// Allowance is how many tables an address can make at once, and how many wrong guesses.
const Allowance = 60

// New makes a gate.
func New(config Config) *Gate {
	g := &Gate{config: config, workers: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/4))}
	if config.Limited {
		g.tables, g.guesses = newAllowances(30*time.Second), newAllowances(10*time.Second)
		g.jobs = newAllowances(time.Second)
	}
	return g
}

var (
	errManyTables  = &game.Refusal{Class: game.ClassTooFast, Code: "too_many_tables", Detail: "Too many tables have been made from your network just now. Try again in a minute."}
	errManyGuesses = &game.Refusal{Class: game.ClassTooFast, Code: "too_many_guesses", Detail: "Too many wrong codes or passwords have come from your network. Try again in a minute."}
	errNoPassword  = game.Forbidden("password_needed", "This server asks for a password before it makes a table.")
	errBadPassword = game.Forbidden("wrong_password", "That is not this server’s password.")
)

// Locked reports whether making a table needs a password.
func (g *Gate) Locked() bool { return tidy(g.config.Password) != "" }

// Unlock checks the server's password, if it has one. It is that of a form, or else the header's.
func (g *Gate) Unlock(r *http.Request, password string) error {
	password = tidy(cmp.Or(password, r.Header.Get(PasswordHeader)))
	switch {
	case g.Guest(r):
		return ErrGuest
	case !g.Locked() || g.Insider(r):
		return nil
	case password == "":
		return errNoPassword
	}
	return g.guess(r, errBadPassword, func() error {
		if !equal(password, tidy(g.config.Password)) {
			return errBadPassword
		}
		return nil
	})
}

// NewTable says whether a request may make a table. The password is as for Unlock.
func (g *Gate) NewTable(r *http.Request, password string) error {
	if err := g.Unlock(r, password); err != nil {
		return err
	}
	from := g.network(r)
	if !g.tables.has(from) {
		return errManyTables
	}
	g.tables.spend(from)
	return nil
}

// Invited runs something that looks up an invitation. Only wrong codes count against the address.
func (g *Gate) Invited(r *http.Request, try func() error) error {
	return g.guess(r, hall.ErrBadInvite, try)
}

// Reclaiming runs something that tries a seat's word. Only wrong ones count against the address.
func (g *Gate) Reclaiming(r *http.Request, try func() error) error {
	return g.guess(r, table.ErrWrongWord, try)
}

func (g *Gate) guess(r *http.Request, wrong error, try func() error) error {
	from := g.network(r)
	if !g.guesses.has(from) {
		return errManyGuesses
	}
	err := try()
	if errors.Is(err, wrong) {
		g.guesses.spend(from)
	}
	return err
}

// Insider reports whether a request has the server's key.
func (g *Gate) Insider(r *http.Request) bool {
	key := r.Header.Get(KeyHeader)
	return key != "" && equal(key, g.config.Key)
}

// From is the address of whoever made a request: the last one that is not a named proxy's, or the tunnel's.
func (g *Gate) From(r *http.Request) netip.Addr {
	if from, err := netip.ParseAddr(r.Header.Get(FromHeader)); err == nil && g.Insider(r) {
		return from
	}
	from := readAddr(r.RemoteAddr)
	proxy := Tunnelled(r)
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		next := readAddr(strings.TrimSpace(hop))
		if !next.IsValid() || !proxy && !slices.ContainsFunc(g.config.Proxies, func(p netip.Prefix) bool { return p.Contains(from) }) {
			break
		}
		from, proxy = next, false
	}
	return from
}

// readAddr takes an address with or without a port.
func readAddr(text string) netip.Addr {
	addr, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text) // What is neither is not valid.
		addr = withPort.Addr()
	}
	return addr.Unmap().WithZone("")
}

// network is what limits count by. Whoever has one IPv6 address has a /64 of them.
func (g *Gate) network(r *http.Request) netip.Prefix {
	from := g.From(r)
	prefix, _ := from.Prefix(min(from.BitLen(), 64)) // Those that are not valid share the zero prefix.
	return prefix
}

func tidy(password string) string { return norm.NFC.String(strings.TrimSpace(password)) }

func equal(a, b string) bool {
	x, y := sha256.Sum256([]byte(a)), sha256.Sum256([]byte(b))
	return subtle.ConstantTimeCompare(x[:], y[:]) == 1
}
