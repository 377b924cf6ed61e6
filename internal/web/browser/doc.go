// Package browser holds the tests that play Vigil in a real Chromium.
package browser
