// Package chaos has only tests. They run three Carrel processes on a real PostgreSQL and Redis, under load and on
// loopback, break things, and check that nothing acknowledged is lost, no seat is held twice and every map ends up true.
package chaos
