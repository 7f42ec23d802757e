-- +goose Up
-- Only ended reservations are in these, so a booking writes to none of them.
CREATE INDEX reservation_ended_by_start ON reservations (starts_at, id) WHERE ended_at IS NOT NULL;
CREATE INDEX reservation_ended_long ON reservations (starts_at, id)
    WHERE ended_at IS NOT NULL AND ends_at - starts_at > interval '24 hours';

CREATE INDEX reservation_ended_badly ON reservations (status, starts_at, id) WHERE ended_at IS NOT NULL AND status <> 'COMPLETED';
-- Without this, the planner takes a third of all reservations to be long.
CREATE STATISTICS reservation_length ON (ends_at - starts_at) FROM reservations;

-- Folding the letter case of every name would take ten times as long as the search itself.
ALTER TABLE users ADD sought text GENERATED ALWAYS AS (username_key || E'\n' || lower(coalesce(name, '') || E'\n' || coalesce(email, ''))) STORED;
CREATE INDEX users_groups ON users USING gin (groups jsonb_path_ops);
CREATE INDEX users_staff ON users (role) WHERE role <> 'READER';
CREATE INDEX users_inactive ON users (id) WHERE NOT active;
CREATE INDEX users_blocked ON users (blocked_until) WHERE blocked_until IS NOT NULL;

CREATE INDEX violation_at ON violations (at);
