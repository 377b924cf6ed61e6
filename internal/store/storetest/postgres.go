// Package storetest gives tests a PostgreSQL of their own, from the installed binaries.
package storetest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
)

// Postgres is a server on a loopback port, which is removed when the test ends.
type Postgres struct {
	URL string

	t         testing.TB
	bin, data string
	port      int
	running   bool
}

// StartPostgres skips the test under -short. If PostgreSQL is not installed it skips it too, or fails it if CI is true.
func StartPostgres(t testing.TB) *Postgres {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out PostgreSQL.")
	}
	bin, err := binaries()
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("PostgreSQL's initdb was not found, so this test is skipped. Install PostgreSQL 14 or later.")
	}
	must(t, err)
	// Not the test's own folder, which the user postgres could not enter.
	data, err := os.MkdirTemp("", "vigil-postgres-")
	must(t, err)
	p := &Postgres{t: t, bin: bin, data: data, port: FreePort(t)}
	p.URL = fmt.Sprintf("postgres://vigil@127.0.0.1:%d/postgres?sslmode=disable", p.port)
	t.Cleanup(func() {
		p.Stop()
		must(t, os.RemoveAll(data))
	})
	if os.Geteuid() == 0 {
		must(t, exec.Command("chown", "postgres", data).Run())
	}
	p.run("initdb", "--username=vigil", "--auth=trust", "--no-sync", "--no-locale", "--encoding=UTF8")
	p.Start()
	return p
}

// binaries finds the folder of initdb, which Debian keeps off the path.
func binaries() (string, error) {
	if path, err := exec.LookPath("initdb"); err == nil {
		return filepath.Dir(path), nil
	}
	if found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(found) > 0 {
		return filepath.Dir(found[len(found)-1]), nil
	}
	return "", errors.New("PostgreSQL is not installed, and CI is true")
}

// Start starts the server again, on the same port and data.
func (p *Postgres) Start() {
	p.t.Helper()
	options := "-c listen_addresses=127.0.0.1 -c unix_socket_directories= -p " + strconv.Itoa(p.port)
	p.run("pg_ctl", "start", "--wait", "--log", filepath.Join(p.data, "log"), "--options", options)
	p.running = true
}

// Stop stops the server as a crash would.
func (p *Postgres) Stop() {
	p.t.Helper()
	if p.running {
		p.running = false
		p.run("pg_ctl", "stop", "--mode=immediate")
	}
}

func (p *Postgres) run(program string, args ...string) {
	p.t.Helper()
	line := append([]string{filepath.Join(p.bin, program), "-D", p.data}, args...)
	if os.Geteuid() == 0 { // PostgreSQL refuses to run as root.
		line = append([]string{"runuser", "-u", "postgres", "--"}, line...)
	}
	command := exec.Command(line[0], line[1:]...)
	command.Dir = p.data
	if output, err := command.CombinedOutput(); err != nil {
		p.t.Fatalf("%s: %v\n%s", program, err, output)
	}
}

// FreePort gives a loopback port that nothing is using. It is below those that systems hand to clients, so
// none can take it while a server restarts.
func FreePort(t testing.TB) int {
	t.Helper()
	for {
		port := 10_000 + rand.N(20_000)
		if listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(port)); err == nil {
			must(t, listener.Close())
			return port
		} else if !errors.Is(err, syscall.EADDRINUSE) {
			t.Fatal(err)
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
