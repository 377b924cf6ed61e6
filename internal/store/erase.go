package store

import (
	"bufio"
	"bytes"
	"database/sql"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"time"
)

// secure_delete zeroes a row where it is, but not where it was before SQLite moved it to a neighbouring page.
// Only a replacement or a deletion moves rows, so after each, the unused middle of every page that it wrote
// is zeroed too. VACUUM would do that by rewriting the whole database while every table waited.
//
// The layouts are those of https://sqlite.org/fileformat2.html.
const (
	logHeader, frameHeader, leafHeader = 32, 24, 8
	// tableLeaf is the first byte of a page of rows.
	tableLeaf = 0x0d
	// maxPages keeps a page that starts with another's number from looking like a page of rows.
	maxPages = tableLeaf<<24 - 1
)

func (s *sqliteWriter) erase() error {
	pages, err := leftoversInLog(s.path + LogSuffix)
	if err != nil {
		return err
	}
	if err := s.zero(pages); err != nil {
		return err
	}
	if err := s.zeroAllOnce(); err != nil {
		return err
	}
	return s.emptyLog()
}

// zeroAllOnce clears what a release that zeroed no pages has left. user_version says whether that has been done.
func (s *sqliteWriter) zeroAllOnce() error {
	var done bool
	if err := s.db.QueryRow(`PRAGMA user_version`).Scan(&done); err != nil || done {
		return err
	}
	pages, err := s.leftoversInDatabase()
	if err != nil {
		return err
	}
	if err := s.zero(pages); err != nil {
		return err
	}
	_, err = s.db.Exec(`PRAGMA user_version = 1`)
	return err
}

func (s *sqliteWriter) leftoversInDatabase() (map[uint32]bool, error) {
	rows, err := s.db.Query(`SELECT pgno, data FROM sqlite_dbpage`)
	if err != nil {
		return nil, err
	}
	defer rows.Close() //nolint:errcheck // Err reports it.
	pages := map[uint32]bool{}
	for rows.Next() {
		var number uint32
		var page sql.RawBytes
		if err := rows.Scan(&number, &page); err != nil {
			return nil, err
		}
		if hasLeftovers(page) {
			pages[number] = true
		}
	}
	return pages, rows.Err()
}

// unused gives the bytes between the cell pointers and the cells of a page of rows. Other pages have none.
func unused(page []byte) []byte {
	if page[0] != tableLeaf {
		return nil
	}
	from, to := leafHeader+2*int(binary.BigEndian.Uint16(page[3:])), int(binary.BigEndian.Uint16(page[5:]))
	if from > to || to > len(page) {
		return nil
	}
	return page[from:to]
}

func hasLeftovers(page []byte) bool { return len(bytes.TrimLeft(unused(page), "\x00")) > 0 }

// leftoversInLog gives the numbers of the pages that were written to a log with something in their unused bytes.
func leftoversInLog(path string) (map[uint32]bool, error) {
	file, err := os.Open(path) // SQLite keeps no lock on this file, so closing it drops none.
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // It was only read.
	log, pages := bufio.NewReaderSize(file, 64<<10), map[uint32]bool{}
	header := make([]byte, logHeader)
	_, err = io.ReadFull(log, header)
	pageSize := binary.BigEndian.Uint32(header[8:])
	frame := make([]byte, frameHeader+min(max(pageSize, 512), 64<<10)) // A crash can leave any bytes there.
	for err == nil {
		_, err = io.ReadFull(log, frame)
		if err == nil && hasLeftovers(frame[frameHeader:]) {
			pages[binary.BigEndian.Uint32(frame)] = true
		}
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return pages, nil
	}
	return nil, err
}

// zero clears the unused bytes of some pages, as they stand now.
func (s *sqliteWriter) zero(pages map[uint32]bool) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // It does nothing after a commit.
	for number := range pages {
		var page []byte
		err := tx.QueryRow(`SELECT data FROM sqlite_dbpage WHERE pgno = ?`, number).Scan(&page)
		if err == nil && hasLeftovers(page) {
			clear(unused(page))
			_, err = tx.Exec(`UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?`, page, number)
		}
		if err != nil && !errors.Is(err, sql.ErrNoRows) { // The log also has pages that were never committed.
			return err
		}
	}
	return tx.Commit()
}

// emptyLog moves the log's pages into the database, and cuts it to nothing.
func (s *sqliteWriter) emptyLog() error {
	// SQLite waits for readers and writers, but not for another checkpoint.
	for start := time.Now(); time.Since(start) < time.Second; time.Sleep(time.Millisecond) {
		var busy bool
		err := s.db.QueryRow(`PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, new(int), new(int))
		if err != nil || !busy {
			return err
		}
	}
	return errors.New("another program is reading the database")
}
