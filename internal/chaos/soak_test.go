//go:build integration && soak

package chaos

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

// Subscribers come and go every few seconds, and some never read.
func TestSoakLeavesMemoryAndGoroutinesFlat(t *testing.T) {
	const minutes = 20
	s := newSite(t)
	audience, l := s.startAudience(15*time.Second), s.startLoad(patience, s.anyNode)
	var heap, goroutines []float64
	for minute := 1; minute <= minutes; minute++ {
		time.Sleep(time.Minute)
		var live, running, resident float64
		for _, n := range s.nodes {
			get("http://" + n.metrics + "/debug/pprof/heap?gc=1")
			live, running, resident = live+n.metric("go_memstats_heap_alloc_bytes"), running+n.metric("go_goroutines"), resident+n.metric("process_resident_memory_bytes")
		}
		heap, goroutines = append(heap, live), append(goroutines, running)
		t.Logf("minute %2d, three nodes: heap %.1f MB, resident %.0f MB, %.0f goroutines, %d operations", minute, live/1e6, resident/1e6, running, l.answered())
	}
	// Caches fill in the first minutes.
	assert.Less(t, slices.Min(heap[minutes-5:]), 1.05*slices.Max(heap[2:7]))
	assert.Less(t, slices.Min(goroutines[minutes-5:]), 1.1*slices.Max(goroutines[2:7]))
	l.finish()
	l.checkHistory()
	s.checkMaps(audience)
	s.checkAndStop()
}
