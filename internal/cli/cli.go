// Package cli is the commands.
package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

type commands struct {
	Serve  serve        `cmd:"" default:"withargs" help:"Run the server. This is the default command."`
	Sim    simulate     `cmd:"" help:"Play many games with bots, and report how they went."`
	Verify verify       `cmd:"" help:"Recompute every roll in an archive."`
	Pack   packCommands `cmd:"" help:"Work with story packs."`
}

// console is where a command reads and writes.
type console struct {
	in       io.Reader
	out, err io.Writer
}

// Main runs the command in the process's arguments, and gives its exit code.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	parser := kong.Must(&commands{},
		kong.Name("vigil"),
		kong.Description("Play Last Breath and Final Destination, with every rule kept for you."),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(console{os.Stdin, os.Stdout, os.Stderr}),
	)
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		fmt.Fprintf(os.Stderr, "vigil: %v\nSee vigil --help.\n", err)
		return 2
	}
	if err := command.Run(); err != nil {
		fmt.Fprintf(os.Stderr, "vigil: %v\n", err)
		return 1
	}
	return 0
}
