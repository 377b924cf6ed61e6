package notice

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"vigil/internal/game"
)

// Webhook is a Discord channel's way in. It holds no host, so nothing that is stored can send the server elsewhere.
type Webhook struct {
	ID     string `json:"id"`
	Token  string `json:"token"`
	Thread string `json:"thread,omitempty"`
}

var (
	webhookLink = regexp.MustCompile(`^<?(?i:https://(?:(?:ptb|canary|www)\.)?discord(?:app)?\.com)/api(?:/v\d+)?/webhooks/(\d{1,20})/([\w-]{1,200})/?(?:\?([^>]*))?>?$`)
	snowflake   = regexp.MustCompile(`^\d{15,20}$`)

	errWebhook = game.Invalid("bad_webhook", "That is not a Discord webhook. In the channel’s settings, open Integrations, then Webhooks, and press Copy Webhook URL.")
	errUserID  = game.Invalid("bad_discord_id", "A Discord id is a long number, and not your name. Turn on Developer Mode under Advanced in Discord’s settings, then open your profile and press Copy User ID.")
)

// ReadWebhook reads the link that Discord gives.
func ReadWebhook(link string) (Webhook, error) {
	parts := webhookLink.FindStringSubmatch(game.Tidy(link))
	if parts == nil {
		return Webhook{}, errWebhook
	}
	query, err := url.ParseQuery(parts[3])
	hook := Webhook{parts[1], parts[2], query.Get("thread_id")}
	if err != nil || hook.Thread != "" && !snowflake.MatchString(hook.Thread) {
		return Webhook{}, errWebhook
	}
	return hook, nil
}

// ReadUser reads someone's id, by itself or as a mention.
func ReadUser(text string) (string, error) {
	id := strings.Trim(game.Tidy(text), "<@!> ")
	if !snowflake.MatchString(id) {
		return "", errUserID
	}
	return id, nil
}

// Message is a change to a channel. Without an ID it is posted. With one it replaces that message, or deletes it if it
// has no Content.
type Message struct {
	ID, Content string
	// Ping has the only users whom it may notify.
	Ping []string
}

// Sent is Discord's answer.
type Sent struct {
	// ID is that of a new message.
	ID string `json:"id"`
	// Rest is how long the webhook must be left before the next.
	Rest time.Duration `json:"-"`
}

const (
	// suppressEmbeds keeps a link from unfolding.
	suppressEmbeds = 1 << 2
	// unknownMessage is the code of a 404 for a message that someone has deleted.
	unknownMessage = 10008
)

// Send changes a channel.
func (c *Client) Send(ctx context.Context, to Webhook, m Message) (Sent, error) {
	request, err := m.request(ctx, to)
	if err != nil {
		return Sent{}, ErrGone
	}
	if err := c.discord.Wait(ctx); err != nil {
		return Sent{}, err
	}
	response, err := c.http.Do(request)
	if err != nil {
		return Sent{}, outcome(nil, err)
	}
	defer response.Body.Close() //nolint:errcheck // It was only read.
	var answer struct {
		Sent
		Code int `json:"code"`
	}
	_ = json.NewDecoder(io.LimitReader(response.Body, 64<<10)).Decode(&answer) // A deletion has no body, and a fault may have any.
	if response.Header.Get("X-RateLimit-Remaining") == "0" {
		answer.Rest = retryAfter(response.Header.Get("X-RateLimit-Reset-After"))
	}
	switch err := outcome(response, nil); {
	case errors.Is(err, ErrGone) && answer.Code == unknownMessage:
		return answer.Sent, nil
	case response.StatusCode == http.StatusUnauthorized:
		return Sent{}, ErrGone
	default:
		return answer.Sent, err
	}
}

func (m Message) request(ctx context.Context, to Webhook) (*http.Request, error) {
	type mentions struct {
		Parse []string `json:"parse"`
		Users []string `json:"users,omitempty"`
	}
	body, err := json.Marshal(struct {
		Content  string   `json:"content"`
		Mentions mentions `json:"allowed_mentions"`
		Flags    int      `json:"flags"`
	}{m.Content, mentions{[]string{}, m.Ping}, suppressEmbeds})
	if err != nil {
		return nil, err
	}
	method, path, query := http.MethodPatch, "/messages/"+url.PathEscape(m.ID), url.Values{}
	if m.ID == "" {
		method, path = http.MethodPost, ""
		query.Set("wait", "true") // Otherwise the answer has no id.
	} else if m.Content == "" {
		method, body = http.MethodDelete, nil
	}
	if to.Thread != "" {
		query.Set("thread_id", to.Thread)
	}
	address := "https://discord.com/api/v10/webhooks/" + url.PathEscape(to.ID) + "/" + url.PathEscape(to.Token) + path + "?" + query.Encode()
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", "DiscordBot (Vigil, 1)")
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	return request, nil
}
