package sheet

import (
	"encoding/csv"
	"io"

	"github.com/xuri/excelize/v2"

	"github.com/carrel-app/carrel/internal/fault"
)

// Format is a kind of file, and its name's extension.
type Format string

// The formats.
const (
	CSV  Format = "csv"
	XLSX Format = "xlsx"
)

// MediaType is the format's name in HTTP.
func (f Format) MediaType() string {
	if f == XLSX {
		return "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
	}
	return "text/csv; charset=utf-8"
}

// AddRow writes the next row of a file.
type AddRow func(cells ...string) error

// Write makes a file of a header and of the rows that fill adds. Every cell is text. It fails with InvalidInput
// for an unknown format, or for more rows than a workbook holds.
func Write(to io.Writer, format Format, header []string, fill func(AddRow) error) error {
	all := func(add AddRow) error {
		if err := add(header...); err != nil {
			return err
		}
		return fill(add)
	}
	switch format {
	case CSV:
		return writeCSV(to, all)
	case XLSX:
		return writeXLSX(to, len(header), all)
	default:
		return fault.New(fault.InvalidInput, "%.60q is not csv or xlsx.", format).On("format")
	}
}

func writeCSV(to io.Writer, fill func(AddRow) error) error {
	writer := csv.NewWriter(to)
	// Without a byte order mark, Excel reads UTF-8 in its computer's own encoding.
	if _, err := io.WriteString(to, "\ufeff"); err != nil {
		return err
	}
	var guarded []string
	err := fill(func(cells ...string) error {
		guarded = guarded[:0]
		for _, cell := range cells {
			guarded = append(guarded, Guard(cell))
		}
		return writer.Write(guarded)
	})
	if err != nil {
		return err
	}
	writer.Flush()
	return writer.Error()
}

func writeXLSX(to io.Writer, columns int, fill func(AddRow) error) error {
	book := excelize.NewFile()
	defer book.Close()
	stream, err := newTextSheet(book, columns)
	if err != nil {
		return err
	}
	var values []any
	rows := 0
	err = fill(func(cells ...string) error {
		if rows++; rows > excelize.TotalRows {
			return fault.New(fault.InvalidInput, "A workbook holds at most %d rows. Export fewer days, or CSV.", excelize.TotalRows).On("format")
		}
		values = values[:0]
		for _, cell := range cells {
			values = append(values, cell)
		}
		first, _ := excelize.CoordinatesToCellName(1, rows)
		return stream.SetRow(first, values)
	})
	if err != nil {
		return err
	}
	if err := stream.Flush(); err != nil {
		return err
	}
	return book.Write(to)
}

// newTextSheet formats the columns as text, so that 007 stays 007 when someone types it there.
func newTextSheet(book *excelize.File, columns int) (*excelize.StreamWriter, error) {
	const textFormat, width = 49, 22
	style, err := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	if err != nil {
		return nil, err
	}
	stream, err := book.NewStreamWriter(book.GetSheetName(0))
	if err != nil {
		return nil, err
	}
	if err := stream.SetColStyle(1, columns, style); err != nil {
		return nil, err
	}
	return stream, stream.SetColWidth(1, columns, width)
}
