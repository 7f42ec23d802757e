package graph_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/graph/model"
)

var encode = base64.StdEncoding.EncodeToString

func blankPNG(width, height int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height)))
	return file.Bytes()
}

func TestAFloorImageIsSetMovedReplacedAndRemoved(t *testing.T) {
	a := newAPI(t)
	place := func() string {
		return a.read(a.room, model.RoomKind, `floorImage { x y width height opacity }`).Get("floorImage").Raw
	}
	url := func() string {
		return a.read(a.room, model.RoomKind, `floorImage { dataUrl }`).Get("floorImage.dataUrl").Str
	}
	assert.Equal(t, "data", a.try(a.admin, "floorImageSet", vars{"roomId": a.room, "x": 1}, "").Get("userErrors.0.field.1").Str)
	assert.Equal(t, "null", place())

	drawing := encode(blankPNG(40, 20))
	a.must("floorImageSet", vars{"roomId": a.room, "data": drawing}, "")
	assert.JSONEq(t, `{"x": 0, "y": 0, "width": 30, "height": 15, "opacity": 0.5}`, place())
	a.must("floorImageSet", vars{"roomId": a.room, "x": -2, "y": 3.5, "width": 10, "opacity": 0}, "")
	assert.Equal(t, "data:image/png;base64,"+drawing, url())

	var photo bytes.Buffer
	require.NoError(t, jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 8, 16)), nil))
	a.must("floorImageSet", vars{"roomId": a.room, "data": encode(photo.Bytes())}, "")
	assert.Equal(t, "data:image/jpeg;base64,"+encode(photo.Bytes()), url())
	for field, value := range map[string]float64{"x": 1e6, "width": 0, "opacity": 1.5} {
		assert.Equal(t, field, a.try(a.admin, "floorImageSet", vars{"roomId": a.room, field: value}, "").Get("userErrors.0.field.1").Str)
	}
	assert.JSONEq(t, `{"x": -2, "y": 3.5, "width": 10, "height": 20, "opacity": 0}`, place())

	a.must("floorImageRemove", vars{"id": a.room}, "")
	a.must("floorImageRemove", vars{"id": a.room}, "")
	assert.Equal(t, "null", place())
	actions := a.admin.Data(`{ auditEntries(first: 3) { nodes { action } } }`, nil).Get("auditEntries.nodes.#.action").Raw
	assert.JSONEq(t, `["room.remove_image", "room.set_image", "room.set_image"]`, actions)

	a.must("floorImageSet", vars{"roomId": a.room, "data": drawing}, "")
	a.must("roomDelete", vars{"id": a.room}, "")
	assert.Equal(t, "NOT_FOUND", a.try(a.admin, "floorImageSet", vars{"roomId": a.room, "data": drawing}, "").Get("userErrors.0.code").Str)
}

func TestAFloorImageIsARasterOfBoundedSize(t *testing.T) {
	a := newAPI(t)
	sound := blankPNG(64, 64)
	a.must("floorImageSet", vars{"roomId": a.room, "data": encode(sound)}, "")

	script := []byte(`<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>`)
	var animation bytes.Buffer
	require.NoError(t, gif.Encode(&animation, image.NewPaletted(image.Rect(0, 0, 1, 1), color.Palette{color.Black}), nil))
	for name, c := range map[string]struct{ data, says string }{
		"an SVG with a script":    {encode(script), "PNG or JPEG"},
		"one behind a PNG header": {encode(slices.Concat(sound[:33], script)), "PNG or JPEG"},
		"a data URL":              {"data:image/svg+xml;base64," + encode(script), "base64"},
		"a GIF":                   {encode(animation.Bytes()), "PNG or JPEG"},
		"nothing":                 {"", "PNG or JPEG"},
		"half a file":             {encode(sound[:len(sound)/2]), "whole"},
		"too many pixels":         {encode(blankPNG(2_561, 1)), "2560 pixels"},
		"too many bytes":          {encode(slices.Concat(sound, make([]byte, 700_000))), "700000 bytes"},
	} {
		refusal := a.try(a.admin, "floorImageSet", vars{"roomId": a.room, "data": c.data}, "").Get("userErrors.0")
		assert.Equal(t, "INVALID_INPUT", refusal.Get("code").Str, name)
		assert.Contains(t, refusal.Get("message").Str, c.says, name)
	}
	assert.Equal(t, "data:image/png;base64,"+encode(sound), a.read(a.room, model.RoomKind, `floorImage { dataUrl }`).Get("floorImage.dataUrl").Str)
}
