// Package docs gives the pages their rules references, so that the game and the manual have one text.
package docs

import _ "embed" // For the directives below.

// LastBreath is the rules of Last Breath, in Markdown.
//
//go:embed last-breath.md
var LastBreath string

// FinalDestination is the rules of Final Destination, in Markdown. A line such as <!-- for: signs -->
// starts a part that only some seats may read.
//
//go:embed final-destination.md
var FinalDestination string

//go:generate go run ../cmd/vigil pack schema last-breath --output schema/last-breath.schema.json
//go:generate go run ../cmd/vigil pack schema final-destination --output schema/final-destination.schema.json
