package main

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"vigil/internal/qr"
	"vigil/internal/server/servertest"
)

// nginx runs the location block of docs/hosting.md, with another target.
func nginx(t *testing.T, addr, target string) {
	t.Helper()
	if _, err := exec.LookPath("nginx"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("nginx was not found, so this test is skipped.")
	}
	manual, err := os.ReadFile("../../docs/hosting.md")
	must(t, err)
	location := regexp.MustCompile("(?s)```nginx\n(.*?)```").FindSubmatch(manual)[1]
	dir := t.TempDir()
	config := fmt.Sprintf(`daemon off; master_process off; pid pid; events {} http { access_log off;
		client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
		server { listen %s; %s } }`, addr, bytes.ReplaceAll(location, []byte("http://127.0.0.1:8080"), []byte(target)))
	must(t, os.WriteFile(filepath.Join(dir, "nginx.conf"), []byte(config), 0o600))
	command := exec.Command("nginx", "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	must(t, command.Start())
	t.Cleanup(func() {
		must(t, command.Process.Kill())
		_ = command.Wait()
	})
	answers(t, "http://"+addr+"/games/healthz")
}

func TestEverythingKeepsTheSubPathBehindAProxy(t *testing.T) {
	t.Parallel()
	for name, slash := range map[string]string{"passed on": "", "stripped": "/"} {
		t.Run(name, func(t *testing.T) {
			addr := freeAddr(t)
			origin := "http://" + addr
			nginx(t, addr, serve(t, "--base-url", origin+"/games/").URL+slash)
			site := servertest.At(t, origin)
			given, _, _ := strings.Cut(site.Request("GET", "/games/", nil).Header.Get("Set-Cookie"), ";")
			made := site.Request("POST", "/games/host/last-breath", "name=Gil", "Content-Type", "application/x-www-form-urlencoded", "Origin", origin, "Cookie", given)
			made.Want(http.StatusSeeOther, nil)
			table := made.Header.Get("Location")
			cookie, attributes, _ := strings.Cut(made.Header.Get("Set-Cookie"), ";")
			if !strings.HasPrefix(table, "/games/t/") || !strings.Contains(attributes, "Path=/games/;") {
				t.Fatal(made.Header)
			}
			get := func(path string) string {
				reply := site.Request("GET", path, nil, "Cookie", cookie)
				reply.Want(http.StatusOK, nil)
				return string(reply.Body)
			}
			invitation := regexp.MustCompile(origin + `/games/join/[-\w]+`).FindString(get(table))
			picture, err := qr.SVG(invitation)
			must(t, err)
			if get(table+"/qr.svg") != string(picture) {
				t.Fatal("the QR code is not that of " + invitation)
			}
			for _, page := range []string{"/games/", "/games/odds", "/games/host/final-destination", table, table + "/keep", table + "/rules"} {
				for _, link := range regexp.MustCompile(` (href|src|action|data-[a-z]+)="(/[^"#]*)`).FindAllStringSubmatch(get(page), -1) {
					if !strings.HasPrefix(link[2], "/games/") {
						t.Errorf("%s has %s", page, link[0])
					} else if strings.Contains(link[2], "/assets/") {
						get(link[2])
					}
				}
			}
			conn, _, err := websocket.Dial(t.Context(), origin+table+"/live", &websocket.DialOptions{HTTPHeader: http.Header{"Cookie": {cookie}, "Origin": {origin}}}) //nolint:bodyclose // Dial owns the body.
			must(t, err)
			conn.SetReadLimit(-1)
			_, first, err := conn.Read(t.Context())
			must(t, err)
			if !bytes.Contains(first, []byte(invitation)) {
				t.Fatalf("%s", first)
			}
			must(t, conn.CloseNow())
			servertest.At(t, origin+"/games").Join(invitation, "Ann").Socket("").Next()
		})
	}
}
