package sheet_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/sheet"
)

var layout = sheet.Layout{sheet.Required("seat", "座位"), sheet.Optional("note", "备注")}

func cellsOf(t *testing.T, file []byte) (rows [][]string) {
	t.Helper()
	table, err := sheet.Read(bytes.NewReader(file), "", layout)
	require.NoError(t, err)
	require.NoError(t, table.Err())
	for _, r := range table.Rows {
		rows = append(rows, []string{table.Text(r, "seat"), table.Text(r, "note")})
	}
	return rows
}

func written(t *testing.T, format sheet.Format, rows [][]string) []byte {
	var file bytes.Buffer
	require.NoError(t, sheet.Write(&file, format, layout.Header(true), func(add sheet.AddRow) error {
		for _, row := range rows {
			require.NoError(t, add(row...))
		}
		return nil
	}))
	return file.Bytes()
}

var awkward = []string{
	"007", "Müller", "王芳", `Ada "The Countess", of` + "\nLovelace", "=1+1", "'=1+1", "''@x", "+49 30 1234", "-3.5", "-A1", "＝1+1",
	"a;=1+1", "a\t=1+1", "a\n=1+1", "it's", "'quoted'", "_x000D_", "<b>&amp;</b>", "1e5", "110101199003071000", "2027-03-01",
}

func TestWhatIsWrittenReadsBackAndNeverRuns(t *testing.T) {
	var rows [][]string
	for _, text := range awkward {
		rows = append(rows, []string{text, text})
	}
	for _, format := range []sheet.Format{sheet.CSV, sheet.XLSX} {
		assert.Equal(t, rows, cellsOf(t, written(t, format, rows)), format)
	}
	assert.NotRegexp(t, `(?m)(^|[,;\t])"?([=+@＝]|-[A-Z])`, string(written(t, sheet.CSV, rows)))

	book, err := excelize.OpenReader(bytes.NewReader(written(t, sheet.XLSX, rows)))
	require.NoError(t, err)
	for row := range rows {
		formula, err := book.GetCellFormula("Sheet1", "A"+strconv.Itoa(row+2))
		require.NoError(t, err)
		assert.Empty(t, formula)
	}
}

func TestASingleColumnMayHaveEmptyOnesBesideIt(t *testing.T) {
	for _, file := range []string{"seat;;\n1;;\n", "seat,,\n1,,\n", ";seat\n;1\n", "seat\t\n1\t\n", "seat\n1\n"} {
		assert.Equal(t, [][]string{{"1", ""}}, cellsOf(t, []byte(file)), file)
	}
}

func TestAListKeepsItsItemsApart(t *testing.T) {
	items := []string{"Law, year 1", `"A"`, `27" screen`, "甲、乙", "plain"}
	for cell, want := range map[string][]string{
		sheet.JoinList(items):  items,
		"a; b，c|a\nd、、e":       {"a", "b", "c", "d", "e"},
		`"Quiet" zone; "x, y"`: {`"Quiet" zone`, "x, y"},
	} {
		table, err := sheet.Read(bytes.NewReader(written(t, sheet.CSV, [][]string{{"1", cell}})), "", layout)
		require.NoError(t, err)
		assert.Equal(t, want, *table.List(table.Rows[0], "note"))
	}
}

// workbook is edited as a person would, and saved.
func workbook(t *testing.T, edit func(book *excelize.File, set func(cell string, value, format any))) []byte {
	book := excelize.NewFile()
	edit(book, func(cell string, value, format any) {
		name, at, found := strings.Cut(cell, "!")
		if !found {
			name, at = "Sheet1", cell
		}
		_, err := book.NewSheet(name)
		require.NoError(t, err)
		style := &excelize.Style{Font: &excelize.Font{Bold: true}}
		switch format := format.(type) {
		case int:
			style.NumFmt = format
		case string:
			style.CustomNumFmt = &format
		}
		id, err := book.NewStyle(style)
		require.NoError(t, errors.Join(err, book.SetCellValue(name, at, value), book.SetCellStyle(name, at, at, id)))
	})
	file, err := book.WriteToBuffer()
	require.NoError(t, err)
	return file.Bytes()
}

func TestACellReadsAsItsValueWhateverItsFormat(t *testing.T) {
	const eight = 46447 + 1.0/3
	for _, c := range []struct {
		value, format any
		want          string
	}{
		{202312345678, nil, "202312345678"},
		{202312345678, 11, "202312345678"},
		{1234.5, 3, "1234.5"},
		{2.5, "0", "2.5"},
		{2.5, `0.0" m"`, "2.5"},
		{7, "000", "007"},
		{7, `"A"-00`, "A-07"},
		{"007", 49, "007"},
		{eight, 22, "2027-03-01 08:00:00"},
		{eight, "dd/mm/yy h:mm AM/PM", "2027-03-01 08:00:00"},
		{eight - 1e-9, `[$-804]yyyy"年"m"月"d"日" hh:mm;@`, "2027-03-01 08:00:00"},
		{46447, 14, "2027-03-01"},
		{"08:00 or so", 22, "08:00 or so"},
	} {
		file := workbook(t, func(_ *excelize.File, set func(string, any, any)) {
			set("A1", "seat", nil)
			set("A2", c.value, c.format)
		})
		assert.Equal(t, [][]string{{c.want, ""}}, cellsOf(t, file), "%v as %v", c.value, c.format)
	}
}

func TestAWorkbookAsPeopleLayItOut(t *testing.T) {
	file := workbook(t, func(book *excelize.File, set func(string, any, any)) {
		set("A1", "Read this first", nil)
		for cell, value := range map[string]string{"B1": "Our seats", "B4": "备注", "C4": " Seat ", "B5": "quiet", "C5": "1", "C6": "2", "C9": "3"} {
			set("List!"+cell, value, nil)
		}
		set("Old!A1", "seat", nil)
		set("Old!A2", "99", nil)
		set("Blank!A1", "seat", nil)
		require.NoError(t, errors.Join(book.MergeCell("List", "B1", "C1"), book.MergeCell("List", "B5", "B6"), book.SetSheetVisible("Old", false)))
	})
	assert.Equal(t, [][]string{{"1", "quiet"}, {"2", "quiet"}, {"3", ""}}, cellsOf(t, file))
}

func TestWhatCouldBeMisreadIsRefused(t *testing.T) {
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", Method: zip.Deflate, UncompressedSize64: 401 << 20})
	require.NoError(t, errors.Join(err, archive.Close()))

	damaged := workbook(t, func(book *excelize.File, _ func(string, any, any)) {
		book.Sheet.Delete("xl/worksheets/sheet1.xml")
		book.Pkg.Store("xl/worksheets/sheet1.xml", []byte(`<worksheet><sheetData><row><c t="str"><v>seat</v></c></row><row><c t="str"><v>R & D</v></c></row></sheetData></worksheet>`))
	})

	for want, file := range map[string][]byte{
		"XML syntax error":          damaged,
		"Row 3 is longer than 1 MB": []byte("seat\n1\n" + strings.Repeat(",", 2<<20)),
		`The sheets "Sheet1" and "Annex" both hold`: workbook(t, func(_ *excelize.File, set func(string, any, any)) {
			for _, cell := range []string{"A", "Annex!A"} {
				set(cell+"1", "seat", nil)
				set(cell+"2", 1, nil)
			}
		}),
		`row 2, column "seat": "1.10101199003071E+17" is what a spreadsheet made`: workbook(t, func(_ *excelize.File, set func(string, any, any)) {
			set("A1", "seat", nil)
			set("A2", 110101199003071000.0, nil)
		}),
		`no column "seat". Its header seems to be row 1: "desk"`: workbook(t, func(_ *excelize.File, set func(string, any, any)) { set("A1", "desk", nil) }),
		"The file is empty":                   workbook(t, func(*excelize.File, func(string, any, any)) {}),
		`row 2, column "seat": "2.02312E+11"`: []byte("seat\n2.02312E+11\n"),
		`row 3, column "note": "#N/A"`:        []byte("seat,note\n1,\n2,#N/A\n"),
		"old or password-protected":           []byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"),
		"unzip size exceeds":                  bomb.Bytes(),
	} {
		table, err := sheet.Read(bytes.NewReader(file), "", layout)
		if err == nil {
			err = table.Err()
		}
		assert.Equal(t, fault.InvalidInput, fault.CodeOf(err), want)
		assert.ErrorContains(t, err, want)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"seat,note\n1,\"a\"\"\"\n", "title\n\nseat;note\r\n1;\"x, y\"; z", "\xff\xfes\x00e\x00a\x00t\x00", "PK\x03\x04", "seat\tnote\n'=1\t\"\n"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		table, err := sheet.Read(bytes.NewReader(file), "", layout)
		if err != nil {
			require.Equal(t, fault.InvalidInput, fault.CodeOf(err))
			return
		}
		for _, r := range table.Rows {
			require.True(t, utf8.ValidString(table.Text(r, "seat")))
			if items := table.List(r, "note"); items != nil {
				require.NotContains(t, *items, "")
			}
		}
	})
}
