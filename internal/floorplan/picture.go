package floorplan

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	_ "image/jpeg" // The two formats that a floor image may have.
	_ "image/png"

	"github.com/carrel-app/carrel/internal/fault"
)

const (
	// maxPictureBytes fits in a request as base64.
	maxPictureBytes = 700_000
	maxPictureSide  = 2_560
)

// picture is a file that is known to decode as a raster image, which cannot hold a script.
type picture struct {
	data []byte
	// format is what the decoder found, and never what the sender claimed.
	format string
	pixels image.Point
}

func readPicture(encoded string) (picture, error) {
	refuse := func(flaw *fault.Error) (picture, error) { return picture{}, flaw.On("data") }
	unreadable := fault.New(fault.InvalidInput, "A floor image must be a whole PNG or JPEG file, in base64.")

	data, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return refuse(unreadable)
	}
	if len(data) > maxPictureBytes {
		return refuse(fault.New(fault.InvalidInput, "A floor image has at most %d bytes.", maxPictureBytes))
	}
	// The header comes first, since a small file can claim more pixels than there is memory for.
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || (format != "png" && format != "jpeg") || min(header.Width, header.Height) < 1 {
		return refuse(unreadable)
	}
	if max(header.Width, header.Height) > maxPictureSide {
		return refuse(fault.New(fault.InvalidInput, "A floor image has at most %d pixels a side.", maxPictureSide))
	}
	if _, _, err := image.Decode(bytes.NewReader(data)); err != nil {
		return refuse(unreadable)
	}
	return picture{data, format, image.Pt(header.Width, header.Height)}, nil
}

// DataURL is the picture in a form that a page can show.
func (p picture) DataURL() string {
	return "data:image/" + p.format + ";base64," + base64.StdEncoding.EncodeToString(p.data)
}

// String words the picture for the audit log.
func (p picture) String() string {
	if p.data == nil {
		return ""
	}
	return fmt.Sprintf("%s %dx%d", p.format, p.pixels.X, p.pixels.Y)
}
