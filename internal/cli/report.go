package cli

import (
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"vigil/internal/sim"
)

// printReports sets reports side by side.
func printReports(out io.Writer, reports []sim.Report) error {
	w := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	row := func(label string, cell func(sim.Report) string) {
		fmt.Fprint(w, label)
		for _, r := range reports {
			fmt.Fprint(w, "\t", cell(r))
		}
		fmt.Fprintln(w)
	}
	rate := func(hits, tries int) string {
		interval := sim.Interval(hits, tries)
		return fmt.Sprintf("%.1f%% (%.1f to %.1f)", 100*float64(hits)/float64(max(1, tries)), 100*interval[0], 100*interval[1])
	}
	endings, averages := map[string]int{}, map[string]float64{}
	for _, r := range reports {
		maps.Copy(endings, r.Endings)
		maps.Copy(averages, r.Averages)
	}
	row("", func(r sim.Report) string { return r.Setting })
	row("games, finished", func(r sim.Report) string { return fmt.Sprint(r.Games, ", ", r.Finished) })
	row("won (95% interval)", func(r sim.Report) string { return rate(r.Wins, r.Games) })
	for _, ending := range slices.Sorted(maps.Keys(endings)) {
		row("ending: "+ending, func(r sim.Report) string { return rate(r.Endings[ending], r.Games) })
	}
	for _, name := range slices.Sorted(maps.Keys(averages)) {
		row("average: "+strings.ReplaceAll(name, "_", " "), func(r sim.Report) string {
			return fmt.Sprintf("%.3f (median %.4g)", r.Averages[name], math.Round(1000*r.Medians[name])/1000)
		})
	}
	if !slices.ContainsFunc(reports, func(r sim.Report) bool { return r.Repeats == nil }) {
		row("of a run's last game, met before", func(r sim.Report) string { return fmt.Sprintf("%.1f%%", 100**r.Repeats) })
	}
	row("moves: least, median, most", func(r sim.Report) string {
		return fmt.Sprint(r.Length.Shortest, ", ", r.Length.Median, ", ", r.Length.Longest)
	})
	row("their spread", func(r sim.Report) (bars string) {
		for _, bin := range r.Length.Bins {
			top := slices.MaxFunc(r.Length.Bins, func(a, b sim.Bin) int { return a.Games - b.Games }).Games
			bars += string([]rune("▁▂▃▄▅▆▇█")[7*bin.Games/top])
		}
		return bars
	})
	row("seconds", func(r sim.Report) string { return fmt.Sprintf("%.1f", r.Seconds) })
	return w.Flush()
}
