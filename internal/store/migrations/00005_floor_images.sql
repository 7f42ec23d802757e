-- +goose Up

-- A table of its own keeps the picture out of the room's row, which every booking reads and writes.
CREATE TABLE floor_images (
    room_id  bigint PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    data     bytea NOT NULL,
    format   text NOT NULL,
    pixels_x integer NOT NULL,
    pixels_y integer NOT NULL,
    x        double precision NOT NULL,
    y        double precision NOT NULL,
    width    double precision NOT NULL,
    opacity  double precision NOT NULL
);
