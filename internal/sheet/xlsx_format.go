package sheet

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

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
