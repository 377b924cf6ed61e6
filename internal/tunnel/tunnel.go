// Package tunnel gives a port on this machine a public HTTPS address, through a program that is installed.
package tunnel

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"
)

// Tunnel leads to one port. It is safe for use by many goroutines.
type Tunnel struct {
	port string
	log  *slog.Logger
	// Patience is how long a program has to connect. Moved is called whenever there is a new address. Set them first.
	Patience time.Duration
	Moved    func(Address)

	address atomic.Pointer[Address]
	// opening is held by Open. life ends with Close.
	opening sync.Mutex
	life    context.Context
	end     context.CancelFunc
	keeper  sync.WaitGroup
}

// Address is where a tunnel can be reached. The zero value is nowhere.
type Address struct {
	Origin string
	// Lasting is true if it will be the same the next time.
	Lasting bool
}

// New makes a tunnel to a port of 127.0.0.1. It runs nothing until it is opened.
func New(port string, log *slog.Logger) *Tunnel {
	t := &Tunnel{port: port, log: log, Patience: 90 * time.Second, Moved: func(Address) {}}
	t.life, t.end = context.WithCancel(context.Background())
	return t
}

// Address is the latest that it has had. A nil tunnel has none.
func (t *Tunnel) Address() Address {
	if t == nil || t.address.Load() == nil {
		return Address{}
	}
	return *t.address.Load()
}

// Open returns once a program says that it is connected, and from then on starts it again whenever it ends. One that
// cannot connect gives way to the next.
func (t *Tunnel) Open(ctx context.Context) (failures error) {
	t.opening.Lock()
	defer t.opening.Unlock()
	if t.Address().Origin != "" {
		return nil
	}
	if !Installed() {
		return errors.New("no tunnel program is installed. " + HowToInstall())
	}
	for _, p := range programs {
		if p.path() == "" {
			continue
		}
		run, err := t.connect(ctx, p)
		if err == nil {
			if failures != nil {
				t.log.Warn("using another tunnel program", "error", failures)
			}
			t.keeper.Go(func() { t.keep(p, run) })
			return nil
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

func (t *Tunnel) connect(ctx context.Context, p *program) (*process, error) {
	var asked atomic.Value
	run := p.start(t.life, t.port, func(page string) {
		asked.Store(page)
		t.log.Warn(p.name + " needs you to allow this at " + page)
	})
	var err error
	select {
	case origin := <-run.connected:
		if now := (Address{origin, p.lasting}); now != t.Address() {
			t.address.Store(&now)
			t.Moved(now)
		}
		return run, nil
	case <-run.ended:
		return nil, run.err
	case <-ctx.Done():
		err = ctx.Err()
	case <-time.After(t.Patience):
		err = fmt.Errorf("%s did not connect within %v", p.name, t.Patience)
	}
	run.stop()
	<-run.ended
	if page := asked.Load(); page != nil {
		return nil, fmt.Errorf("%w, and needs you to allow this at %s", err, page)
	}
	return nil, fmt.Errorf("%w; %w", err, run.err)
}

const longestRetry = time.Minute

// keep waits twice as long after each run that was short, since Cloudflare refuses those who ask too often.
func (t *Tunnel) keep(p *program, run *process) {
	began := time.Now()
	<-run.ended
	for err, delay := run.err, time.Second; t.life.Err() == nil; delay = min(2*delay, longestRetry) {
		if time.Since(began) > t.Patience+longestRetry {
			delay = time.Second
		}
		t.log.Warn("the tunnel is down, and will be started again", "after", delay, "error", err)
		select {
		case <-t.life.Done():
			return
		case <-time.After(delay):
		}
		began = time.Now()
		run, err = t.connect(t.life, p)
		if err == nil {
			<-run.ended
			err = run.err
		}
	}
}

// Close ends the program, and waits until it has gone.
func (t *Tunnel) Close() {
	t.end()
	t.opening.Lock()
	defer t.opening.Unlock()
	t.keeper.Wait()
}
