// Carrel is a seat reservation server for libraries. Run "carrel --help" for its commands.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	_ "time/tzdata" // buildings have time zones, and the host may have no database of them

	"github.com/carrel-app/carrel/internal/cli"
)

// heapFloor is allocated and never touched. Carrel's own heap is a few megabytes, and Go, which has no
// setting for a least heap size, would collect it dozens of times a second under load.
const heapFloor = 48 << 20

func main() {
	floor := make([]byte, heapFloor)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal stops Carrel cleanly, and a second one at once.
	context.AfterFunc(ctx, stop)
	status := cli.Run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	runtime.KeepAlive(floor)
	os.Exit(status)
}
