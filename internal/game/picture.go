package game

const pictureMove = "show-picture"

var errNoPicture = Invalid("bad_picture", "A picture needs a place, and can have a light and a weather.")

// ShowPicture is the GM choosing the picture that stands over the story.
type ShowPicture struct {
	Head
	// Picture is "PLACE LIGHT WEATHER".
	Picture Word `json:"picture"`
}

// NewShowPicture is the move, ready to send.
func NewShowPicture(picture Word) *ShowPicture { return &ShowPicture{Head{Type: pictureMove}, picture} }

// WhyUnlisted gives the same reason in any state.
func (*ShowPicture) WhyUnlisted(State, Seat) string { return "Only a page shows pictures." }

func (m *ShowPicture) check(s State, seat Seat) *Refusal {
	switch {
	case seat != GM:
		return errGMOnly
	case m.Picture == "":
		return errNoPicture
	case m.Picture == s.Shared().Picture:
		return ErrNoChange
	}
	return nil
}

// PictureShown is the GM's choice of picture.
type PictureShown struct {
	Picture Word `json:"picture"`
}

func (e *PictureShown) record(s State, story *Story) {
	s.Shared().Picture = e.Picture
	if story != nil {
		story.Add(Everyone, Entry{Style: StyleEvent, Text: "The scene changes.", Picture: string(e.Picture)})
	}
}
