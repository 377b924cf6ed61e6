package gate

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// allowances has what is left to each network that has spent some. nil allows everything.
type allowances struct {
	refill rate.Limit

	mu   sync.Mutex
	left map[netip.Prefix]*rate.Limiter
	// afterSweep is how many entries the last sweep left. The next is due when they have doubled.
	afterSweep int
}

func newAllowances(refill time.Duration) *allowances {
	return &allowances{refill: rate.Every(refill), left: map[netip.Prefix]*rate.Limiter{}}
}

func (a *allowances) has(from netip.Prefix) bool {
	if a == nil {
		return true
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.left[from] == nil || a.left[from].Tokens() >= 1
}

// spend may go into debt, so requests that arrive together gain nothing.
func (a *allowances) spend(from netip.Prefix) {
	if a == nil {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.left) > 2*a.afterSweep {
		maps.DeleteFunc(a.left, func(_ netip.Prefix, l *rate.Limiter) bool { return l.Tokens() >= Allowance })
		a.afterSweep = len(a.left)
	}
	if a.left[from] == nil {
		a.left[from] = rate.NewLimiter(a.refill, Allowance)
	}
	a.left[from].Reserve()
}
