package storetest

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// Pooled starts a PgBouncer in session mode in front of the server, and gives its URL. It skips the test if
// PgBouncer is not installed, or fails it if CI is true.
func (p *Postgres) Pooled(t testing.TB) string {
	t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("PgBouncer was not found, so this test is skipped.")
	}
	must(t, err)
	port, config := FreePort(t), filepath.Join(p.data, "pgbouncer.ini")
	must(t, os.WriteFile(config, fmt.Appendf(nil, `[databases]
postgres = host=127.0.0.1 port=%d user=vigil
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = any
pool_mode = session
`, p.port, port), 0o600))
	command := exec.Command(program, config)
	if os.Geteuid() == 0 { // PgBouncer refuses to run as root.
		command.Args = append(command.Args, "--user=postgres")
	}
	command.Stderr = t.Output()
	must(t, command.Start())
	t.Cleanup(func() {
		must(t, command.Process.Kill())
		_ = command.Wait() // It reports the kill.
	})
	addr := fmt.Sprintf("127.0.0.1:%d", port)
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(10 * time.Millisecond) {
		if conn, err := net.Dial("tcp", addr); err == nil {
			must(t, conn.Close())
			return "postgres://vigil@" + addr + "/postgres?sslmode=disable"
		}
	}
	t.Fatal("PgBouncer did not start")
	return ""
}
