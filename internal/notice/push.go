package notice

import (
	"cmp"
	"context"
	"crypto/ecdh"
	"encoding/base64"
	"encoding/json"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/SherClockHolmes/webpush-go"

	"vigil/internal/game"
)

// Subscription is where a browser takes pushes, as its PushSubscription gives it.
type Subscription struct {
	Endpoint string `json:"endpoint"`
	Auth     string `json:"auth,omitempty"`
	P256dh   string `json:"p256dh,omitempty"`
}

// pushHost matches the services of Chrome, Chromium, Firefox, Safari and Edge.
var pushHost = regexp.MustCompile(`^(fcm\.googleapis\.com|jmt17\.google\.com|[a-z0-9-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$`)

const maxEndpoint = 2000

var (
	errPushHost = game.Invalid("unknown_push_service", "Vigil sends notifications only through the services of Chrome, Firefox, Safari and Edge.")
	errPushKeys = game.Invalid("bad_push_keys", "“auth” and “p256dh” must be the subscription’s keys, in URL-safe base64.")
)

// Check refuses a subscription that is not at a known service, or cannot be encrypted for.
func (s Subscription) Check() error {
	at, err := url.Parse(s.Endpoint)
	if err != nil || at.Scheme != "https" || at.User != nil || !pushHost.MatchString(at.Host) || len(s.Endpoint) > maxEndpoint {
		return errPushHost
	}
	if _, err := ecdh.P256().NewPublicKey(decode(s.P256dh)); err != nil || len(decode(s.Auth)) != 16 {
		return errPushKeys
	}
	return nil
}

// decode gives nil for what is not base64.
func decode(key string) []byte {
	data, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(key, "="))
	if err != nil {
		return nil
	}
	return data
}

// Key is the pair with which a server signs its pushes. A browser's subscription is bound to the public half.
type Key string

// NewKey makes one.
func NewKey() (Key, error) {
	private, public, err := webpush.GenerateVAPIDKeys()
	return Key(public + " " + private), err
}

// Public is the half that browsers are given.
func (k Key) Public() string {
	public, _, _ := strings.Cut(string(k), " ")
	return public
}

// Push is what the service worker shows.
type Push struct {
	Title string `json:"title"`
	Body  string `json:"body"`
	// Page is opened by a tap. It is below Base, or below the worker's own address if that is empty.
	Base string `json:"base,omitempty"`
	Page string `json:"page"`
	// Topic has a newer push replace one that is not yet delivered.
	Topic string `json:"topic"`
}

// recordSize is what every push is padded to. The library's own 4096 is too much for Firefox on Android.
const recordSize = 1024

// contact is who answers for the pushes, for a server with no https address to give. Apple refuses localhost.
const contact = "vigil@example.org"

// Push sends one, which the service keeps for a while if the device is off.
func (c *Client) Push(ctx context.Context, key Key, to Subscription, push Push, keep time.Duration) error {
	if to.Check() != nil {
		return ErrGone
	}
	message, err := json.Marshal(push)
	if err != nil {
		return err
	}
	public, private, _ := strings.Cut(string(key), " ")
	var site string
	if strings.HasPrefix(push.Base, "https:") {
		site = push.Base
	}
	response, err := webpush.SendNotificationWithContext(ctx, message,
		&webpush.Subscription{Endpoint: to.Endpoint, Keys: webpush.Keys{Auth: to.Auth, P256dh: to.P256dh}},
		&webpush.Options{
			HTTPClient: c.http, RecordSize: recordSize, TTL: int(keep.Seconds()), Topic: push.Topic, Urgency: webpush.UrgencyHigh,
			Subscriber: cmp.Or(site, contact), VAPIDPublicKey: public, VAPIDPrivateKey: private,
		})
	if err == nil {
		_ = response.Body.Close() // The status says it all.
	}
	return outcome(response, err)
}
