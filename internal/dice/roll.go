// Package dice rolls pools of six-sided dice and gives their exact odds.
package dice

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
)

// MaxPool is the most dice that one roll may hold.
const MaxPool = 200

// Faces are the upper faces of a pool, each from 1 to 6.
type Faces []int8

// Odd counts the faces that show 1, 3 or 5.
func (f Faces) Odd() int {
	n := 0
	for _, face := range f {
		n += int(face & 1)
	}
	return n
}

// AtLeast counts the faces that show low or more.
func (f Faces) AtLeast(low int8) int {
	n := 0
	for _, face := range f {
		if face >= low {
			n++
		}
	}
	return n
}

// Roll is a pool that has fallen.
type Roll struct {
	Faces Faces `json:"faces"`
	// Index is the roll's place in its stream, from 1. It is 0 for a pool of no dice.
	Index int `json:"index,omitempty"`
	// Hidden rolls have a stream of their own, so that they never shift the dice that everyone sees.
	Hidden bool `json:"hidden,omitempty"`
}

// Request asks for a roll.
type Request struct {
	// For says what the roll is for, to someone who rolls it by hand.
	For    string
	Count  int
	Seat   int
	Hidden bool
}

// Roller is where the rules get their dice.
type Roller interface {
	Roll(Request) Roll
}

// Seed decides every roll of a table.
type Seed [32]byte

// SeedOf makes a seed from a number, for games that must come out the same every time.
func SeedOf(n uint64) Seed {
	return sha256.Sum256(binary.BigEndian.AppendUint64(nil, n))
}

// Used counts the rolls that each stream has made.
type Used struct {
	Open   int `json:"open"`
	Hidden int `json:"hidden"`
}

// Cup rolls dice from a seed. A copy of a cup rolls what the original would have rolled.
type Cup struct {
	Seed Seed
	Used Used
}

// Roll makes the next roll of the request's stream.
func (c *Cup) Roll(r Request) Roll {
	if r.Count <= 0 {
		return Roll{Faces: Faces{}, Hidden: r.Hidden}
	}
	index := &c.Used.Open
	if r.Hidden {
		index = &c.Used.Hidden
	}
	*index++
	return Roll{Faces: c.Seed.Faces(r.Hidden, *index, min(r.Count, MaxPool)), Index: *index, Hidden: r.Hidden}
}

// Faces reads a roll from SHA-256(seed, stream, index, block). Each byte below 252 gives one face, which
// keeps the six faces equally likely.
func (s Seed) Faces(hidden bool, index, count int) Faces {
	var input [len(s) + 1 + 8 + 1]byte
	copy(input[:], s[:])
	if hidden {
		input[len(s)] = 1
	}
	binary.BigEndian.PutUint64(input[len(s)+1:], uint64(index))
	faces := make(Faces, 0, count)
	for ; len(faces) < count; input[len(input)-1]++ {
		for _, b := range sha256.Sum256(input[:]) {
			if b < 252 && len(faces) < count {
				faces = append(faces, int8(b%6)+1)
			}
		}
	}
	return faces
}

// MarshalText writes the seed in hexadecimal.
func (s Seed) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText is the reverse of MarshalText.
func (s *Seed) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(s)) {
		return errors.New("a seed has 64 hexadecimal digits")
	}
	_, err := hex.Decode(s[:], text)
	return err
}
