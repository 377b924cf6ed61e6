package browser

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"vigil/internal/dice"
	"vigil/internal/server"
	"vigil/internal/server/servertest"
)

// roomHost is a name for the test's own server that the browser does not trust as it trusts localhost.
const roomHost = "vigil.test"

var (
	// chromium prefers the headless shell, which takes half the CPU, since it draws no toolbar for each window.
	chromium = sync.OnceValues(func() (context.Context, error) { return startChromium("chromium-headless-shell") })
	// wholeChromium has what the shell lacks, such as notifications.
	wholeChromium = sync.OnceValues(func() (context.Context, error) { return startChromium() })
	// browsers ends, and each browser with it, when the tests do.
	browsers, closeBrowsers = context.WithCancel(context.Background())
	browsersRunning         sync.WaitGroup
)

func startChromium(preferred ...string) (context.Context, error) {
	path := os.Getenv("CHROMIUM")
	for _, name := range append(preferred, "chromium", "chromium-browser", "google-chrome") {
		if path == "" {
			path, _ = exec.LookPath(name)
		}
	}
	if path == "" {
		return nil, exec.ErrNotFound
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("force-prefers-reduced-motion", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("host-resolver-rules", "MAP "+roomHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	browsersRunning.Go(func() { <-browsers.Done(); cancel(); stop() })
	return ctx, chromedp.Do(ctx)
}

func TestMain(m *testing.M) {
	// A test mostly waits for its browser, so more can run at once than there are cores.
	_ = flag.Set("test.parallel", strconv.Itoa(runtime.NumCPU()+2))
	code := m.Run()
	closeBrowsers()
	browsersRunning.Wait()
	os.Exit(code)
}

// stage is a server and a browser.
type stage struct {
	t        *testing.T
	browser  context.Context
	config   server.Config
	server   *server.Server
	url      string
	clock    servertest.Clock
	services *servertest.Services
	random   *rand.ChaCha8
	// ids, if it is set, makes the ids of tables, so that the dice do not depend on when one is drawn.
	ids *rand.ChaCha8
	mu  sync.Mutex
}

// newStage starts Chromium, and a server whose dice follow from a seed.
func newStage(t *testing.T, seed uint64) *stage {
	s := newServer(t, seed)
	s.browser, s.ids = needChromium(t, chromium), rand.NewChaCha8([32]byte{1})
	return s
}

func needChromium(t *testing.T, start func() (context.Context, error)) context.Context {
	browser, err := start()
	need(t, "Chromium", err)
	return browser
}

// need skips a test whose program is not installed, except in CI.
func need(t *testing.T, program string, err error) {
	t.Helper()
	if errors.Is(err, exec.ErrNotFound) && os.Getenv("CI") != "true" {
		t.Skipf("%s was not found, so this test is skipped.", program)
	}
	if err != nil {
		t.Fatalf("cannot start %s: %v", program, err)
	}
}

// newServer is a stage with no browser yet.
func newServer(t *testing.T, seed uint64) *stage {
	if testing.Short() {
		t.Skip("Browser tests are not short.")
	}
	s := &stage{t: t, random: rand.NewChaCha8(dice.SeedOf(seed))}
	s.services = servertest.StartServices(t)
	s.config = server.Config{Now: s.clock.Now, Notices: s.services, Addr: "127.0.0.1:0", Data: t.TempDir(), Log: slog.New(slog.NewTextHandler(t.Output(), nil))}
	s.start()
	s.config.Addr = strings.TrimPrefix(s.url, "http://")
	t.Cleanup(s.stop)
	return s
}

const tableIDLength = 16

func (s *stage) start() {
	var err error
	s.server, err = server.Start(context.Background(), s.config)
	if err != nil {
		s.t.Fatal(err)
	}
	s.url = s.server.URL
	s.server.Hall.Random = func(b []byte) {
		s.mu.Lock()
		defer s.mu.Unlock()
		source := s.random
		if s.ids != nil && len(b) == tableIDLength {
			source = s.ids
		}
		_, _ = source.Read(b)
	}
}

// reseed makes the next table's dice follow from a seed, whatever went before.
func (s *stage) reseed(seed uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.random.Seed(dice.SeedOf(seed))
}

func (s *stage) stop() {
	if err := s.server.Close(); err != nil {
		s.t.Error(err)
	}
}

// overPlainHTTP serves under a name that is not localhost, as a laptop does to the phones in its room.
func (s *stage) overPlainHTTP() {
	s.stop()
	_, port, _ := net.SplitHostPort(s.config.Addr)
	s.config.BaseURL = fmt.Sprintf("http://%s:%s", roomHost, port)
	s.start()
	s.url = s.config.BaseURL
}

// host makes a table on a laptop, by the pages.
func (s *stage) host(game string) *page {
	p := s.device(laptop)
	p.visit(s.url + "/host/" + game)
	p.write("[name=name]", "Gale")
	p.press("Open the table")
	p.seated()
	return p
}

// join takes a seat by the host's invitation.
func (s *stage) join(host *page, name string, size screen) *page {
	p := s.device(size)
	p.visit(eval[string](host, `driver.css("#invitation .copy input")[0].value`))
	p.write("[name=name]", name)
	p.press("Take a seat")
	p.seated()
	return p
}
