-- Everything about the person $1. Columns are listed one by one, so that a new secret is never exported by default.
WITH places AS NOT MATERIALIZED (
    SELECT seats.id AS seat_id, buildings.name AS building, rooms.name AS room, label AS seat
    FROM seats JOIN rooms ON rooms.id = room_id JOIN buildings ON buildings.id = building_id
), account AS (
    SELECT username, name, email, role, groups, attributes, active, language, created_at AS "createdAt",
           password_hash IS NOT NULL AS "hasPassword", issuer, subject, granted,
           make_interval(secs => extra_time / 1e9) AS "extraTime", extra_breaks AS "extraBreaks",
           reported_at AS "lastReportedASeat", gate_at AS "lastAtGate", (SELECT name FROM buildings WHERE id = inside_building_id) AS inside
    FROM users WHERE id = $1
)
SELECT json_strip_nulls(json_build_object(
    'account', (SELECT to_json(account) FROM account),
    'credentials', ARRAY(SELECT to_json(item) FROM (
        SELECT kind, name, scope, created_at AS "createdAt", expires_at AS "expiresAt"
        FROM credentials WHERE user_id = $1 ORDER BY id) item),
    'favourites', ARRAY(SELECT to_json(item) FROM (
        SELECT building, room, seat FROM user_favourites JOIN places USING (seat_id) WHERE user_id = $1 ORDER BY seat_id) item),
    'reservations', ARRAY(SELECT to_json(item) FROM (
        SELECT id, building, room, seat, status, assigned, created_at AS "createdAt", starts_at AS "startsAt", ends_at AS "endsAt",
               held_from AS "heldFrom", checked_in_at AS "checkedInAt", ended_at AS "endedAt", deadline,
               breaks_taken AS "breaksTaken", last_meal AS "lastMealBreak", extensions, excused_at AS "excusedAt",
               given_up AS "givenUp", idempotency_key AS "idempotencyKey"
        FROM reservations JOIN places USING (seat_id) WHERE user_id = $1 ORDER BY id) item),
    'earlierSeats', ARRAY(SELECT to_json(item) FROM (
        SELECT reservation_id AS reservation, building, room, seat, started_at AS "startedAt", ended_at AS "endedAt"
        FROM stints JOIN places USING (seat_id)
        WHERE reservation_id IN (SELECT id FROM reservations WHERE user_id = $1) ORDER BY id) item),
    'complaints', ARRAY(SELECT to_json(item) FROM (
        SELECT reservation_id AS reservation, building, room, seat, problem, note, at, resolved_at AS "resolvedAt"
        FROM complaints JOIN places USING (seat_id)
        WHERE reservation_id IN (SELECT id FROM reservations WHERE user_id = $1) ORDER BY id) item),
    'waitlist', ARRAY(SELECT to_json(item) FROM (
        SELECT (SELECT name FROM rooms WHERE id = room_id) AS room, features, starts_at AS "startsAt", ends_at AS "endsAt",
               ARRAY(SELECT label FROM seats WHERE id IN (SELECT jsonb_array_elements(nullif(seat_ids, 'null'))::bigint)) AS seats, auto_accept AS "autoAccept",
               created_at AS "createdAt", ended_at AS "endedAt", reservation_id AS reservation
        FROM waitlist_entries WHERE user_id = $1 ORDER BY id) item),
    'draws', ARRAY(SELECT to_json(item) FROM (
        SELECT (SELECT name FROM rooms WHERE id = room_id) AS room, any_room AS "anyRoom", starts_at AS "startsAt", ends_at AS "endsAt",
               ARRAY(SELECT label FROM seats WHERE id IN (SELECT jsonb_array_elements(nullif(seat_ids, 'null'))::bigint)) AS seats, pseudonym, position, reservation_id AS reservation
        FROM draw_entries WHERE user_id = $1 ORDER BY id) item),
    'picks', ARRAY(SELECT to_json(item) FROM (
        SELECT r.name AS round, title AS topic, status, origin, rank, nullif(reason, '') AS reason, created_at AS "createdAt", ended_at AS "endedAt"
        FROM picks p JOIN topics t ON t.id = topic_id JOIN rounds r ON r.id = p.round_id WHERE user_id = $1 ORDER BY p.id) item),
    'topicChoices', ARRAY(SELECT to_json(item) FROM (
        SELECT r.name AS round, rank, title AS topic
        FROM preferences p JOIN topics t ON t.id = topic_id JOIN rounds r ON r.id = p.round_id WHERE user_id = $1 ORDER BY r.id, rank) item),
    'interests', ARRAY(SELECT to_json(item) FROM (
        SELECT name AS round, keywords FROM interests JOIN rounds r ON r.id = round_id WHERE user_id = $1 ORDER BY r.id) item),
    -- A supervisor's ranking is theirs until the results are out.
    'rankedBySupervisors', ARRAY(SELECT to_json(item) FROM (
        SELECT name AS round, rank FROM appraisals a JOIN supervisors s ON s.id = supervisor_id JOIN rounds r ON r.id = round_id
        WHERE a.user_id = $1 AND method IS NOT NULL ORDER BY r.id, rank) item),
    'supervising', ARRAY(SELECT to_json(item) FROM (
        SELECT name AS round, quota, ARRAY(SELECT title FROM topics WHERE supervisor_id = s.id ORDER BY id) AS topics
        FROM supervisors s JOIN rounds r ON r.id = round_id WHERE user_id = $1 ORDER BY r.id) item),
    'violations', ARRAY(SELECT to_json(item) FROM (
        SELECT reservation_id AS reservation, kind, at, terms -> 'strikes' AS strikes, terms -> 'points' AS points,
               terms -> 'warning' AS warning, verdict, appeal, appealed_at AS "appealedAt", decision, decided_at AS "decidedAt"
        FROM violations WHERE user_id = $1 ORDER BY id) item),
    'sanctions', ARRAY(SELECT to_json(item) FROM (
        SELECT kind, at, until, reason FROM sanctions WHERE user_id = $1 ORDER BY id) item),
    -- What staff are told of a complaint is in a reader's own words.
    'notices', ARRAY(SELECT to_json(item) FROM (
        SELECT kind, CASE kind WHEN 'COMPLAINT_FILED' THEN facts - 'reason' ELSE facts END AS facts, created_at AS "createdAt",
               read_at AS "readAt", sent_at AS "sentAt", failed_at AS "failedAt", failure
        FROM notices WHERE user_id = $1 ORDER BY id) item),
    'log', ARRAY(SELECT to_json(item) FROM (
        SELECT at, action, CASE WHEN actor_id = $1 THEN 'self' WHEN actor_id IS NOT NULL AND action <> 'reservation.report' THEN 'staff' END AS by,
               reservation_id AS reservation, building, room, seat, from_state AS "from", to_state AS "to", reason
        FROM audit_entries LEFT JOIN places USING (seat_id) WHERE user_id = $1 ORDER BY id) item),
    'actionsAsStaff', ARRAY(SELECT to_json(item) FROM (
        SELECT at, action FROM audit_entries WHERE actor_id = $1 AND actor_id IS DISTINCT FROM user_id AND (
            (SELECT role <> 'READER' FROM account) OR EXISTS (SELECT FROM supervisors WHERE user_id = $1)
            OR EXISTS (SELECT FROM audit_entries WHERE user_id = $1 AND from_state IN ('STAFF', 'ADMIN'))
        ) ORDER BY id) item)
))
