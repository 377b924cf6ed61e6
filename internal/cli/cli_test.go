package cli

import (
	"encoding/json"
	"net"
	"os"
	"regexp"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"vigil/internal/server/servertest"
	"vigil/internal/store"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"vigil": func() { os.Exit(Main()) }})
}

func TestCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("VIGIL_DATA", env.WorkDir+"/data")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// advise writes a file that takes advice until any game is over.
			"advise": func(ts *testscript.TestScript, _ bool, args []string) {
				lines := []byte("\ndetails\n") // An empty line takes the offer to resume.
				for range 3000 {
					lines = append(lines, "a\n"...)
				}
				ts.Check(os.WriteFile(ts.MkAbs(args[0]), lines, 0o600))
			},
			// examples writes each pack in the manual to a file, in order.
			"examples": func(ts *testscript.TestScript, _ bool, args []string) {
				manual, err := os.ReadFile("../../docs/packs.md")
				ts.Check(err)
				packs := regexp.MustCompile("(?s)```yaml\n(game:.*?)```").FindAllSubmatch(manual, -1)
				if len(packs) != len(args) {
					ts.Fatalf("the manual has %d packs", len(packs))
				}
				for i, name := range args {
					ts.Check(os.WriteFile(ts.MkAbs(name), packs[i][1], 0o600))
				}
			},
			// first sets a variable to the first table id in what was printed.
			"first": func(ts *testscript.TestScript, _ bool, args []string) {
				ts.Setenv(args[0], regexp.MustCompile(`\w{16}`).FindString(ts.ReadFile("stdout")))
			},
			// served waits for a server to take the data folder.
			"served": func(ts *testscript.TestScript, _ bool, _ []string) {
				for range 1000 {
					var owner store.Owner
					if text, _ := os.ReadFile(ts.MkAbs("data/" + store.OwnerName)); json.Unmarshal(text, &owner) == nil && owner.URL != "" {
						if conn, err := net.Dial("tcp", owner.URL[len("http://"):]); err == nil {
							ts.Check(conn.Close())
							return
						}
					}
					time.Sleep(20 * time.Millisecond)
				}
				ts.Fatalf("no server started")
			},
			// table makes a table at which the GM has said something with escape codes in it, and sets LINK.
			"table": func(ts *testscript.TestScript, _ bool, _ []string) {
				server := servertest.Start(t)
				gm := server.Open("last-breath", "Gale")
				gm.Move(servertest.Object{"type": "say", "text": "Boo\x1b[2J\u009b31m"})
				ts.Setenv("LINK", server.URL+"/join/"+gm.Invite)
			},
		},
	})
}
