package table

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Lengths in characters of five random bits each.
const (
	tokenLength   = 32
	inviteLength  = 12
	tableIDLength = 16
)

// alphabet is Crockford's base 32, which leaves out the letters that people misread.
const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// Random fills bytes that nobody can guess. It is the source of every secret.
type Random func([]byte)

func (r Random) secret(length int) string {
	chars := make([]byte, length)
	r(chars)
	for i, b := range chars {
		chars[i] = alphabet[int(b)%len(alphabet)]
	}
	return string(chars)
}

// Token makes a token for a seat or a device. Only its hash is ever stored.
func (r Random) Token() string { return r.secret(tokenLength) }

// IsToken reports whether text has the form that Token gives.
func IsToken(text string) bool { return len(text) == tokenLength && strings.Trim(text, alphabet) == "" }

// ID makes the id of a table.
func (r Random) ID() string { return strings.ToLower(r.secret(tableIDLength)) }

// IsID reports whether text has the form that ID gives.
func IsID(text string) bool {
	return len(text) == tableIDLength && strings.Trim(text, "0123456789abcdefghjkmnpqrstvwxyz") == ""
}

// Hash is the key of a token or an invitation: the form in which it is stored and looked up.
func Hash(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

func (r Random) invite() string { return r.secret(inviteLength) }

func showInvite(code string) string { return code[:4] + "-" + code[4:8] + "-" + code[8:] }

var lookalikes = strings.NewReplacer("O", "0", "I", "1", "L", "1")

// ReadInvite takes a code as a person typed it, or the link that holds it.
func ReadInvite(typed string) string {
	if _, after, isLink := strings.Cut(strings.ToLower(typed), "/join/"); isLink {
		typed = strings.FieldsFunc(after+" ?", func(r rune) bool { return r == '?' || r == '#' })[0]
	}
	return lookalikes.Replace(strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, norm.NFKC.String(typed)))
}
