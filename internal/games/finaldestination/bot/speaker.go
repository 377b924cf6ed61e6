package bot

import (
	"strings"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
)

// nameSpeaker puts a face beside a scene that has speech in it, if its words name just one of the NPCs in its cast. One
// who is cast but not named gets none, since the casting may be a secret.
func (s *seat) nameSpeaker(head *game.Head) {
	if len(head.Scenes()) != 1 || !strings.Contains(string(head.Text), "“") {
		return
	}
	var named []int
	for _, role := range head.Scenes()[0].Cast {
		if c := s.Character(fd.ID(role.Who)); c != nil && c.Alive && npc(c) && strings.Contains(string(head.Text), c.Called) {
			named = append(named, role.Who)
		}
	}
	if len(named) == 1 {
		head.Scenes()[0].Speaker = named[0]
	}
}
