//go:build linux

package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
)

// heading starts a table of Markdown, as docs/performance.md has it, unless that table is the one being printed.
func (b *bench) heading(columns ...string) {
	if slices.Equal(columns, b.columns) {
		return
	}
	b.columns = columns
	fmt.Println()
	b.row(columns...)
	b.row(slices.Repeat([]string{"---"}, len(columns))...)
}

// row leaves empty any columns after its last cell.
func (b *bench) row(cells ...string) {
	fmt.Println("| " + strings.Join(cells, " | ") + " |" + strings.Repeat(" |", len(b.columns)-len(cells)))
}

func whole(value float64) string { return humanize.Comma(int64(math.Round(value))) }

func amount(value float64, unit string) string { return whole(value) + " " + unit }

func millis(value float64) string { return fmt.Sprintf("%.2f ms", value) }
