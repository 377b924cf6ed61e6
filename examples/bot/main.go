// Bot plays either of Vigil's games through the API, and prints the story. It knows no rules: it always
// makes the first move that is listed.
//
//	go run ./examples/bot last-breath
//	go run ./examples/bot http://127.0.0.1:8080/join/7KQ4-M2XD-9TRB
package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

func main() {
	server := flag.String("server", "http://127.0.0.1:8080", "where to open a table, if no link is given")
	name := flag.String("name", "Robin", "the bot's name at the table")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() != 1 {
		log.Fatal("usage: bot [-server URL] [-name NAME] last-breath | final-destination | INVITATION-LINK")
	}
	s, err := sit(*server, flag.Arg(0), *name)
	if err == nil {
		err = s.play(context.Background(), os.Stdout)
	}
	if err != nil {
		log.Fatal(err)
	}
}

type seat struct{ api, Table, Token string }

type problem struct{ Code, Detail string }

// sit takes a seat: by an invitation link, or else at a new table of that game with an automated GM.
func sit(server, linkOrGame, name string) (seat, error) {
	path, request := "/tables", map[string]string{"game": linkOrGame, "gm": "auto", "name": name}
	if host, _, invited := strings.Cut(linkOrGame, "/join/"); invited {
		server, path, request = host, "/seats", map[string]string{"invite": linkOrGame, "name": name}
	}
	s := seat{api: strings.TrimSuffix(server, "/") + "/api/v1"}
	body, err := json.Marshal(request)
	if err != nil {
		return s, err
	}
	response, err := http.Post(s.api+path, "application/json", bytes.NewReader(body))
	if err != nil {
		return s, err
	}
	defer response.Body.Close() //nolint:errcheck // It was only read.
	if response.StatusCode != http.StatusCreated {
		refusal := problem{Detail: response.Status}
		_ = json.NewDecoder(response.Body).Decode(&refusal) // If it is no problem+json, the status will do.
		return s, errors.New(refusal.Detail)
	}
	err = json.NewDecoder(response.Body).Decode(&s)
	return s, err
}

type view struct {
	Over, Paused, Ready bool
	Moves               []struct{ Move json.RawMessage }
}

// next is the move to make, or nil if it is for others to move.
func (v *view) next() json.RawMessage {
	switch {
	case v.Paused && !v.Ready: // A pause lasts until every connected seat is ready.
		return json.RawMessage(`{"type": "resume"}`)
	case len(v.Moves) > 0:
		return v.Moves[0].Move
	}
	return nil
}

type incoming struct {
	View    *view
	Entries []struct{ By, Text string }
	Ack     string
	Error   *problem
}

type outgoing struct {
	Key  string          `json:"key"`
	Move json.RawMessage `json:"move"`
}

// play makes the seat's moves, one at a time, until the game is over.
func (s seat) play(ctx context.Context, story io.Writer) error {
	options := &websocket.DialOptions{HTTPHeader: http.Header{"Authorization": {"Bearer " + s.Token}}}
	conn, _, err := websocket.Dial(ctx, s.api+"/tables/"+s.Table+"/live?after=0", options) //nolint:bodyclose // Dial owns the body.
	if err != nil {
		return err
	}
	defer conn.CloseNow() //nolint:errcheck // Nothing more is wanted of it.
	conn.SetReadLimit(-1) // A view can pass the library's default of 32 KiB.

	var now view
	var sent outgoing
	for {
		// A message has only the members of the view that changed, so it is decoded over the last.
		message := incoming{View: &now}
		if err := wsjson.Read(ctx, conn, &message); err != nil {
			return err
		}
		for _, entry := range message.Entries {
			fmt.Fprintln(story, strings.TrimPrefix(entry.By+": "+entry.Text, ": "))
		}
		if now.Over {
			return nil
		}
		if message.Ack != sent.Key {
			continue
		}
		// Any other refusal means that someone moved first, and the view already shows it.
		switch refusal := message.Error; {
		case refusal != nil && refusal.Code == "too_fast":
			time.Sleep(100 * time.Millisecond)
		case refusal != nil && bytes.Equal(now.next(), sent.Move):
			return errors.New(refusal.Detail)
		}
		sent = (outgoing{})
		if now.next() != nil {
			sent = outgoing{rand.Text(), bytes.Clone(now.next())}
			if err := wsjson.Write(ctx, conn, sent); err != nil {
				return err
			}
		}
	}
}
