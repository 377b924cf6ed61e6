package cli

import (
	"context"
	"io"
	"net/http"
	"os"
	"runtime"
	"time"
)

// atScreen reports whether a person started the program at this machine's own screen. A double click opens a terminal
// on Windows and macOS. Elsewhere it does not, and is told from a script by having no arguments.
func atScreen(con console) bool {
	if os.Getenv("SSH_CONNECTION") != "" {
		return false
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return con.interactive
	}
	return con.interactive || len(os.Args) == 1 && os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") != ""
}

// isVigil reports whether a server of ours answers at an address.
func isVigil(ctx context.Context, origin string) bool {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, origin+"/healthz", nil)
	if err != nil {
		return false
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()                             //nolint:errcheck // It was only read.
	body, _ := io.ReadAll(io.LimitReader(response.Body, 8)) // What is cut short does not match.
	return string(body) == "ok\n"
}
