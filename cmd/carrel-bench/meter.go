package main

import (
	"context"
	"errors"
	"log"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/prometheus/procfs"
	"github.com/redis/go-redis/v9"
)

// clock times the measured part of a trial, which returns how many operations it did, and returns their
// rate a second. It logs where the processor's time went, and saves a profile if that was asked for.
func (t *trial) clock(ctx context.Context, operation string, part func() (int, error)) (float64, error) {
	groups, err := t.processGroups(ctx)
	if err != nil {
		return 0, err
	}
	saveProfile, err := t.startProfile(ctx, operation, "profile?seconds="+strconv.Itoa(int(trialLimit.Seconds())))
	if err != nil {
		return 0, err
	}
	before, start := groups.cpuSeconds(), time.Now()
	count, err := part()
	elapsed, after := time.Since(start), groups.cpuSeconds()
	if err := errors.Join(err, saveProfile()); err != nil {
		return 0, err
	}
	log.Printf("%s x %s in %.2f s", number(float64(count)), operation, elapsed.Seconds())
	for i := range min(len(before), len(after)) {
		log.Printf("  %-12s %9.2f µs of CPU each", groups[i].name, (after[i]-before[i])*1e6/float64(count))
	}
	return float64(count) / elapsed.Seconds(), nil
}

// processGroup is a process with its children, less those that have a group of their own.
type processGroup struct {
	name string
	pid  int
}

type processGroups []processGroup

func (t *trial) processGroups(ctx context.Context) (processGroups, error) {
	groups := processGroups{{"generator", os.Getpid()}}
	for _, srv := range t.servers {
		groups = append(groups, processGroup{filepath.Base(srv.cmd.Path), srv.cmd.Process.Pid})
	}
	settings, err := redis.ParseURL(t.redis.URL())
	if err != nil {
		return nil, err
	}
	client := redis.NewClient(settings)
	info := client.InfoMap(ctx, "server")
	redisPID, err := strconv.Atoi(info.Item("Server", "process_id"))
	groups = append(groups, processGroup{"PostgreSQL", t.postgresPID}, processGroup{"Redis", redisPID})
	return groups, errors.Join(info.Err(), err, client.Close())
}

// cpuSeconds returns each group's processor time so far, or nothing on a system without /proc.
func (groups processGroups) cpuSeconds() []float64 {
	processes, err := procfs.AllProcs()
	if err != nil {
		return nil
	}
	index := map[int]int{}
	for i, group := range groups {
		index[group.pid] = i
	}
	seconds := make([]float64, len(groups))
	for _, process := range processes {
		stat, err := process.Stat()
		if err != nil {
			continue // It has just ended.
		}
		i, ok := index[stat.PID]
		if !ok {
			i, ok = index[stat.PPID]
		}
		if ok {
			endedChildren := procfs.ProcStat{UTime: uint(stat.CUTime), STime: uint(stat.CSTime)}
			seconds[i] += stat.CPUTime() + endedChildren.CPUTime()
		}
	}
	return seconds
}

// residentKB is the memory that the server has now, and peakKB the most that it has had.
func (s *server) residentKB() float64 {
	return s.memoryKB(func(p procfs.ProcStatus) uint64 { return p.VmRSS })
}

func (s *server) peakKB() float64 {
	return s.memoryKB(func(p procfs.ProcStatus) uint64 { return p.VmHWM })
}

// memoryKB is NaN on a system without /proc.
func (s *server) memoryKB(bytes func(procfs.ProcStatus) uint64) float64 {
	process, err := procfs.NewProc(s.cmd.Process.Pid)
	if err != nil {
		return math.NaN()
	}
	status, err := process.NewStatus()
	if err != nil {
		return math.NaN()
	}
	return float64(bytes(status)) / 1024
}
