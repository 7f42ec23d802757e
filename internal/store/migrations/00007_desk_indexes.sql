-- +goose Up
-- Only ended reservations are in these, so a booking writes to none of them.
CREATE INDEX reservation_ended_by_start ON reservations (starts_at, id) WHERE ended_at IS NOT NULL;
CREATE INDEX reservation_ended_long ON reservations (starts_at, id)
    WHERE ended_at IS NOT NULL AND ends_at - starts_at > interval '24 hours';

CREATE INDEX violation_at ON violations (at);
CREATE INDEX complaint_seat_id ON complaints (seat_id) WHERE resolved_at IS NULL;
