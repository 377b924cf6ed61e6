// Package style tests the rules of this repository's Go that no linter checks.
package style
