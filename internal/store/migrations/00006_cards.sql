-- +goose Up
-- A kiosk finds a reader by their card. A hash index takes a value of any length.
CREATE INDEX users_card ON users USING hash (lower(coalesce(attributes ->> 'card', attributes ->> '卡号')));
