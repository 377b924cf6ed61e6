package table

import (
	"crypto/pbkdf2"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"fmt"
	"unicode/utf8"

	"vigil/internal/game"
)

// A browser keeps its seats by the server's address. A name and a word get a seat back when that has changed.

// WayBack is the page, below the server's root, that opens a device's seat at a table or else asks for its word.
func WayBack(id string) string { return "/t/" + id + "/back" }

const (
	minWord = 4
	// wordRounds slows guesses by someone who has the database, since people use the same words elsewhere.
	wordRounds = 100_000
)

var (
	errShortWord = game.Invalid("short_word", fmt.Sprintf("Your word must have at least %d letters.", minWord))
	// ErrWrongWord refuses a name and a word that open no seat.
	ErrWrongWord = game.Forbidden("wrong_word", "No seat here has that name and that word. If you have forgotten yours, ask the host to replace your link.")
)

// Word is the hash of someone's word, in which letter case and spacing make no difference.
type Word string

// CheckWord refuses one that is too easily guessed.
func CheckWord(word string) error {
	if utf8.RuneCountInString(game.Fold(word)) < minWord {
		return errShortWord
	}
	return nil
}

// HashWord takes some milliseconds, so it must not be called while a table is held.
func HashWord(id, word string) (Word, error) {
	sum, err := pbkdf2.Key(sha256.New, game.Fold(word), []byte("vigil word "+id), wordRounds, sha256.Size)
	return Word(hex.EncodeToString(sum)), err
}

// SetWord replaces a member's word.
func (t *Table) SetWord(m *Member, word Word) error {
	return t.commit(&record{By: m.id, events: []game.Event{&WordSet{Member: m.id, Hash: word}}})
}

// WordSet is a member's word from now on.
type WordSet struct {
	Member int  `json:"member"`
	Hash   Word `json:"hash"`
}

func (e *WordSet) apply(t *Table) { t.member(e.Member).word = e.Hash }

// Reclaim lets a key open the seat that has a name and a word.
func (t *Table) Reclaim(name game.Name, word Word, key string) error {
	for _, m := range t.members {
		if game.Fold(m.name) != game.Fold(string(name)) || subtle.ConstantTimeCompare([]byte(m.word), []byte(word)) == 0 {
			continue
		}
		if t.keys.opens(key) != nil {
			return t.Adopt(m, key)
		}
		return t.commit(&record{events: []game.Event{&KeyAdded{Member: m.id, Hash: key, ByWord: true}}})
	}
	return ErrWrongWord
}
