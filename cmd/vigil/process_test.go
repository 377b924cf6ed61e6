package main

import (
	"bytes"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"vigil/internal/server/servertest"
	"vigil/internal/store/storetest"
)

type object = servertest.Object

// binary is the real program, with the race detector if the tests have it.
var binary string

func TestMain(m *testing.M) {
	flag.Parse()
	if testing.Short() {
		fmt.Println("-short leaves out these tests, which build the binary, run it and kill it.")
		return
	}
	dir, err := os.MkdirTemp("", "vigil-binary-")
	if err != nil {
		panic(err)
	}
	binary = filepath.Join(dir, "vigil.exe")
	info, _ := debug.ReadBuildInfo()
	race := slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-race="+strconv.FormatBool(race), "-o", binary, ".").CombinedOutput(); err != nil {
		panic(string(output))
	}
	_ = os.Unsetenv("GOGC") // The binary must keep to its limits on memory with its own setting.
	code := m.Run()
	_ = os.RemoveAll(dir)
	os.Exit(code)
}

// process is the binary, serving on a port of its own.
type process struct {
	*servertest.Server
	t       *testing.T
	args    []string
	command *exec.Cmd
	output  output
}

type output struct {
	sync.Mutex
	buffer bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.Lock()
	defer o.Unlock()
	return o.buffer.Write(p)
}

func (o *output) String() string {
	o.Lock()
	defer o.Unlock()
	return o.buffer.String()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func freeAddr(t *testing.T) string { return fmt.Sprintf("127.0.0.1:%d", storetest.FreePort(t)) }

func serve(t *testing.T, args ...string) *process {
	t.Helper()
	addr, data := freeAddr(t), t.TempDir()
	p := &process{Server: servertest.At(t, "http://"+addr), t: t, args: append([]string{"--addr", addr, "--data", data, "--rate-limit", "0"}, args...)}
	p.Data = data
	t.Cleanup(func() {
		p.kill()
		if log := p.output.String(); t.Failed() || strings.Contains(log, "DATA RACE") {
			t.Errorf("the server's output:\n%s", log)
		}
	})
	p.start()
	return p
}

func (p *process) start() {
	p.t.Helper()
	p.command = exec.Command(binary, p.args...)
	p.command.Stdout, p.command.Stderr = &p.output, &p.output
	must(p.t, p.command.Start())
	answers(p.t, p.URL+"/healthz")
}

func answers(t *testing.T, url string) {
	t.Helper()
	client := &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	servertest.Eventually(t, url+" answers", func() bool {
		response, err := client.Get(url)
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	})
}

func (p *process) kill() {
	_ = p.command.Process.Kill() // It may have gone already.
	_ = p.command.Wait()
}

// vigil runs a command that must succeed, and gives what it prints.
func vigil(t *testing.T, args ...string) string {
	t.Helper()
	var complaints bytes.Buffer
	command := exec.Command(binary, args...)
	command.Stderr = &complaints
	printed, err := command.Output()
	if err != nil {
		t.Fatalf("vigil %v: %v\n%s", args, err, &complaints)
	}
	return strings.TrimSpace(string(printed))
}

// metric reads one of a server's metrics.
func metric(t *testing.T, addr, name string) float64 {
	t.Helper()
	_, rest, found := strings.Cut(string(servertest.At(t, "http://"+addr).Request("GET", "/metrics", nil).Body), "\n"+name+" ")
	if !found {
		t.Fatalf("there is no metric %s", name)
	}
	text, _, _ := strings.Cut(rest, "\n")
	value, err := strconv.ParseFloat(text, 64)
	must(t, err)
	return value
}
