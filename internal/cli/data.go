package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// data is the flag of every command that opens the store.
type data struct {
	Data string `env:"VIGIL_DATA" placeholder:"DIR" help:"Folder for the database. By default, vigil in your data folder."`
}

func (d data) folder() (string, error) {
	if d.Data != "" {
		return d.Data, nil
	}
	if xdg := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(xdg) {
		return filepath.Join(xdg, "vigil"), nil
	}
	find, below := os.UserHomeDir, ".local/share/vigil"
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		find, below = os.UserConfigDir, "vigil"
	}
	base, err := find()
	if err != nil {
		return "", fmt.Errorf("cannot find your data folder (%w); name one with --data", err)
	}
	return filepath.Join(base, below), nil
}
