package game

import (
	"hash/fnv"
	"maps"
	"slices"
)

// Person is someone in the story, or an animal, as any game can describe them.
type Person struct {
	// ID is their number in the game, which is never another's.
	ID       int
	Name     string
	Pronouns Pronouns
	// Age is 0 if nobody knows it. Animal is the kind of animal, or empty.
	Age    int
	Animal Word
	// Seat plays them, or is GM.
	Seat Seat
	Dead bool
}

// MaxFace is the highest number of a face. Everyone begins with face 0 of a series of their own.
const MaxFace = 999

// FaceSeed is what someone's nth face is dealt from. The series follows from their number and from the table's origin,
// which no rename, restart or archive changes.
func (p Person) FaceSeed(origin string, n int) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(origin))
	return hash.Sum64() + uint64(p.ID*(MaxFace+1)+n)
}

const faceMove = "choose-face"

var (
	errNotYours = Forbidden("not_yours", "You can choose only the face of someone whom you play.")
	errNoFace   = Invalid("bad_face", "A face is a number from 0 to 999.")
)

// ChooseFace gives another face to someone whom the seat plays.
type ChooseFace struct {
	Head
	Who  int `json:"who"`
	Face int `json:"face"`
}

// NewChooseFace is the move, ready to send.
func NewChooseFace(who, face int) *ChooseFace { return &ChooseFace{Head{Type: faceMove}, who, face} }

// WhyUnlisted gives the same reason in any state.
func (*ChooseFace) WhyUnlisted(State, Seat) string { return "Only a page shows faces." }

func (m *ChooseFace) check(s State, seat Seat) *Refusal {
	switch {
	case !slices.ContainsFunc(Look(s).Glance(seat).People(), func(p Person) bool { return p.ID == m.Who && p.Seat == seat }):
		return errNotYours
	case m.Face < 0 || m.Face > MaxFace:
		return errNoFace
	case m.Face == s.Shared().Faces[m.Who]:
		return ErrNoChange
	}
	return nil
}

// FaceChosen is someone's new face.
type FaceChosen struct {
	Who  int `json:"who"`
	Face int `json:"face"`
}

func (e *FaceChosen) record(s State, _ *Story) {
	faces := map[int]int{}
	maps.Copy(faces, s.Shared().Faces)
	faces[e.Who] = e.Face
	s.Shared().Faces = faces
}
