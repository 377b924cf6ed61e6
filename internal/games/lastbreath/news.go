package lastbreath

import "vigil/internal/game"

// News is something that the rules have settled, and that the GM has yet to answer in the story.
type News struct {
	What NewsKind `json:"what" enum:"turn,memory,saved,loss,welcome,last-stand,burial,heir,join,return,low,idle,rally,search,found,moment"`
	// Who is the character or the NPC whom it is about. Other is their partner, or the object of a memory.
	Who   ID   `json:"who,omitempty"`
	Other ID   `json:"other,omitempty"`
	Well  bool `json:"well,omitempty"`
	// Source is the threat from which a friend was saved, or to which they were lost.
	Source game.Word `json:"source,omitempty"`
	// Body is the name of a corpse that was buried.
	Body string `json:"body,omitempty"`
	// Obstacles are those of a try at a Search.
	Obstacles []*ObstacleRolled `json:"-"`
}

// NewsKind is a sort of news.
type NewsKind string

// The kinds of news.
const (
	OfTurn    NewsKind = "turn"
	OfMemory  NewsKind = "memory"
	OfRescue  NewsKind = "saved"
	OfLoss    NewsKind = "loss"
	OfWelcome NewsKind = "welcome"
	OfStand   NewsKind = "last-stand"
	OfBurial  NewsKind = "burial"
	OfHeir    NewsKind = "heir"
	OfJoin    NewsKind = "join"
	OfReturn  NewsKind = "return"
	OfLow     NewsKind = "low"
	OfIdle    NewsKind = "idle"
	OfRally   NewsKind = "rally"
	OfSearch  NewsKind = "search"
	OfFinding NewsKind = "found"
	OfMoment  NewsKind = "moment"
)

// maxNews bounds what waits for a GM who never answers.
const maxNews = 16

func (s *State) report(news News) {
	s.Untold = game.With(s.Untold[max(0, len(s.Untold)+1-maxNews):], news)
}

// awaitsAnswer holds the day back for the automated GM, so that a Search or a moment is told before the next heading,
// and a last stand before the death.
func (s *State) awaitsAnswer() bool {
	late := s.Phase == Between && (s.Day.Latest == Searching || s.Day.Latest == Meaning)
	return late && s.automated && s.storied() && (len(s.Untold) > 0 || game.Choosing(s)) || s.awaitsStand()
}

// Answer tells what came of the oldest news.
type Answer struct {
	game.Head
	game.Closing
}

// Check allows it while there is news.
func (*Answer) Check(s *State, seat game.Seat) *game.Refusal {
	switch {
	case seat != game.GM:
		return errGMOnly
	case len(s.Untold) == 0:
		return game.ErrNotNow
	}
	return nil
}

func (*Answer) Play(d *draft) { d.Emit(&Answered{}) }

// Answered takes the oldest news off the list.
type Answered struct{}

func (*Answered) Apply(s *State) { s.Untold = s.Untold[1:] }

func (*Answered) Tell(*State, *game.Story) {}
