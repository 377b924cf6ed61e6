//go:build linux

package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/netip"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// server is the binary, running.
type server struct {
	url, metrics string
	command      *exec.Cmd
	// running ends when it stops, and its clients with it.
	running context.Context
	end     context.CancelFunc
}

var client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 20}, Timeout: time.Minute}

func (b *bench) folder() string { return get(os.MkdirTemp(b.scratch, "data-")) }

func (b *bench) serve(data string) *server {
	// The rate limit is counted, as it is by default, but is out of the way of the bots.
	s := &server{command: exec.Command(b.binary, "--addr", "127.0.0.1:0", "--metrics", "127.0.0.1:0", "--data", data, "--postgres", b.Postgres,
		"--rate-limit", "100000", "--trusted-proxy", "127.0.0.1")}
	s.command.Stderr, s.command.SysProcAttr = os.Stderr, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	s.running, s.end = context.WithCancel(context.Background())
	lines := bufio.NewScanner(get(s.command.StdoutPipe()))
	check(s.command.Start())
	for address := regexp.MustCompile(`http://[\d.:]+`); s.metrics == "" && lines.Scan(); {
		if found := address.FindString(lines.Text()); s.url == "" {
			s.url = found
		} else {
			s.metrics = found
		}
	}
	return s
}

func (s *server) stop() {
	s.end()
	client.CloseIdleConnections()
	check(s.command.Process.Signal(syscall.SIGTERM))
	check(s.command.Wait())
}

func (s *server) proc(file string) string {
	return string(get(os.ReadFile(fmt.Sprintf("/proc/%d/%s", s.command.Process.Pid, file))))
}

// cpu is the user and system time of all its threads, to the nanosecond.
func (s *server) cpu() time.Duration {
	var spent unix.Timespec
	check(unix.ClockGettime(int32(^s.command.Process.Pid<<3|2), &spent)) // The id is what clock_getcpuclockid gives.
	return time.Duration(spent.Nano())
}

func (s *server) residentMiB() float64 {
	_, after, _ := strings.Cut(s.proc("status"), "VmRSS:")
	return get(strconv.ParseFloat(strings.Fields(after)[0], 64)) / 1024
}

// place is a seat at a table. Its token serves as a browser's cookie too.
type place struct {
	Table, Token, Invite string
}

func (p place) header() http.Header {
	// Each request is said to be from an address of its own, so that thousands of tables can be made.
	from := netip.AddrFrom4([4]byte{10, byte(rand.N(256)), byte(rand.N(256)), 1})
	return http.Header{"Authorization": {"Bearer " + p.Token}, "Cookie": {"vigil=" + p.Token}, "X-Forwarded-For": {from.String()}}
}

// fetch makes a request that must succeed.
func (s *server) fetch(p place, method, path string, body []byte) []byte {
	request := get(http.NewRequest(method, s.url+strings.Replace(path, "{id}", p.Table, 1), bytes.NewReader(body)))
	request.Header = p.header()
	response, err := client.Do(request)
	check(err)
	defer response.Body.Close() //nolint:errcheck // It was only read.
	answer := get(io.ReadAll(response.Body))
	if response.StatusCode >= http.StatusBadRequest {
		panic(fmt.Sprintf("%s %s %.200s: %s", method, path, body, answer))
	}
	return answer
}

// seat opens a table with a human GM and four players.
func (s *server) seat(gameID string) (places [5]place) {
	check(json.Unmarshal(s.fetch(place{}, "POST", "/api/v1/tables", []byte(`{"game":"`+gameID+`"}`)), &places[0]))
	for i := 1; i < len(places); i++ {
		check(json.Unmarshal(s.fetch(place{}, "POST", "/api/v1/seats", []byte(`{"invite":"`+places[0].Invite+`"}`)), &places[i]))
	}
	return places
}
