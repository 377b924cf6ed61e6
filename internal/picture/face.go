package picture

import "strings"

// A Face names the parts of a portrait: a kind ("p" for a person, or an animal), a hyphen, and one digit for each of
// that kind's slots. Faces are stored with tables, so a digit never changes its meaning: a new part goes at the end of
// its slot, and a new slot needs a new kind.
type Face string

const (
	faceDigits = "0123456789abcdefghijklmnopqrstuvwxyz"
	personKind = "p"
	// otherKind is any animal that has no drawing of its own. It is shown by a paw print.
	otherKind  = "other"
	facePrefix = "face-"
	deadPrefix = "face-dead-"
)

// Valid reports whether the code names parts that exist.
func (f Face) Valid() bool {
	_, ok := f.parts()
	return ok
}

// File is the name under which SVG and the handler serve the face, in grey if it is dead.
func (f Face) File(dead bool) string {
	if dead {
		return deadPrefix + string(f) + ".svg"
	}
	return facePrefix + string(f) + ".svg"
}

// Path is the face's address, below the server's root.
func (f Face) Path(dead bool) string { return pathOf(f.File(dead)) }

// parts returns what the code chooses in each slot, from back to front.
func (f Face) parts() ([]facePart, bool) {
	kind, digits, _ := strings.Cut(string(f), "-")
	slots, ok := faceKinds[kind]
	if !ok || len(digits) != len(slots) {
		return nil, false
	}
	parts := make([]facePart, len(slots))
	for i, slot := range slots {
		n := strings.IndexByte(faceDigits, digits[i])
		if n < 0 || n >= len(slot) {
			return nil, false
		}
		parts[i] = slot[n]
	}
	return parts, true
}

// faceSVG draws the face that File named.
func faceSVG(file string) ([]byte, bool) {
	for _, dead := range []bool{false, true} {
		prefix := facePrefix
		if dead {
			prefix = deadPrefix
		}
		face := Face(strings.TrimSuffix(strings.TrimPrefix(file, prefix), ".svg"))
		parts, ok := face.parts()
		if ok && face.File(dead) == file {
			return drawFace(parts, dead), true
		}
	}
	return nil, false
}
