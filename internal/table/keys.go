package table

import "maps"

// keyring has the member whom each key opens.
type keyring struct {
	members map[string]*Member
	// changes counts every change, so that a watcher need not try its key again at every move.
	changes int
}

func (k *keyring) opens(key string) *Member { return k.members[key] }

func (k *keyring) add(key string, m *Member) {
	if k.members == nil {
		k.members = map[string]*Member{}
	}
	k.members[key] = m
	k.changes++
}

func (k *keyring) remove(key string) {
	delete(k.members, key)
	k.changes++
}

// revoke removes all of a member's keys.
func (k *keyring) revoke(m *Member) {
	maps.DeleteFunc(k.members, func(_ string, owner *Member) bool { return owner == m })
	k.changes++
}

// KeyChanges grows whenever Opens may come to give another answer.
func (t *Table) KeyChanges() int { return t.keys.changes }
