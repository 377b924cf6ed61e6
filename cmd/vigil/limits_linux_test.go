package main

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"vigil/internal/server/servertest"
	"vigil/internal/store/storetest"
)

// capMemory lets the server take only so many bytes more than it has. Past that, it dies.
func (p *process) capMemory(more uint64) {
	info, _ := debug.ReadBuildInfo()
	if slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		p.t.Skip("The race detector takes many times the program's memory.")
	}
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid))
	must(p.t, err)
	kib, err := strconv.ParseUint(string(regexp.MustCompile(`VmData:\s*(\d+)`).FindSubmatch(status)[1]), 10, 64)
	must(p.t, err)
	limit := kib<<10 + more
	must(p.t, unix.Prlimit(p.command.Process.Pid, unix.RLIMIT_DATA, &unix.Rlimit{Cur: limit, Max: limit}, nil))
}

// Kept, the answers to these would take 200 MiB.
func TestTheLargestSearchesFitUnderAMemoryCap(t *testing.T) {
	t.Parallel()
	p := serve(t)
	p.capMemory(128 << 20)
	for i := range 1000 {
		obstacles := fmt.Sprintf("%s%d,%d", strings.Repeat("200,", 10), 200-i/40, 200-i%40)
		reply := p.Request("GET", "/odds?search=200&search="+obstacles, nil)
		if reply.Status != http.StatusOK || !strings.Contains(string(reply.Body), "One try with 200 dice") {
			t.Fatalf("%d: %s", reply.Status, reply.Body)
		}
	}
}

func TestARelayedSocketClosesWhenItsOwnerHangs(t *testing.T) {
	t.Parallel()
	db := storetest.StartPostgres(t)
	a, b := serve(t, "--postgres", db.URL), serve(t, "--postgres", db.URL)
	gil := a.Open("last-breath", "Gil")
	ann := b.Join(gil.Invite, "Ann")
	other := b.Open("last-breath", "Cat")
	c := serve(t, "--postgres", db.URL)
	orphan, sound := ann.Socket(""), c.Seat(other.Table, other.Token).Socket("")
	orphan.Next()
	must(t, a.command.Process.Signal(syscall.SIGSTOP))
	if !orphan.Ends() {
		t.Fatal("the socket stayed open and silent")
	}
	for _, socket := range []*servertest.Socket{ann.Socket(""), sound} {
		if answer := socket.Send(object{"move": hello}); answer.Error != nil {
			t.Fatal(answer.Error)
		}
	}
}
