package tunnel

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"vigil/internal/game"
)

// process is one run of a program.
type process struct {
	// connected gives its address, once. ended is closed when it has gone, and err then says why.
	connected chan string
	ended     chan struct{}
	err       error
	stop      context.CancelFunc
}

// lastWords is how many of its last lines say why a program ended.
const lastWords = 3

// start runs a program until it ends, or ctx does. ask hears of any page that its owner must visit.
func (p *program) start(ctx context.Context, port string, ask func(page string)) *process {
	ctx, stop := context.WithCancel(ctx)
	run := &process{connected: make(chan string, 1), ended: make(chan struct{}), stop: stop}
	output, written := io.Pipe()
	cmd := exec.CommandContext(ctx, p.path(), p.args(port)...)
	cmd.Env = append(os.Environ(), "NO_AUTOUPDATE=true") // An update would replace the process with one that is not ours.
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = written, written, 2*time.Second
	bind(cmd)
	go func() { _ = written.CloseWithError(cmd.Run()) }() // It never fails.
	go func() {
		defer close(run.ended)
		defer stop()
		said, err := p.follow(output, run.connected, ask)
		run.err = fmt.Errorf("%s ended (%w), and said: %s", p.name, err, cmp.Or(said, "nothing"))
	}()
	return run
}

// follow reads all of a program's output, and gives the end of it.
func (p *program) follow(output io.Reader, connected chan<- string, ask func(string)) (said string, err error) {
	var address string
	var last []string
	up, told := false, false
	for lines := bufio.NewReader(output); err == nil; {
		var raw []byte
		raw, _, err = lines.ReadLine()
		line := game.Tidy(string(raw))
		if line == "" {
			continue
		}
		last = append(last[max(0, len(last)-lastWords+1):], line)
		if address == "" {
			address = strings.TrimRight(p.address.FindString(line), " |")
		}
		up = up || p.connected.MatchString(line)
		if up && address != "" && !told {
			told = true
			connected <- address
		}
		if p.asks != nil && p.asks.MatchString(line) {
			ask(p.asks.FindString(line))
		}
	}
	return strings.Join(last, " "), err
}
