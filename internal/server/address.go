package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/url"
	"strings"

	"vigil/internal/web"
)

// ReadBaseURL reads the address at which a proxy shows the server. It may be empty.
func ReadBaseURL(text string) (web.Address, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return web.Address{}, nil
	}
	base, err := url.Parse(text)
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" || base.RawQuery != "" {
		return web.Address{}, fmt.Errorf("--base-url must look like https://example.org/games/, not %q", text)
	}
	// A browser leaves the usual port out of its Origin.
	host := strings.TrimSuffix(strings.ToLower(base.Host), map[string]string{"http": ":80", "https": ":443"}[base.Scheme])
	return web.Address{Origin: base.Scheme + "://" + host, Root: strings.TrimRight(base.Path, "/")}, nil
}

func listen(ctx context.Context, flag, addr string, lan bool) (net.Listener, error) {
	host, port, err := net.SplitHostPort(strings.TrimSpace(addr))
	if err != nil {
		return nil, fmt.Errorf("%s must look like 127.0.0.1:8080, not %q", flag, addr)
	}
	if lan && web.IsLoopback(host) {
		host = ""
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, port))
	if errors.Is(err, fs.ErrPermission) {
		return nil, fmt.Errorf("%w (on Linux, allow it with “sudo setcap cap_net_bind_service=+ep” on the program, or choose another address with %s)", err, flag)
	} else if err != nil {
		return nil, fmt.Errorf("%w (choose another address with %s)", err, flag)
	}
	return listener, nil
}

// advertised is where commands and other servers reach this one.
func (s *Server) advertised(config Config) (string, error) {
	local := strings.TrimSuffix(s.URL, s.Address.Root)
	if config.Postgres == "" {
		return local, nil
	}
	given := strings.TrimRight(strings.TrimSpace(config.Advertise), "/")
	if at, err := url.Parse(given); given != "" && (err != nil || at.Host == "" || at.Path != "" || at.Scheme != "http" && at.Scheme != "https") {
		return "", fmt.Errorf("--advertise must look like http://10.0.0.5:8080, not %q", given)
	}
	return cmp.Or(given, s.Address.Room, local), nil
}

// locate works out the server's addresses from where it listens.
func (s *Server) locate(at *net.TCPAddr) {
	origin := func(ip net.IP) string { return "http://" + (&net.TCPAddr{IP: ip, Port: at.Port}).String() }
	s.Address.Loopback = at.IP.IsLoopback()
	s.URL = origin(at.IP) + s.Address.Root
	if at.IP.IsUnspecified() {
		s.URL = origin(net.IPv4(127, 0, 0, 1)) + s.Address.Root
		if ip := lanIP(localAddresses()); ip != nil {
			s.Address.Room = origin(ip)
		}
	} else if !s.Address.Loopback {
		s.Address.Room = origin(at.IP)
	}
}
