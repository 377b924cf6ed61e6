// Package notice reaches people who are away from the table, by Web Push and in Discord. It calls only those services'
// own hosts. The addresses that it is given are secrets, so none of its errors quotes one.
package notice

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"golang.org/x/time/rate"
)

// Client is safe for use by many goroutines.
type Client struct {
	http *http.Client
	// discord keeps the whole server under Discord's limit of 50 requests a second.
	discord *rate.Limiter
}

const timeout = 15 * time.Second

// New makes a client that sends through a transport, or the default one if that is nil.
func New(transport http.RoundTripper) *Client {
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{&http.Client{Transport: transport, Timeout: timeout, CheckRedirect: stay}, rate.NewLimiter(20, 20)}
}

var (
	// ErrGone means that the address will never work again.
	ErrGone = errors.New("the service no longer knows that address")
	// ErrRefused means that sending the same again would be no use.
	ErrRefused = errors.New("the service refused it")
)

// Limited is a service asking to be left alone for a while.
type Limited struct{ For time.Duration }

func (l *Limited) Error() string { return "the service asks for a wait of " + l.For.String() }

// Backoff is how long to wait after some failures in a row, the last of which was err.
func Backoff(err error, failures int) time.Duration {
	if limited, ok := errors.AsType[*Limited](err); ok && limited.For > 0 {
		return limited.For
	}
	return time.Second << min(failures, 10)
}

// outcome is nil for an answer that means success.
func outcome(response *http.Response, err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	} else if err != nil {
		return err
	}
	switch status := response.StatusCode; {
	case status < 300:
		return nil
	case status == http.StatusNotFound || status == http.StatusGone:
		return ErrGone
	case status == http.StatusTooManyRequests || status >= 500:
		return fmt.Errorf("status %d: %w", status, &Limited{retryAfter(response.Header.Get("Retry-After"))})
	default:
		return fmt.Errorf("status %d: %w", status, ErrRefused)
	}
}

// retryAfter reads a date, or seconds, which Discord gives with a fraction. It is 0 for anything else.
func retryAfter(header string) time.Duration {
	if at, err := http.ParseTime(header); err == nil {
		return max(0, time.Until(at))
	}
	seconds, _ := strconv.ParseFloat(header, 64)
	return time.Duration(min(max(0, seconds), 24*60*60) * float64(time.Second))
}
