package table

var errStoreFull = unavailable("store_full", "This server has no room for another table. Those already here can go on. Delete one that you have finished with, or ask whoever runs the server.")

// overQuota tells the operator that a new table was refused, and gives what to tell the caller.
func (h *Hall) overQuota() error {
	h.log.Warn("refused a new table; delete some, or raise --quota", "quota", h.store.Quota)
	return errStoreFull
}
