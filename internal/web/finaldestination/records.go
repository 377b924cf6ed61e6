package finaldestination

import (
	"strings"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
)

var recordTitles = map[game.Word]string{fd.ByRow: "Seats on the day", fd.ByTicket: "Tickets", fd.ByBirthday: "Birthdays"}

// records lists everyone's of one kind, or is empty if they have not been found.
func (p *page) records(kind game.Word) string {
	var found []string
	for _, c := range p.Characters {
		if shown := c.Records.Shown(kind); shown != "" {
			found = append(found, c.Called+" "+shown)
		}
	}
	return strings.Join(found, ", ")
}
