package server

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
	"golang.org/x/net/idna"

	"vigil/internal/web"
)

// Domain is a name at which the server serves HTTPS itself.
type Domain struct {
	Name string
	// Certificates is the folder in which they are kept.
	Certificates string
	// HTTPS and HTTP are where to listen. The authority comes to ports 443 and 80 of the name, and either will do.
	HTTPS, HTTP string
	// Directory is the authority's ACME address, or "" for Let's Encrypt. Client reaches it, unless it is nil.
	Directory string
	Client    *http.Client
}

// readDomain takes a name in any letter case or script, and also as a link.
func readDomain(text string) (string, error) {
	name := strings.TrimRight(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "https://"), "/.")
	name, err := idna.Lookup.ToASCII(name)
	if err != nil || !strings.Contains(name, ".") || net.ParseIP(name) != nil {
		return "", fmt.Errorf("--domain must be a name such as vigil.example.org, not %q", text)
	}
	return name, nil
}

// serveDomain gets its certificate when the first visitor comes, and renews it before it runs out.
func (s *Server) serveDomain(ctx context.Context, config Config, handler http.Handler) error {
	d := config.Domain
	manager := &autocert.Manager{
		Prompt: autocert.AcceptTOS, Cache: autocert.DirCache(d.Certificates), HostPolicy: autocert.HostWhitelist(d.Name),
		Client: &acme.Client{DirectoryURL: cmp.Or(d.Directory, autocert.DefaultACMEDirectory), HTTPClient: d.Client},
	}
	secure, err := listen(ctx, "--https-addr", d.HTTPS, false)
	if err != nil {
		return err
	}
	s.serve(tls.NewListener(secure, manager.TLSConfig()), named(d.Name, handler), config.Log)
	plain, err := listen(ctx, "--http-addr", d.HTTP, false)
	if err != nil {
		config.Log.Warn("links that start with http:// will not work", "error", err)
		return nil
	}
	s.serve(plain, manager.HTTPHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, "https://"+d.Name+r.URL.RequestURI(), http.StatusFound)
	})), config.Log)
	return nil
}

// named keeps a visitor from passing for this machine by the name that they ask for.
func named(name string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Host = name
		next.ServeHTTP(w, r)
	})
}

// publicAddress is the one that the operator has named, if any.
func publicAddress(config *Config) (address web.Address, err error) {
	given := 0
	for _, set := range []bool{config.Share, config.Domain.Name != "", strings.TrimSpace(config.BaseURL) != ""} {
		if set {
			given++
		}
	}
	if given > 1 {
		return address, errors.New("--share, --domain and --base-url each give the server its address, so only one can be used")
	}
	if config.Domain.Name == "" {
		return ReadBaseURL(config.BaseURL)
	}
	config.Domain.Name, err = readDomain(config.Domain.Name)
	return web.Address{Origin: "https://" + config.Domain.Name}, err
}
