package sheet

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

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
	var best []Row
	chosen, fewest := "", len(layout)+1
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		rows, missing, err := readSheet(book, name, layout)
		switch {
		case err != nil:
			return nil, err
		case missing == 0 && fewest == 0 && len(rows) > 1 && len(best) > 1:
			return nil, BadFile("The sheets %q and %q both hold such a list. Put the rows on one sheet, or hide the other.", chosen, name)
		case len(rows) > 0 && (missing < fewest || missing == 0 && len(rows) > 1):
			best, chosen, fewest = rows, name, missing
		}
	}
	if fewest > 0 {
		return best, nil
	}
	return best, fillMerged(book, chosen, best[1:])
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

var rounded = regexp.MustCompile(`^\d{15}0+$`)

// exposeRounded writes a number that has lost its last digits as a spreadsheet shows it, so that it is refused.
func exposeRounded(book *excelize.File, name string, number int, cells []string) {
	for i, cell := range cells {
		if !strings.HasSuffix(cell, "0") || !rounded.MatchString(cell) {
			continue
		}
		at, _ := excelize.CoordinatesToCellName(i+1, number)
		if kind, _ := book.GetCellType(name, at); kind == excelize.CellTypeUnset || kind == excelize.CellTypeNumber {
			value, _ := strconv.ParseFloat(cell, 64)
			cells[i] = strconv.FormatFloat(value, 'E', 14, 64)
		}
	}
}

var (
	formatLiteral = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|\\.|(?i)general`)
	// A format such as 000 or "A"-00 is how a spreadsheet keeps a label like 007.
	labelFormat = regexp.MustCompile(`^-?0[-0]*$`)
)

// showValues changes the formats of a workbook, so that a date reads with its year first, whatever its owner's
// habit, and a number neither rounded nor grouped.
func showValues(book *excelize.File) error {
	if book.Styles == nil || book.Styles.CellXfs == nil {
		return nil
	}
	ids := map[string]*int{"": new(-1)} // No format has this id, which leaves a value as it is stored.
	codes := make([]string, len(book.Styles.CellXfs.Xf))
	for index := range codes {
		style, err := book.GetStyle(index)
		if err != nil {
			return err
		}
		code := plainFormat(style)
		codes[index] = code
		if ids[code] == nil {
			added, err := book.NewStyle(&excelize.Style{CustomNumFmt: &code})
			if err != nil {
				return err
			}
			ids[code] = book.Styles.CellXfs.Xf[added].NumFmtID
		}
	}
	for index, code := range codes {
		book.Styles.CellXfs.Xf[index].NumFmtID = ids[code]
	}
	return nil
}

func plainFormat(style *excelize.Style) string {
	const date, clock = "yyyy-mm-dd", "hh:mm:ss"
	if style.CustomNumFmt == nil {
		// The built-in formats (ECMA-376, 18.8.30).
		switch id := style.NumFmt; {
		case id == 22:
			return date + " " + clock
		case id >= 18 && id <= 21, id >= 32 && id <= 35, id >= 45 && id <= 47, id == 55, id == 56:
			return clock
		case id >= 14 && id <= 17, id >= 27 && id <= 36, id >= 50 && id <= 58:
			return date
		default:
			return ""
		}
	}
	var parts []string
	marks := strings.ToLower(formatLiteral.ReplaceAllString(*style.CustomNumFmt, ""))
	if labelFormat.MatchString(marks) && *style.CustomNumFmt != "0" {
		return *style.CustomNumFmt
	}
	if strings.ContainsAny(marks, "yd") {
		parts = append(parts, date)
	}
	if strings.ContainsAny(marks, "hs") {
		parts = append(parts, clock)
	}
	return strings.Join(parts, " ")
}

// fillMerged gives the value of a cell that is merged downwards to each row that it spans.
func fillMerged(book *excelize.File, name string, rows []Row) error {
	// Listing merged cells parses the whole sheet again, and few workbooks have any.
	merges := false
	book.Pkg.Range(func(_, part any) bool {
		content, _ := part.([]byte)
		merges = bytes.Contains(content, []byte("mergeCell "))
		return !merges
	})
	if !merges {
		return nil
	}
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
