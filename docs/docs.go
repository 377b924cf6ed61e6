// Package docs gives the pages their rules references, so that the game and the manual have one text.
package docs

import _ "embed" // For the directives below.

// LastBreath is the rules of Last Breath, in Markdown.
//
//go:embed last-breath.md
var LastBreath string
