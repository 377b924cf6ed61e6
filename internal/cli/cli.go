// Package cli is the commands.
package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
	"golang.org/x/term"
)

type commands struct {
	Serve   serve         `cmd:"" help:"Run the server. This is the default command."`
	Play    play          `cmd:"" help:"Play in the terminal, alone or at a running table."`
	Odds    oddsCommand   `cmd:"" help:"Give exact odds."`
	Version version       `cmd:"" help:"Report the build."`
	Sim     simulate      `cmd:"" help:"Play many games with bots, and report how they went."`
	Verify  verify        `cmd:"" help:"Recompute every roll in an archive."`
	Tables  tableCommands `cmd:"" help:"List, export, import and delete tables, and replace a host's link."`
	Backup  backup        `cmd:"" help:"Copy every table to a file, even while the server runs."`
	Restore restore       `cmd:"" help:"Add the tables of a backup to the store."`
	Pack    packCommands  `cmd:"" help:"Work with story packs."`
}

// console is where a command reads and writes.
type console struct {
	in       io.Reader
	out, err io.Writer
	// interactive is true if in and out are both a terminal. Progress is drawn only if errIsTerminal.
	interactive, errIsTerminal bool
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

var negative = regexp.MustCompile(`^-\d`)

// withCommand makes serve the default. The parser's own default would take a mistyped command for an
// argument of serve, and suggest nothing.
func withCommand(args []string) []string {
	if len(args) == 0 || strings.HasPrefix(args[0], "-") && args[0] != "--help" && args[0] != "-h" {
		return append([]string{"serve"}, args...)
	}
	return args
}

// These are used unless GOGC is set. More would save a busy server a little time, and cost it memory. The simulator keeps
// nothing of a game once it is over, so it can spare the memory.
const (
	GCPercent    = 150
	simGCPercent = 600
)

// heapSample is how many bytes are allocated for each sample in the heap's profile, which is seldom read.
const heapSample = 4 << 20

// collectAt sets how often Go's collector runs, unless the user has.
func collectAt(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}

// Main runs the command in the process's arguments, and gives its exit code.
func Main() int {
	collectAt(GCPercent)
	runtime.MemProfileRate = heapSample
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	parser := kong.Must(&commands{},
		kong.Name("vigil"),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Description("Play Last Breath and Final Destination, with every rule kept for you.\n\nExample:\n\n  vigil --lan"),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(console{os.Stdin, os.Stdout, os.Stderr, isTerminal(os.Stdin) && isTerminal(os.Stdout), isTerminal(os.Stderr)}),
	)
	command, err := parser.Parse(withCommand(os.Args[1:]))
	if err != nil {
		if at := slices.IndexFunc(os.Args, negative.MatchString); at >= 0 { // The parser takes it for a flag.
			err = fmt.Errorf("%q is negative, and no number here can be", os.Args[at])
		}
		fmt.Fprintf(os.Stderr, "vigil: %v\nSee vigil --help.\n", err)
		return 2
	}
	if err := command.Run(); err != nil {
		fmt.Fprintf(os.Stderr, "vigil: %v\n", err)
		return 1
	}
	return 0
}
