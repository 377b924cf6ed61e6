package gate

import (
	"net/http"
	"time"

	"vigil/internal/game"
)

const (
	// queueLimit is how long a job waits for its turn.
	queueLimit = 10 * time.Second
	// jobUnit is the time for which a job spends one more of its address's allowance.
	jobUnit = 200 * time.Millisecond
)

var (
	errManyJobs = &game.Refusal{Class: game.ClassTooFast, Code: "too_many_checks", Detail: "Too many packs have been checked or tried from your network just now. Try again in a minute."}
	errBusy     = &game.Refusal{Class: game.ClassUnavailable, Code: "busy", Detail: "The server is busy with other people’s packs. Try again in a moment."}
)

// Work runs a job that is heavy on the processor, such as reading or trying a pack. Jobs take turns on a quarter of the
// cores, or on one, so that running tables keep the rest. Each address can have a fifth of a core's time.
func (g *Gate) Work(r *http.Request, job func() error) error {
	from := g.network(r)
	if !g.jobs.has(from) {
		return errManyJobs
	}
	g.jobs.spend(from)
	select {
	case g.workers <- struct{}{}:
	case <-time.After(queueLimit):
		return errBusy
	case <-r.Context().Done():
		return errBusy
	}
	began := time.Now()
	defer func() {
		<-g.workers
		for range time.Since(began) / jobUnit {
			g.jobs.spend(from)
		}
	}()
	return job()
}
