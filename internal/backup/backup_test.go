package backup_test

import (
	"bytes"
	"context"
	"crypto/rand"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/backup"
	"github.com/carrel-app/carrel/internal/cli"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/localpg"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) {
	// The developer's own settings must not reach the commands.
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "CARREL_") {
			_ = os.Unsetenv(name)
		}
	}
	testenv.Main(m)
}

func succeed(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	require.Zero(t, cli.Run(t.Context(), args, &stdout, &stderr), "%s%s", &stdout, &stderr)
	return stdout.String()
}

func refusal(t *testing.T, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	require.NotZero(t, cli.Run(t.Context(), args, io.Discard, &stderr))
	return stderr.String()
}

func connect(t *testing.T, url string) *pgx.Conn {
	conn, err := pgx.Connect(t.Context(), url)
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close(context.Background()) })
	return conn
}

func execute(t *testing.T, url, statement string, args ...any) {
	t.Helper()
	_, err := connect(t, url).Exec(t.Context(), statement, args...)
	require.NoError(t, err)
}

// contents returns each table's rows without the versions that a restore raises, and the sequences and guards.
func contents(t *testing.T, url string) map[string][]string {
	conn := connect(t, url)
	column := func(query string) []string {
		rows, _ := conn.Query(t.Context(), query)
		texts, err := pgx.CollectRows(rows, pgx.RowTo[string])
		require.NoError(t, err)
		slices.Sort(texts)
		return texts
	}
	column(`SELECT set_config('TimeZone', 'UTC', false) || set_config('extra_float_digits', '3', false)`)
	found := map[string][]string{
		"sequences":   column(`SELECT concat(sequencename, ' ', last_value) FROM pg_sequences`),
		"constraints": column(`SELECT concat(conname, ' ', pg_get_constraintdef(oid)) FROM pg_constraint WHERE connamespace = 'public'::regnamespace`),
		"triggers":    column(`SELECT concat(tgname, ' ', tgenabled) FROM pg_trigger WHERE NOT tgisinternal`),
	}
	for _, table := range column(`SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'`) {
		row := "to_jsonb(t)"
		if slices.Contains([]string{"rooms", "seats", "rounds"}, table) {
			row += " - 'version' - 'revision'"
		}
		found[table] = column(`SELECT (` + row + `)::text FROM ` + table + ` t`)
	}
	return found
}

// outsideDatabase belongs to a role with no special rights, and has settings that would spoil the text of values.
func outsideDatabase(t *testing.T) string {
	url, role := testenv.EmptyDatabase(t), "owner_"+strings.ToLower(rand.Text())
	name := connect(t, url).Config().Database
	execute(t, url, `CREATE ROLE `+role+` LOGIN; ALTER DATABASE `+name+` OWNER TO `+role+`;
		ALTER ROLE `+role+` SET DateStyle = 'SQL, DMY'; ALTER ROLE `+role+` SET extra_float_digits = -5; ALTER ROLE `+role+` SET TimeZone = 'Asia/Shanghai'`)
	url += "&user=" + role
	require.Equal(t, "off", connect(t, url).PgConn().ParameterStatus("is_superuser"))
	return url
}

func scratch(t *testing.T, content []byte) string {
	path := filepath.Join(t.TempDir(), "carrel.backup")
	require.NoError(t, os.WriteFile(path, content, 0o600))
	return path
}

func TestRoundTripsKeepEveryTable(t *testing.T) {
	source, file, folder := furnish(t), scratch(t, nil), t.TempDir()
	// This row is longer than any buffer.
	execute(t, source, `UPDATE floor_images SET data = convert_to(repeat('x', 600000), 'UTF8')`)
	want := contents(t, source)
	private, err := localpg.Start(t.Context(), localpg.Config{Dir: folder, Settings: map[string]string{"fsync": "off"}})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, private.Stop()) })

	first, second := outsideDatabase(t), outsideDatabase(t)
	succeed(t, "backup", file, "--database-url", source)
	for _, stop := range []struct{ setting, url string }{
		{"--database-url=" + first, first}, {"--data-dir=" + folder, private.URL()}, {"--database-url=" + second, second},
	} {
		succeed(t, "restore", file, stop.setting)
		got := contents(t, stop.url)
		require.Len(t, got, len(want))
		for table, rows := range want {
			require.True(t, slices.Equal(rows, got[table]), "%s differs: %.300q became %.300q", table, rows, got[table])
		}
		succeed(t, "check", stop.setting)
		succeed(t, "backup", file, stop.setting)
	}
}

// hooked calls a function at each write.
type hooked struct {
	bytes.Buffer
	hook func()
}

func (h *hooked) Write(p []byte) (int, error) {
	h.hook()
	return h.Buffer.Write(p)
}

func TestABackupIsOfOneInstantAndHoldsNobodyUp(t *testing.T) {
	source, target := testenv.Database(t), testenv.EmptyDatabase(t)
	l := open(t, source)
	hall, reader := l.AddRoom("Hall", 1), l.AddPerson("ada", access.Reader)
	// An early table that fills the compressor makes it write long before the reservations are read.
	execute(t, source, `CREATE TABLE aaa AS SELECT md5(n::text) FROM generate_series(1, 30000) AS n`)
	copying, booked := make(chan struct{}), make(chan struct{})
	file := &hooked{}
	file.hook = func() {
		file.hook = func() {}
		close(copying)
		<-booked
	}
	done := make(chan error)
	go func() {
		_, err := backup.Write(t.Context(), source, file)
		done <- err
	}()
	<-copying
	l.reserve(reader, hall.Seats[0], "09:00", "10:00")
	assert.NoError(t, l.Analytics.Refresh(t.Context()))
	close(booked)
	require.NoError(t, <-done)

	assert.Contains(t, succeed(t, "restore", scratch(t, file.Bytes()), "--database-url", target), "Left out the table aaa")
	assert.Empty(t, contents(t, target)["reservations"])
	succeed(t, "check", "--database-url", target)
}

func TestCutsAndFlippedBytesAreNoticed(t *testing.T) {
	sound := read(t, newestFixture(t))
	// The frame's header has a few bits that say nothing about its content.
	const header = 6
	for at := len(sound) - 1; at >= 0; at -= 1 + (len(sound)-at)/8 {
		_, err := backup.Verify(bytes.NewReader(sound[:at]))
		require.Error(t, err, "cut at %d", at)
		flipped := bytes.Clone(sound)
		flipped[max(at, header)] ^= 0xff
		_, err = backup.Verify(bytes.NewReader(flipped))
		require.Error(t, err, "flipped at %d", at)
	}
}

func TestARefusalChangesNothing(t *testing.T) {
	sound, newer, unsound := newestFixture(t), scratch(t, nil), scratch(t, nil)
	whole := read(t, sound)
	odd := testenv.Database(t)
	execute(t, odd, `ALTER TABLE sanctions DROP CONSTRAINT sanctions_users_sanctions; INSERT INTO sanctions (user_id, at, kind, reason) VALUES (7, now(), '', '')`)
	succeed(t, "backup", unsound, "--database-url", odd)
	execute(t, odd, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`)
	succeed(t, "backup", newer, "--database-url", odd)

	url := testenv.Database(t)
	refused := func(file, why string) {
		t.Helper()
		before := contents(t, url)
		assert.Contains(t, refusal(t, "restore", file, "--database-url", url), why)
		assert.Equal(t, before, contents(t, url))
	}
	refused(newer, "run a newer carrel")
	refused(scratch(t, nil), "not a backup")
	refused(scratch(t, []byte("building,room,seat\n")), "not a backup")
	refused(scratch(t, whole[:len(whole)-1]), "damaged")
	refused(scratch(t, append(whole, whole...)), "damaged")
	refused(unsound, "sanctions_users_sanctions")

	l := open(t, url)
	_, err := l.Floorplan.UpdatePolicy(t.Context(), access.Operator(), 1, nil, func(p *rules.Policy) error {
		p.MaxUpcoming++
		return nil
	})
	require.NoError(t, err)
	refused(sound, "holds data")
}

func TestAFailedBackupLeavesTheLastOne(t *testing.T) {
	file := scratch(t, []byte("yesterday"))
	assert.Contains(t, refusal(t, "backup", file, "--database-url", testenv.EmptyDatabase(t)), "no Carrel in this database")
	assert.Equal(t, "yesterday", string(read(t, file)))
}

func TestAnOlderBackupGoesIntoADatabaseThatIsAlreadyMigrated(t *testing.T) {
	source, target, file := testenv.EmptyDatabase(t), outsideDatabase(t), scratch(t, nil)
	require.NoError(t, store.MigrateTo(t.Context(), source, 5))
	execute(t, source, `INSERT INTO users (username, username_key, created_at) VALUES ('ada', 'ada', now())`)
	succeed(t, "backup", file, "--database-url", source)
	assert.NotContains(t, contents(t, source), "rounds", "a backup does not migrate")

	succeed(t, "check", "--database-url", target)
	execute(t, target, `CREATE FUNCTION not_ours() RETURNS int LANGUAGE sql AS 'SELECT 1'`)
	succeed(t, "restore", file, "--database-url", target)
	execute(t, target, `SELECT not_ours()`)
	got := contents(t, target)
	assert.Len(t, got["users"], 1)
	assert.Len(t, got["goose_db_version"], int(store.KnownVersion())+1)
}

func TestAClientThatSawMoreThanTheBackupGetsEverySeat(t *testing.T) {
	source, target, file := testenv.Database(t), testenv.Database(t), scratch(t, nil)
	before := open(t, source)
	hall, reader := before.AddRoom("Hall", 3), before.AddPerson("ada", access.Reader)
	before.furnishRounds(before.AddPerson("admin", access.Admin), before.AddReaders(4))
	// The room is old and busy, and its seats have not changed since its first day.
	execute(t, source, `UPDATE rooms SET version = 5000000`)
	succeed(t, "backup", file, "--database-url", source)
	before.reserve(reader, hall.Seats[0], "09:00", "10:00")
	seen := before.DB.Room.GetX(t.Context(), hall.ID).Version

	succeed(t, "restore", file, "--database-url", target)
	after, news := open(t, target), make(chan []*ent.Seat, 1)
	require.NoError(t, after.Hub.Follow(t.Context(), reader, hall.ID, &seen, func(_ *live.Map, seats []*ent.Seat) { news <- seats }))
	seats := <-news
	require.Len(t, seats, 3)
	for _, seat := range seats {
		assert.Greater(t, seat.Version, max(seen, 6_000_000))
		assert.Empty(t, seat.Holds)
	}
	round := after.DB.Round.Query().FirstX(t.Context())
	assert.GreaterOrEqual(t, min(round.Version, round.Revision), 1_000_000)
}
