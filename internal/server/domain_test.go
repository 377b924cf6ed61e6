package server_test

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"

	"vigil/internal/server"
	"vigil/internal/server/servertest"
	"vigil/internal/store/storetest"
)

// startPebble runs a certificate authority that finds every name at 127.0.0.1, and comes to two ports there.
func startPebble(t *testing.T, httpPort, tlsPort int) (*httptest.Server, *x509.CertPool) {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	same(t, "error", err, nil)
	names := &dns.Server{Listener: listener, Handler: dns.HandlerFunc(func(w dns.ResponseWriter, asked *dns.Msg) {
		answer := new(dns.Msg).SetReply(asked)
		if q := asked.Question[0]; q.Qtype == dns.TypeA {
			answer.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: q.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}, A: net.IPv4(127, 0, 0, 1)}}
		}
		_ = w.WriteMsg(answer)
	})}
	go func() { _ = names.ActivateAndServe() }()
	t.Cleanup(func() { _ = names.Shutdown() })
	t.Setenv("PEBBLE_VA_NOSLEEP", "1")
	t.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	quiet, orders := log.New(io.Discard, "", 0), db.NewMemoryStore()
	authority := ca.New(quiet, orders, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {}})
	front := wfe.New(quiet, orders, va.New(quiet, httpPort, tlsPort, false, listener.Addr().String(), orders), authority, []string{"pebble.letsencrypt.org"}, false, false, 1, 1)
	pebble := httptest.NewTLSServer(front.Handler())
	t.Cleanup(pebble.Close)
	roots := x509.NewCertPool()
	roots.AddCert(authority.GetRootCert(0).Cert)
	return pebble, roots
}

func TestADomainGetsItsCertificateKeepsItAndServesPagesAndSockets(t *testing.T) {
	httpPort, tlsPort := storetest.FreePort(t), storetest.FreePort(t)
	plain, secure := "127.0.0.1:"+strconv.Itoa(httpPort), "127.0.0.1:"+strconv.Itoa(tlsPort)
	pebble, roots := startPebble(t, httpPort, tlsPort)
	s := servertest.StartWith(t, server.Config{Domain: server.Domain{
		Name: " https://Vigil.Example.org/", Certificates: t.TempDir(), HTTP: plain, HTTPS: secure, Directory: pebble.URL + "/dir", Client: pebble.Client(),
	}})
	gil := s.Open("last-breath", "Gil")
	visitor := func(h2 bool) *http.Client {
		return &http.Client{Transport: &http.Transport{
			TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: h2, ForceAttemptHTTP2: h2,
			DialContext: func(ctx context.Context, network, addr string) (net.Conn, error) {
				return new(net.Dialer).DialContext(ctx, network, map[bool]string{true: secure, false: plain}[strings.HasSuffix(addr, ":443")])
			},
		}}
	}
	for range 2 {
		response, err := visitor(true).Get("http://vigil.example.org/join/" + gil.Invite)
		same(t, "error", err, nil)
		page, _ := io.ReadAll(response.Body)
		same(t, "error", response.Body.Close(), nil)
		same(t, "the preview has the name", strings.Contains(string(page), `og:url" content="https://vigil.example.org/join/`), true)
		same(t, "the cookie is secure", response.Cookies()[0].Secure, true)
		options := &websocket.DialOptions{HTTPClient: visitor(false), HTTPHeader: http.Header{"Cookie": {"vigil=" + gil.Token}, "Origin": {"https://vigil.example.org"}}}
		socket, _, err := websocket.Dial(t.Context(), "wss://vigil.example.org/t/"+gil.Table+"/live", options) //nolint:bodyclose // Dial owns the body.
		same(t, "error", err, nil)
		same(t, "error", socket.CloseNow(), nil)
		pebble.Close()
		s.Restart()
	}
	if response, err := visitor(true).Get("https://other.example.org/"); err == nil {
		t.Errorf("another name is served: %v", response.Body.Close())
	}
}

func TestABadDomainOrTwoAddressesAreRefused(t *testing.T) {
	for want, config := range map[string]server.Config{
		`not "localhost"`:   {Domain: server.Domain{Name: "localhost"}},
		`not "192.0.2.1"`:   {Domain: server.Domain{Name: "192.0.2.1"}},
		`not "a.org/games"`: {Domain: server.Domain{Name: "a.org/games"}},
		"only one":          {Domain: server.Domain{Name: "a.org"}, Share: true},
	} {
		config.Addr, config.Data, config.Log = "127.0.0.1:0", t.TempDir(), slog.New(slog.DiscardHandler)
		if _, err := server.Start(t.Context(), config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
