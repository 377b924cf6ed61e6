package store

// Owners gives each table one owner at a time. A SQLite folder has one owner for all its tables; in
// PostgreSQL each table has its own. Whoever dies loses what they owned.
type Owners interface {
	// Announce says where others can find this process. lost is called if it loses every table that it has claimed.
	Announce(self Owner, lost func()) error
	// Claim takes a table. If it is someone else's, the error is that *Owner.
	Claim(table string) error
	// Release gives up a table that was claimed.
	Release(table string)
	// Shared reports whether tables can pass from one running server to another.
	Shared() bool
	resign() error
}

// Owner is a process that owns tables. One that is only a command has no address.
type Owner struct {
	// URL is the scheme and host at which other processes reach it.
	URL string `json:"url"`
	// Key shows it that a request comes from someone who can read the store. It lasts as long as the process.
	Key string `json:"key"`
}

func (o *Owner) Error() string {
	if o.URL == "" {
		return "a vigil command is using it just now"
	}
	return "another Vigil, at " + o.URL + ", is using it"
}
