package table

import (
	"crypto/sha256"
	"encoding/hex"

	"vigil/internal/dice"
)

// Seeded is the source of a table's dice, and the hash by which it can be checked.
type Seeded struct {
	// Seed is all zeros where it is withheld.
	Seed       dice.Seed `json:"seed"`
	Commitment string    `json:"commitment"`
}

func commitment(seed dice.Seed) string {
	sum := sha256.Sum256(seed[:])
	return hex.EncodeToString(sum[:])
}

func (r Random) seed() (s Seeded) {
	r(s.Seed[:])
	s.Commitment = commitment(s.Seed)
	return s
}
