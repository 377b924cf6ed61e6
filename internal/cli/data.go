package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"vigil/internal/store"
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

// database is the flags of every command that works on either store.
type database struct {
	data
	Postgres string `env:"VIGIL_POSTGRES" placeholder:"URL" help:"Keep tables in this PostgreSQL, which several servers can share."`
}

// open opens a store that is there already. A command on a mistyped folder must not find it empty.
func (d database) open(ctx context.Context) (*store.Store, error) {
	folder, err := d.location()
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(filepath.Join(folder, store.FileName)); d.Postgres == "" && errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no Vigil database in %s; name the folder with --data, or use --postgres", folder)
	}
	return d.create(ctx)
}

func (d database) create(ctx context.Context) (*store.Store, error) {
	folder, err := d.location()
	if err != nil {
		return nil, err
	}
	return store.Open(ctx, folder, d.Postgres)
}

// location is the data folder, or "" if none is needed.
func (d database) location() (string, error) {
	if d.Postgres != "" {
		return "", nil
	}
	return d.folder()
}
