package main

import (
	"context"
	"embed"
	"os"
	"os/exec"
	"path/filepath"
)

//go:embed baseline/server.mjs baseline/package.json baseline/package-lock.json
var baselineFiles embed.FS

// nodePeak puts the graphql-ws server on Node through the same work as peak, with the same clients.
func nodePeak(ctx context.Context, t *trial) ([]float64, error) {
	dir := filepath.Join(t.dir, "baseline")
	if _, err := os.Stat(dir); err != nil {
		if err := os.CopyFS(t.dir, baselineFiles); err != nil {
			return nil, err
		}
		install := exec.CommandContext(ctx, "npm", "ci", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund")
		install.Dir = dir
		if _, err := output(install); err != nil {
			return nil, err
		}
	}
	cmd := exec.CommandContext(context.WithoutCancel(ctx), "node", filepath.Join(dir, "server.mjs"), t.redis.URL())
	srv, err := startServer(cmd)
	if err != nil {
		return nil, err
	}
	t.servers = append(t.servers, srv)
	r := t.Rooms[0]
	r.Version = 0 // Where the baseline starts counting.
	rate, _, err := t.flood(ctx, srv, r)
	return []float64{rate}, err
}
