package transfer_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/transfer"
)

const clean = "building,room,seat,area,row,column\n图书馆,Café,007,,1,2.5\n图书馆,Café,8,Quiet zone,1,4\n"

func encode(t *testing.T, charset encoding.Encoding, text string) string {
	encoded, err := charset.NewEncoder().String(text)
	require.NoError(t, err)
	return encoded
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	l := newLibrary(t)
	l.importSeats(clean, berlin)
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	requireSame := func(name, file string, options transfer.SeatOptions) {
		assert.Equal(t, []sheet.Tally{{Kind: "buildings", Unchanged: 1}, {Kind: "rooms", Unchanged: 1}, {Kind: "seats", Unchanged: 2}},
			l.importSeats(file, options).Tallies, name)
	}

	for name, file := range map[string]string{
		"BOM":                 "\ufeff" + clean,
		"UTF-16LE with tabs":  encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), replace(",", "\t", "\n", "\r\n")),
		"UTF-16BE":            encode(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"CR":                  replace("\n", "\r"),
		"semicolons":          replace(",", ";", ".", ","),
		"a title":             "Our \"new\" seats; by room, 2027\nRoom,Café\n,,,\n\n" + clean,
		"empty rows":          replace("\n", "\n\n,,,,,\n"),
		"empty columns":       "," + replace("\n", ",,\n,"),
		"spaces":              replace(",", " , ", " ", "\u00a0"),
		"exponents":           replace("2.5", "2.5E+00"),
		"decomposed accents":  replace("é", "e\u0301"),
		"the header repeated": replace("2.5\n", "2.5\nbuilding,room,seat,area,row,column\n"),
		"another order":       "SEAT,Column,Row,Area,Room,Building\n007,2.5,1,,Café,图书馆\n\"8\", \"4\",1,Quiet zone,Café,图书馆",
		"Chinese":             replace("building,room,seat,area,row,column", "楼宇,阅览室,座位号,区域,行,列", ",4", ",４"),
		"only what is needed": "building,room,seat\n图书馆,Café,007\n图书馆,Café,8\n",
		"no trailing commas":  "building,room,seat,area\n图书馆,Café,007\n图书馆,Café,8,Quiet zone\n",
	} {
		requireSame(name, file, berlin)
	}
	requireSame("GB18030", encode(t, simplifiedchinese.GB18030, clean), transfer.SeatOptions{Encoding: "GB18030"})
}

func TestUnreadableFiles(t *testing.T) {
	l := newLibrary(t)
	for message, file := range map[string]string{
		"The file is empty":                                     "\n,,\n",
		"Row 2 has bytes that do not decode as UTF-8":           encode(t, simplifiedchinese.GB18030, clean),
		"Row 4 has bytes that do not decode":                    "\ufeff" + clean + "\xff",
		"not a workbook that can be read":                       "PK\x03\x04\x14\x00",
		`no column "seat". Its header seems to be row 2`:        "Seats\nbuilding;room;desk\nMain;Hall;1\n",
		`The columns "seat" and "座位" in row 1 both mean "seat"`: "building,room,seat,座位\n",
		"Row 3 has a stray or unclosed quote":                   "Seats\nbuilding,room,seat\nMain,\"Hall,1\nMain,Hall,2\n",
		`row 2, column 4: "1" has no header`:                    "building,room,seat\nMain,Hall, east,1\n",
		"more than 100 columns":                                 "building,room,seat" + strings.Repeat(",x", 98),
		"more than 500000 rows":                                 "building,room,seat\n" + strings.Repeat("a,\n", 500_001),
		"larger than 100 MB":                                    strings.Repeat("\n", 100<<20+1),
	} {
		_, err := l.ImportSeats(t.Context(), admin, strings.NewReader(file), berlin)
		assert.Equal(t, fault.InvalidInput, fault.CodeOf(err), message)
		assert.ErrorContains(t, err, message)
	}
	_, err := l.ImportSeats(t.Context(), admin, strings.NewReader(clean), transfer.SeatOptions{Encoding: "klingon"})
	assert.ErrorContains(t, err, `"klingon" is not an encoding`)
	assert.Zero(t, l.db.Building.Query().CountX(t.Context()))
}

func TestALongListOfProblemsIsCut(t *testing.T) {
	l := newLibrary(t)
	_, err := l.ImportSeats(t.Context(), admin, strings.NewReader("building,room,seat\n"+strings.Repeat("Main,Hall,\n", 1_005)), berlin)
	listed := problems(t, err)
	require.Len(t, listed, 1_001)
	assert.Equal(t, "and 5 more", listed[1_000])
}
