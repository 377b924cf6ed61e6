//go:build linux

package main

import (
	"fmt"
	"slices"
	"strings"
)

var comparison = []string{"measure", "Vigil", "lowest to highest", "peers, and how many times better Vigil is"}

// measure is a row of the report, and how to take its figure once from a build.
type measure struct {
	what, unit string
	take       func(*bench) float64
	// beside, if it is set, takes it from this build and the other at once, by shorter turns.
	beside func(b, other *bench) (ours, others float64)
	// rate is true if more is better.
	rate bool
	// inProcess is true if it times the code that bench was built with, and so no other build.
	inProcess bool
}

// cost is how many times the other's time or memory a value stands for.
func (m measure) cost(value, other float64) float64 {
	if m.rate {
		return other / value
	}
	return value / other
}

// compare takes b.Runs turns at this build, the other build and each peer, so that a slow spell of the machine
// falls on all of them. It prints the medians.
func (b *bench) compare(peers []figure, measures []measure) {
	if !b.Peers {
		peers = nil
	}
	other := *b
	other.binary, other.Profile = b.Beside, ""
	ours, pairs, theirs := make([][]float64, len(measures)), make([][][2]float64, len(measures)), make([][]float64, len(peers))
	for range b.Runs {
		for i, m := range measures {
			ours[i] = append(ours[i], m.take(b))
			switch {
			case b.Beside == "" || m.inProcess:
			case m.beside != nil:
				own, others := m.beside(b, &other)
				pairs[i] = append(pairs[i], [2]float64{own, others})
			default:
				pairs[i] = append(pairs[i], [2]float64{ours[i][len(ours[i])-1], m.take(&other)})
			}
		}
		for i, peer := range peers {
			theirs[i] = append(theirs[i], peer.take())
		}
	}
	b.heading(comparison...)
	for i, m := range measures {
		value := median(ours[i])
		var against []string
		for j, peer := range peers {
			against = append(against, fmt.Sprintf("%s, %s: %.2f", peer.name, amount(median(theirs[j]), m.unit), m.cost(median(theirs[j]), value)))
		}
		b.row(m.what, amount(value, m.unit), spread(ours[i]), strings.Join(against, "; "))
		if len(pairs[i]) > 0 {
			b.besides = append(b.besides, m.besideRow(pairs[i]))
		}
	}
}

func (m measure) besideRow(pairs [][2]float64) []string {
	var ours, others, costs []float64
	for _, pair := range pairs {
		ours, others, costs = append(ours, pair[0]), append(others, pair[1]), append(costs, m.cost(pair[0], pair[1]))
	}
	return []string{
		m.what, amount(median(ours), m.unit), amount(median(others), m.unit),
		fmt.Sprintf("%.2f", median(costs)), fmt.Sprintf("%.2f to %.2f", slices.Min(costs), slices.Max(costs)),
	}
}

func spread(values []float64) string {
	return whole(slices.Min(values)) + " to " + whole(slices.Max(values))
}
