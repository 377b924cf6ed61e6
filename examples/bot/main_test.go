package main

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"vigil/internal/server/servertest"
)

// endings has the heading under which each game ends.
var endings = map[string]string{"last-breath": "\nThe end\n", "final-destination": "\nEpilogue\n"}

// story plays a seat to the end, and gives what it printed.
func story(t *testing.T, s seat) (string, error) {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	var out strings.Builder
	err := s.play(ctx, &out)
	return out.String(), err
}

func TestTheBotPlaysAloneToTheEndAndPrintsEveryEntry(t *testing.T) {
	for game, ending := range endings {
		t.Run(game, func(t *testing.T) {
			server := servertest.Start(t)
			bot, err := sit(server.URL, game, "Robin")
			if err != nil {
				t.Fatal(err)
			}
			printed, err := story(t, bot)
			own := server.Seat(bot.Table, bot.Token)
			if err != nil || !own.View().Over || !strings.Contains(printed, ending) {
				t.Fatalf("the game did not end: %v\n%s", err, printed)
			}
			rest := printed
			for _, entry := range own.Log() {
				var found bool
				_, rest, found = strings.Cut(rest, entry.Text+"\n")
				if !found {
					t.Fatalf("entry %d, %q, is missing from\n%s", entry.N, entry.Text, printed)
				}
			}
		})
	}
}

func TestTheBotJoinsByALinkAndPlaysToTheEndBesideTheHost(t *testing.T) {
	for game, ending := range endings {
		t.Run(game, func(t *testing.T) {
			server := servertest.Start(t)
			host := server.OpenWith(servertest.Object{"game": game, "gm": "auto", "name": "Hal"})
			guest, err := sit("", server.URL+"/join/"+host.Invite, "Robin")
			if err != nil {
				t.Fatal(err)
			}
			// Nothing can happen until the bots say that they are ready.
			host.Move(servertest.Object{"type": "pause"})
			hosted := make(chan error)
			go func() {
				_, err := story(t, seat{guest.api, host.Table, host.Token})
				hosted <- err
			}()
			printed, err := story(t, guest)
			if err := errors.Join(err, <-hosted); err != nil || !host.View().Over {
				t.Fatalf("the game did not end: %v\n%s", err, printed)
			}
			for _, want := range []string{"Hal plays ", "Robin plays ", ending} {
				if !strings.Contains(printed, want) {
					t.Errorf("the story lacks %q:\n%s", want, printed)
				}
			}
		})
	}
}

func TestARefusedSeatIsReportedInTheServersWords(t *testing.T) {
	_, err := sit(servertest.Start(t).URL, "chess", "Robin")
	if err == nil || !strings.Contains(err.Error(), "There is no game called “chess”") {
		t.Errorf("got %v", err)
	}
}
