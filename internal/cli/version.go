package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

type version struct{}

func (*version) Help() string { return "Example:\n\n  vigil version" }

func (*version) Run(con console) error {
	built := "(unknown)"
	if info, ok := debug.ReadBuildInfo(); ok {
		built = info.Main.Version // It has the commit, where the build had one.
	}
	_, err := fmt.Fprintln(con.out, "vigil", built, runtime.Version(), runtime.GOOS+"/"+runtime.GOARCH)
	return err
}
