package browser

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"vigil/internal/server/servertest"
)

// webKitWindow speaks classic WebDriver to WebKitGTK, which has no headless mode.
type webKitWindow struct {
	url     string
	pointer pointer
}

// virtualDisplay starts an X server that has no screen, and names it.
func virtualDisplay(t *testing.T) string {
	cmd := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1100x24")
	out := must(cmd.StdoutPipe())(t)
	launch(t, cmd)
	number := must(bufio.NewReader(out).ReadString('\n'))(t)
	return ":" + strings.TrimSpace(number)
}

// stillHome is a home folder whose settings ask pages for reduced motion.
func stillHome(t *testing.T) string {
	home := t.TempDir()
	settings := fstest.MapFS{".config/gtk-3.0/settings.ini": {Data: []byte("[Settings]\ngtk-enable-animations=false\n")}}
	if err := os.CopyFS(home, settings); err != nil {
		t.Fatal(err)
	}
	return home
}

func freePort(t *testing.T) string {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))(t)
	defer func() { _ = listener.Close() }()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func openWebKit(s *stage, with pointer) window {
	t := s.t
	port, proxy := freePort(t), deadEnd(t)
	cmd := exec.Command("WebKitWebDriver", "--host=127.0.0.1", "--port="+port)
	// With no GPU, compositing is emulated, and takes most of the test's time.
	cmd.Env = append(os.Environ(), "DISPLAY="+virtualDisplay(t), "HOME="+stillHome(t), "XDG_CONFIG_HOME=", "NO_AT_BRIDGE=1", "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	cmd.Stderr = os.Stderr // A crash says why.
	launch(t, cmd)
	w := &webKitWindow{url: "http://127.0.0.1:" + port, pointer: with}
	servertest.Eventually(t, "WebKitWebDriver listens", func() bool { return w.call("GET", "/status", nil, nil) == nil })

	var session struct{ SessionID string }
	need(t, "WebKit", w.call("POST", "/session", object{"capabilities": object{"alwaysMatch": object{
		"unhandledPromptBehavior": "accept",
		"proxy":                   object{"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy, "noProxy": []string{"127.0.0.1"}},
	}}}, &session))
	w.url += "/session/" + session.SessionID
	t.Cleanup(func() { _ = w.call("DELETE", "", nil, nil) })
	size := with.screen()
	need(t, "WebKit", w.call("POST", "/window/rect", object{"width": size.width, "height": size.height}, nil))
	return w
}

func (w *webKitWindow) call(method, path string, body object, value any) error {
	request, err := http.NewRequest(method, w.url+path, strings.NewReader(quoted(body)))
	if err != nil {
		return err
	}
	client := http.Client{Timeout: 3 * patience}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", path, data)
	}
	return json.Unmarshal(data, &struct{ Value any }{value})
}

func (w *webKitWindow) open(url string) error { return w.call("POST", "/url", object{"url": url}, nil) }

func (w *webKitWindow) run(expression string) (string, error) {
	var value string
	err := w.call("POST", "/execute/sync", object{"script": "return " + expression, "args": []any{}}, &value)
	return value, err
}

func (w *webKitWindow) point(x, y int) error { return w.perform(pointing(w.pointer, x, y)) }

func (w *webKitWindow) overtype(text string) error { return w.perform(overtyping(text)) }

func (w *webKitWindow) perform(actions []object) error {
	return w.call("POST", "/actions", object{"actions": actions}, nil)
}

func (w *webKitWindow) upload(selector, path string) error {
	var element map[string]string
	if err := w.call("POST", "/element", object{"using": "css selector", "value": selector}, &element); err != nil {
		return err
	}
	const reference = "element-6066-11e4-a52e-4f735466cecf" // WebDriver fixes this key.
	return w.call("POST", "/element/"+element[reference]+"/value", object{"text": path}, nil)
}
