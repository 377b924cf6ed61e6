package browser

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"vigil/internal/server/servertest"
)

// firefoxWindow speaks WebDriver BiDi, which Firefox serves itself.
type firefoxWindow struct {
	socket  *websocket.Conn
	calls   int
	tab     string
	pointer pointer
}

// firefoxProfile has no telemetry, updates or other traffic of Firefox's own.
func firefoxProfile(t *testing.T) string {
	proxy := deadEnd(t)
	var prefs strings.Builder
	for name, value := range (object{
		"network.proxy.type": 1, "network.proxy.failover_direct": false, "network.proxy.allow_bypass": false,
		"network.proxy.http": proxy.Addr(), "network.proxy.http_port": proxy.Port(),
		"network.proxy.ssl": proxy.Addr(), "network.proxy.ssl_port": proxy.Port(),
		"network.dns.disabled": true, "network.trr.mode": 5,
		"network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false,
		"app.update.disabledForTesting": true, "app.normandy.enabled": false, "extensions.update.enabled": false,
		"datareporting.policy.dataSubmissionEnabled": false, "datareporting.healthreport.uploadEnabled": false,
		"toolkit.telemetry.enabled": false, "dom.push.connection.enabled": false, "media.gmp-manager.updateEnabled": false,
		"browser.safebrowsing.malware.enabled": false, "browser.safebrowsing.phishing.enabled": false,
		"browser.region.network.url": "", "browser.newtabpage.enabled": false, "browser.startup.page": 0,
		"ui.prefersReducedMotion": 1, "dom.ipc.processPrelaunch.enabled": false, "fission.autostart": false,
	}) {
		fmt.Fprintf(&prefs, "user_pref(%q, %s);\n", name, quoted(value))
	}
	profile := t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(prefs.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	return profile
}

func openFirefox(s *stage, with pointer) window {
	t := s.t
	profile := firefoxProfile(t)
	cmd := exec.Command("firefox-esr", "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	cmd.Env = append(os.Environ(), "HOME="+profile, "MOZ_CRASHREPORTER_DISABLE=1")
	launch(t, cmd)
	var address struct {
		Port int `json:"ws_port"`
	}
	servertest.Eventually(t, "Firefox listens", func() bool {
		data, _ := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
		return json.Unmarshal(data, &address) == nil
	})
	socket, _, err := websocket.Dial(t.Context(), fmt.Sprintf("ws://127.0.0.1:%d/session", address.Port), nil) //nolint:bodyclose // The socket owns it.
	need(t, "Firefox", err)
	t.Cleanup(func() { _ = socket.CloseNow() })
	socket.SetReadLimit(-1)

	w := &firefoxWindow{socket: socket, pointer: with}
	need(t, "Firefox", w.call("session.new", object{"capabilities": object{"alwaysMatch": object{"unhandledPromptBehavior": "accept"}}}, nil))
	var tab struct{ Context string }
	need(t, "Firefox", w.call("browsingContext.create", object{"type": "tab"}, &tab))
	w.tab = tab.Context
	size := with.screen()
	need(t, "Firefox", w.call("browsingContext.setViewport", object{"context": w.tab, "viewport": object{"width": size.width, "height": size.height}}, nil))
	return w
}

// call has one command in flight and subscribes to no events, so the next message is its answer.
func (w *firefoxWindow) call(method string, params object, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), 3*patience)
	defer cancel()
	w.calls++
	if err := wsjson.Write(ctx, w.socket, object{"id": w.calls, "method": method, "params": params}); err != nil {
		return err
	}
	answer := struct {
		Error, Message string
		Result         any
	}{Result: result}
	if err := wsjson.Read(ctx, w.socket, &answer); err != nil {
		return err
	}
	if answer.Error != "" {
		return fmt.Errorf("%s: %s: %s", method, answer.Error, answer.Message)
	}
	return nil
}

// open asks twice if need be. While the last page is still settling, Firefox can report the end of its load as the failure of the next.
func (w *firefoxWindow) open(url string) error {
	to := object{"context": w.tab, "url": url, "wait": "complete"}
	err := w.call("browsingContext.navigate", to, nil)
	if err != nil && strings.Contains(err.Error(), "NS_BINDING_ABORTED") {
		return w.call("browsingContext.navigate", to, nil)
	}
	return err
}

func (w *firefoxWindow) run(expression string) (string, error) {
	var outcome struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := w.call("script.evaluate", object{"expression": expression, "target": object{"context": w.tab}, "awaitPromise": true}, &outcome)
	if outcome.ExceptionDetails != nil {
		return "", errors.New(outcome.ExceptionDetails.Text)
	}
	return outcome.Result.Value, err
}

func (w *firefoxWindow) point(x, y int) error { return w.perform(pointing(w.pointer, x, y)) }

func (w *firefoxWindow) overtype(text string) error { return w.perform(overtyping(text)) }

func (w *firefoxWindow) perform(actions []object) error {
	return w.call("input.performActions", object{"context": w.tab, "actions": actions}, nil)
}

func (w *firefoxWindow) upload(selector, path string) error {
	var found struct{ Nodes []object }
	if err := w.call("browsingContext.locateNodes", object{"context": w.tab, "locator": object{"type": "css", "value": selector}}, &found); err != nil {
		return err
	}
	return w.call("input.setFiles", object{"context": w.tab, "element": object{"sharedId": found.Nodes[0]["sharedId"]}, "files": []string{path}}, nil)
}
