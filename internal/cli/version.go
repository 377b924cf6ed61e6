package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
)

// release is this version's number. CHANGELOG.md opens with it.
const release = "2.0.0"

// archived is filled in by "git archive", which is how a download of the source has a commit.
const archived = "$Format:%H$"

type version struct{}

func (*version) Help() string { return "Example:\n\n  vigil version" }

func (*version) Run(con console) error {
	_, err := fmt.Fprintf(con.out, "vigil %s (%s) %s %s/%s\n", release, commit(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}

// commit names what was built. "go run" notes none, unless it is given -buildvcs.
func commit() string {
	settings := map[string]string{"vcs.revision": archived}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			settings[setting.Key] = setting.Value
		}
	}
	hash := settings["vcs.revision"]
	switch {
	case strings.HasPrefix(hash, "$"):
		return "no commit was noted; use go build"
	case settings["vcs.modified"] == "true":
		return "commit " + hash[:12] + ", with changes"
	}
	return "commit " + hash[:12]
}
