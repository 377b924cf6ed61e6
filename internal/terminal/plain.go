package terminal

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Plain plays in numbered lines, with no colour and no redrawing, for screen readers and pipes.
func Plain(ctx context.Context, seat Seat, in *bufio.Reader, out io.Writer) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := &session{ctx: ctx, seat: seat, notice: help}
	if err := s.refresh(nil); err != nil {
		return err
	}
	lines, news := make(chan string), seat.watch(ctx)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(in); scanner.Scan(); {
			select {
			case lines <- scanner.Text():
			case <-ctx.Done():
				return
			}
		}
	}()
	const recap = 12
	read, table, asked := max(0, len(s.log)-recap), []string(nil), ""
	switched := s.switched
	for !s.done {
		if s.switched != switched {
			read, switched = max(0, min(read, len(s.log)-recap)), s.switched
		}
		for _, e := range s.told(s.log[read:]) {
			fmt.Fprintln(out, entryLine(e))
		}
		read = len(s.log)
		now := s.view.table(false)
		for _, line := range now {
			if s.looking || !slices.Contains(table, line) {
				fmt.Fprintln(out, "  | "+line)
			}
		}
		table, s.looking = now, false
		if s.view.Over {
			return nil
		}
		title, choices := s.question()
		if more := s.unlisted(); more != "" {
			choices = append(choices, more)
		}
		if question := strings.Join(append([]string{title}, choices...), "\n  "); question != asked || s.notice != "" {
			fmt.Fprintln(out, strings.TrimPrefix(s.notice+"\n"+question, "\n"))
			asked, s.notice = question, ""
		}
		select {
		case line, open := <-lines:
			asked = ""
			if !open {
				return nil
			}
			s.hear(line)
		case struck := <-news:
			if err := s.refresh(struck); err != nil {
				s.notice = Safe(err.Error())
			}
		case <-ctx.Done():
			return nil
		}
	}
	return nil
}
