package sheet

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"regexp"
	"slices"

	"github.com/xuri/excelize/v2"
	"golang.org/x/sync/errgroup"

	"github.com/carrel-app/carrel/internal/fault"
)

const (
	// maxUnpacked leaves room for the most rows. All of it stays in memory, and so out of temporary files.
	maxUnpacked = 400 << 20
	// titleRows is how far down a sheet its header is looked for.
	titleRows = 100
)

// readXLSX returns the header and the rows below it, from the one visible sheet that has such a list.
func readXLSX(content []byte, layout Layout) ([]Row, error) {
	book, err := excelize.OpenReader(bytes.NewReader(content), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil || len(book.GetSheetList()) == 0 {
		return nil, unreadable(err)
	}
	defer book.Close()
	if err := showValues(book); err != nil {
		return nil, unreadable(err)
	}
	// The second look at the XML takes half as long as the first, so it runs beside it.
	var inspection errgroup.Group
	var mergesDown bool
	inspection.Go(func() (err error) {
		mergesDown, err = inspect(book)
		return err
	})
	rows, name, err := readList(book, layout)
	switch damage := inspection.Wait(); {
	case damage != nil:
		return nil, unreadable(damage)
	case name == "" || !mergesDown:
		return rows, err
	default:
		return rows, fillMerged(book, name, rows[1:])
	}
}

// readList returns the rows of the likeliest sheet, and its name if it has every required column.
func readList(book *excelize.File, layout Layout) ([]Row, string, error) {
	var best []Row
	chosen, fewest := "", len(layout)+1
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		rows, missing, err := readSheet(book, name, layout)
		switch {
		case err != nil:
			return nil, "", err
		case missing == 0 && fewest == 0 && len(rows) > 1 && len(best) > 1:
			return nil, "", BadFile("The sheets %q and %q both hold such a list. Put the rows on one sheet, or hide the other.", chosen, name)
		case len(rows) > 0 && (missing < fewest || missing == 0 && len(rows) > 1):
			best, chosen, fewest = rows, name, missing
		}
	}
	if fewest > 0 {
		chosen = ""
	}
	return best, chosen, nil
}

func unreadable(cause error) error {
	return BadFile("The file is not a workbook that can be read (%.200s). Save it again as .xlsx, or as CSV.",
		cmp.Or[error](cause, fault.New(fault.InvalidInput, "it has no sheet")))
}

// readSheet returns the rows from the likeliest header down, and how many required columns that lacks. Of a
// sheet with no whole header it reads only the top.
func readSheet(book *excelize.File, name string, layout Layout) (rows []Row, fewest int, err error) {
	lines, err := book.Rows(name)
	if err != nil {
		return nil, 0, unreadable(err)
	}
	defer lines.Close()
	fewest = len(layout) + 1
	for number := 1; lines.Next() && (fewest == 0 || number <= titleRows); number++ {
		cells, err := lines.Columns()
		if err != nil {
			return nil, 0, unreadable(err)
		}
		exposeRounded(book, name, number, cells)
		next := newRow(number, cells)
		switch {
		case len(next.cells) == 0:
		case len(next.cells) > maxColumns:
			return nil, 0, BadFile("Row %d has more than %d columns.", number, maxColumns)
		case len(rows) > maxRows:
			return nil, 0, tooManyRows()
		case fewest == 0:
			rows = append(rows, next)
		case len(layout.missing(next.cells)) < fewest:
			rows, fewest = []Row{next}, len(layout.missing(next.cells))
		}
	}
	if err := lines.Error(); err != nil {
		return nil, 0, unreadable(err)
	}
	return rows, fewest, nil
}

// inspect fails if a sheet's XML is damaged, which excelize would take for its end. It reports whether any cells are
// merged downwards, since listing them takes the memory of the whole sheet.
func inspect(book *excelize.File) (mergesDown bool, err error) {
	book.Pkg.Range(func(name, part any) bool {
		content, _ := part.([]byte)
		if sheet, _ := path.Match("xl/worksheets/*.xml", name.(string)); !sheet {
			return true
		}
		decoder := xml.NewDecoder(bytes.NewReader(content))
		decoder.CharsetReader = book.CharsetReader
		for err == nil {
			var token xml.Token
			token, err = decoder.Token()
			if element, ok := token.(xml.StartElement); ok && element.Name.Local == "mergeCell" && len(element.Attr) > 0 {
				rows := digits.FindAllString(element.Attr[0].Value, 2)
				mergesDown = mergesDown || len(rows) == 2 && rows[0] != rows[1]
			}
		}
		if errors.Is(err, io.EOF) {
			err = nil
		}
		return err == nil
	})
	return mergesDown, err
}

var digits = regexp.MustCompile(`\d+`)

// fillMerged gives the value of a cell that is merged downwards to each row that it spans.
func fillMerged(book *excelize.File, name string, rows []Row) error {
	merged, err := book.GetMergeCells(name, true)
	if err != nil {
		return unreadable(err)
	}
	for _, area := range merged {
		column, top, _ := excelize.CellNameToCoordinates(area.GetStartAxis())
		_, bottom, _ := excelize.CellNameToCoordinates(area.GetEndAxis())
		first, found := slices.BinarySearchFunc(rows, top, func(r Row, number int) int { return r.Number - number })
		if !found || column < 1 || rows[first].Cell(column-1) == "" {
			continue
		}
		for i := first + 1; i < len(rows) && rows[i].Number <= bottom; i++ {
			rows[i].cells = append(rows[i].cells, make([]string, max(0, column-len(rows[i].cells)))...)
			rows[i].cells[column-1] = rows[first].cells[column-1]
		}
	}
	return nil
}
