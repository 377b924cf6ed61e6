package server_test

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"vigil/internal/notice"
	"vigil/internal/server"
	"vigil/internal/server/servertest"
)

// phone has a browser's keys for pushes.
type phone struct {
	key  *ecdh.PrivateKey
	auth []byte
}

func newPhone(t *testing.T) phone {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	same(t, "error", err, nil)
	return phone{key, []byte(rand.Text()[:16])}
}

func (p phone) subscribe(endpoint string) object {
	text := base64.RawURLEncoding.EncodeToString
	return object{"type": "subscribe", "endpoint": endpoint, "auth": text(p.auth), "p256dh": text(p.key.PublicKey().Bytes())}
}

// read decrypts a push, by RFC 8291.
func (p phone) read(t *testing.T, body []byte) (push notice.Push) {
	t.Helper()
	salt, sender, sealed := body[:16], body[21:86], body[86:]
	public, err := ecdh.P256().NewPublicKey(sender)
	same(t, "error", err, nil)
	shared, _ := p.key.ECDH(public)
	secret, _ := hkdf.Key(sha256.New, shared, p.auth, "WebPush: info\x00"+string(p.key.PublicKey().Bytes())+string(sender), 32)
	key, _ := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: aes128gcm\x00", 16)
	nonce, _ := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: nonce\x00", 12)
	block, _ := aes.NewCipher(key)
	gcm, _ := cipher.NewGCM(block)
	plain, err := gcm.Open(nil, nonce, sealed, nil)
	same(t, "error", err, nil)
	same(t, "error", json.Unmarshal(bytes.TrimRight(plain, "\x00\x02"), &push), nil)
	return push
}

const endpoint = "https://fcm.googleapis.com/fcm/send/Nightshade"

func (f farApart) sent(t *testing.T, n int) []servertest.Request {
	t.Helper()
	servertest.Eventually(t, "the services have been called", func() bool { return len(f.services.Requests()) >= n })
	return f.services.Requests()
}

func TestAClosedPhoneIsToldOnceForEachWait(t *testing.T) {
	for _, deadline := range []string{"off", "1d"} {
		f, phone := newFarApart(t, server.Config{}, "last-breath", deadline), newPhone(t)
		f.until(t, "plan")
		f.ben.Move(phone.subscribe(endpoint))
		f.pass(time.Minute)
		same(t, "pushes to someone who has only just moved", len(f.services.Requests()), 0)
		f.pass(time.Minute)
		push := f.sent(t, 1)[0]
		same(t, "the push", phone.read(t, push.Body), notice.Push{Title: "Last Breath", Body: "Your move, Ben.", Page: "/t/" + f.ben.Table + "/back", Topic: f.ben.Table})
		same(t, "its time to live", push.Header.Get("TTL"), map[string]string{"off": "3600", "1d": "86400"}[deadline])
		same(t, "its size", len(push.Body), 1024)

		f.ann.Move(object{"type": "say", "text": "Ben?"})
		f.Restart()
		f.pass(time.Hour)
		f.ben.Move(f.ben.Advice())
		f.until(t, "plan")
		same(t, "pushes so far", len(f.services.Requests()), 1)
		f.pass(time.Hour)
		signer := func(r servertest.Request) string { return strings.Split(r.Header.Get("Authorization"), "k=")[1] }
		same(t, "the key after a restart", signer(f.sent(t, 2)[1]), signer(push))
	}
}

func TestAPushIsTriedAgainAndAPhoneThatHasGoneIsDropped(t *testing.T) {
	for _, gone := range []int{http.StatusNotFound, http.StatusGone} {
		var logged lockedBuffer
		f := newFarApart(t, server.Config{Log: slog.New(slog.NewTextHandler(&logged, nil))}, "last-breath", "1d")
		f.until(t, "plan")
		f.ben.Move(newPhone(t).subscribe(endpoint))
		f.services.Then(servertest.Status(http.StatusTooManyRequests, "Retry-After", "0.2"), servertest.Status(gone))
		f.pass(time.Hour)
		records := f.Hall.Counts.Records.Load()
		f.sent(t, 2)
		servertest.Eventually(t, "the phone is dropped", func() bool { return f.Hall.Counts.Records.Load() > records })
		f.ben.Move(f.ben.Advice())
		f.until(t, "plan")
		f.pass(time.Hour)
		f.Stop()
		same(t, "pushes", len(f.services.Requests()), 2)
		if log := logged.String(); !strings.Contains(log, "status 429") || strings.Contains(log, "Nightshade") {
			t.Errorf("the log: %s", log)
		}
	}
}

func TestOnlyTheServicesOwnHostsAreTaken(t *testing.T) {
	f, phone := newFarApart(t, server.Config{}, "last-breath", "off"), newPhone(t)
	for _, known := range []string{endpoint, "https://updates.push.services.mozilla.com/wpush/v2/a", "https://web.push.apple.com/a", "https://wns2-par02p.notify.windows.com/w/?token=a"} {
		same(t, known, notice.Subscription{Endpoint: known}.Check().Error(), notice.Subscription{Endpoint: endpoint, Auth: "x"}.Check().Error())
	}
	for _, other := range []string{"", f.URL, "http://fcm.googleapis.com/a", "https://fcm.googleapis.com:8443/a", "https://fcm.googleapis.com.example.org/a", "https://fcm.googleapis.com@example.org/a", "https://example.org/web.push.apple.com"} {
		f.ben.Try(phone.subscribe(other)).Refused(http.StatusBadRequest, "unknown_push_service")
	}
	f.ben.Try(object{"type": "subscribe", "endpoint": endpoint, "auth": "a", "p256dh": "b"}).Refused(http.StatusBadRequest, "bad_push_keys")
	for _, other := range []string{f.URL + "/api/webhooks/1/a", "http://discord.com/api/webhooks/1/a", "https://discord.com.example.org/api/webhooks/1/a", "https://discord.com/api/webhooks/1/../../users", "https://discord.com/channels/1/2"} {
		f.ann.Try(object{"type": "discord", "webhook": other}).Refused(http.StatusBadRequest, "bad_webhook")
	}
	f.ben.Try(object{"type": "discord", "webhook": servertest.Webhook}).Refused(http.StatusForbidden, "host_only")
	f.ben.Try(object{"type": "mention", "user": "ben#1234"}).Refused(http.StatusBadRequest, "bad_discord_id")
	same(t, "requests", len(f.services.Requests()), 0)
}

func TestWebhooksAndSubscriptionsAreInNoViewLogOrArchive(t *testing.T) {
	f := newFarApart(t, server.Config{}, "last-breath", "1d")
	subscription := newPhone(t).subscribe(endpoint)
	f.ann.Move(object{"type": "discord", "webhook": servertest.Webhook})
	f.ann.Move(subscription)
	f.ann.Move(object{"type": "mention", "user": "987654321098765432"})
	f.pass(time.Hour)
	page := f.Request("GET", "/t/"+f.ann.Table+"?sheet=away", nil, "Cookie", "vigil="+f.ann.Token)
	shown := []string{string(page.Body), body(f.ann, "/view"), body(f.ann, "/log"), body(f.ann, "/chronicle?detail=all"), body(f.ann, "/archive")}
	for _, secret := range []string{"Hemlock-token", "Nightshade", "987654321098765432", subscription["auth"].(string)} {
		if at := slices.IndexFunc(shown, func(text string) bool { return strings.Contains(text, secret) }); at >= 0 {
			t.Errorf("%s is in %s", secret, shown[at])
		}
	}
	forged := strings.Replace(shown[4], `"type":"table.joined"`, `"type":"table.channel-set"`, 1)
	f.Call("POST", "/archives", forged).Refused(http.StatusBadRequest, "bad_archive")
}

type lockedBuffer struct {
	sync.Mutex
	text strings.Builder
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.text.Write(p)
}

func (b *lockedBuffer) String() string {
	b.Lock()
	defer b.Unlock()
	return b.text.String()
}
