// Package backup copies a whole database to a file and back, with no program but PostgreSQL itself.
//
// A backup is one Zstandard frame, whose checksum covers all of it. Inside are a line of JSON, the manifest, and
// then each table's rows in COPY's text format, which every major version reads, closed by a line of `\.`.
package backup

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/klauspost/compress/zstd"

	"github.com/carrel-app/carrel/internal/store"
)

const (
	format = "carrel backup 1"
	// endOfTable is never a row, because COPY doubles each backslash in the data.
	endOfTable = "\\.\n"
	// window bounds the memory of writing and reading, and the length of a manifest.
	window = 1 << 20
)

type manifest struct {
	Format string `json:"format"`
	// Version is that of the last migration applied.
	Version   int64            `json:"version"`
	TakenAt   time.Time        `json:"takenAt"`
	Tables    []table          `json:"tables"`
	Sequences map[string]int64 `json:"sequences"`
}

// Summary says what was written or restored.
type Summary struct {
	TakenAt time.Time
	Rows    int64
	// LeftOut names the tables of a backup that Carrel did not make, and so could not restore.
	LeftOut []string
}

// File is a backup that is whole, and that this Carrel can restore.
type File struct {
	content io.ReadSeeker
	manifest
}

// Verify reads a backup to its end. It refuses one that is damaged, cut short or from a newer Carrel.
func Verify(content io.ReadSeeker) (*File, error) {
	f := &File{content: content}
	if err := f.read(func(table, io.Reader) error { return nil }); err != nil {
		return nil, err
	}
	if known := store.KnownVersion(); f.Version > known {
		return nil, fmt.Errorf("the backup is at version %d and this carrel knows only %d: run a newer carrel", f.Version, known)
	}
	return f, nil
}

// read gives visit each table's rows. Only at the end is it known whether they were sound.
func (f *File) read(visit func(table, io.Reader) error) error {
	if _, err := f.content.Seek(0, io.SeekStart); err != nil {
		return fmt.Errorf("a backup is read twice, so it must be a file: %w", err)
	}
	unpacked, err := zstd.NewReader(f.content, zstd.WithDecoderMaxWindow(window))
	if err != nil {
		return err
	}
	defer unpacked.Close()
	lines := bufio.NewReaderSize(unpacked, window)

	first, err := lines.ReadSlice('\n')
	if err != nil || json.Unmarshal(first, &f.manifest) != nil || f.Format != format {
		return because("this is not a backup that this carrel can read, or it is damaged", err)
	}
	for _, t := range f.Tables {
		rows := &section{lines: lines}
		err := visit(t, rows)
		if err == nil {
			_, err = io.Copy(io.Discard, rows)
		}
		if err != nil {
			return err
		}
	}
	if _, err := lines.ReadByte(); !errors.Is(err, io.EOF) {
		return damaged(err)
	}
	return nil
}

func damaged(cause error) error { return because("the backup is damaged or cut short", cause) }

func because(problem string, cause error) error {
	if cause == nil || errors.Is(cause, io.EOF) {
		return errors.New(problem)
	}
	return fmt.Errorf("%s: %w", problem, cause)
}

// section reads one table's rows, of any length.
type section struct {
	lines         *bufio.Reader
	unread        []byte
	midRow, ended bool
}

func (s *section) Read(to []byte) (n int, err error) {
	for n < len(to) {
		if s.ended {
			return n, io.EOF
		}
		if len(s.unread) == 0 {
			if s.unread, err = s.lines.ReadSlice('\n'); err != nil && !errors.Is(err, bufio.ErrBufferFull) {
				return n, damaged(err)
			}
			s.ended, s.midRow = !s.midRow && string(s.unread) == endOfTable, err != nil
			continue
		}
		copied := copy(to[n:], s.unread)
		n, s.unread = n+copied, s.unread[copied:]
	}
	return n, nil
}
