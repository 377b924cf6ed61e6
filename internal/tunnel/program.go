package tunnel

import (
	"os/exec"
	"regexp"
	"runtime"
)

// program is one way to make a tunnel.
type program struct {
	name string
	// paths are tried in turn.
	paths []string
	args  func(port string) []string
	// address finds the public one in a line of its output. It has said that it is connected once a line matches that too.
	address, connected *regexp.Regexp
	// asks matches a line that its owner must act on before it can connect.
	asks *regexp.Regexp
	// lasting is true if it has the same address each time.
	lasting bool
}

var programs = []*program{
	{
		name: "tailscale", paths: []string{"tailscale", "/Applications/Tailscale.app/Contents/MacOS/Tailscale"},
		args:      func(port string) []string { return []string{"funnel", port} },
		address:   regexp.MustCompile(`https://[a-z0-9.-]+\.ts\.net\b`),
		connected: regexp.MustCompile(`Available on the internet`),
		asks:      regexp.MustCompile(`https://login\.tailscale\.com/\S+`),
		lasting:   true,
	},
	{
		name: "cloudflared", paths: []string{"cloudflared"},
		args: func(port string) []string { return []string{"tunnel", "--url", "http://127.0.0.1:" + port} },
		// A failure names the address of Cloudflare's own API, and that has a path.
		address:   regexp.MustCompile(`https://[a-z0-9-]+\.trycloudflare\.com(?:[\s|]|$)`),
		connected: regexp.MustCompile(`Registered tunnel connection|Connection \S+ registered`),
	},
}

// path is "" if it is not installed.
func (p *program) path() string {
	for _, name := range p.paths {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// Installed reports whether this machine has a program that can make a tunnel.
func Installed() bool {
	for _, p := range programs {
		if p.path() != "" {
			return true
		}
	}
	return false
}

// HowToInstall says how to get one on this kind of machine.
func HowToInstall() string {
	how := "from https://pkg.cloudflare.com"
	switch runtime.GOOS {
	case "darwin":
		how = "with “brew install cloudflared”"
	case "windows":
		how = "with “winget install Cloudflare.cloudflared”"
	}
	return "Install cloudflared, which needs no account, " + how + ". For an address that lasts, install Tailscale instead, from https://tailscale.com/download, and sign in."
}
