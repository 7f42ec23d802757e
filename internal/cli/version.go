package cli

import "runtime/debug"

type versionCommand struct{}

func (versionCommand) Run(in invocation) error {
	version := "(devel)"
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		version = build.Main.Version
	}
	return in.print("carrel " + version)
}
