//go:build unix

package tunnel

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestAProgramThatNeverConnectsGivesNoAddress(t *testing.T) {
	for name, c := range map[string]struct{ prints, want string }{
		"cloudflared": {"INF |  https://four-odd-words.trycloudflare.com  |\nERR Failed to dial a quic connection", "Failed to dial"},
		"tailscale":   {"Funnel is not enabled on your tailnet.\nTo enable, visit:\n\thttps://login.tailscale.com/f/funnel?node=n1", "allow this at https://login.tailscale.com/f/funnel?node=n1"},
	} {
		dir := t.TempDir()
		t.Setenv("PATH", dir)
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\necho '"+c.prints+"'\nexec /bin/sleep 600\n"), 0o700); err != nil {
			t.Fatal(err)
		}
		tunnel := New("1", slog.New(slog.DiscardHandler))
		tunnel.Patience = 2 * time.Second
		err := tunnel.Open(t.Context())
		tunnel.Close()
		if err == nil || !strings.Contains(err.Error(), c.want) || tunnel.Address() != (Address{}) {
			t.Errorf("%s: %v, at %v", name, err, tunnel.Address())
		}
	}
}
