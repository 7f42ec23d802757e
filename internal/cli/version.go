package cli

import (
	"cmp"
	"runtime/debug"
)

// stampedVersion is set by `make dist`, through the linker.
var stampedVersion string

type versionCommand struct{}

func (versionCommand) Run(in invocation) error {
	version := stampedVersion
	if build, ok := debug.ReadBuildInfo(); ok {
		version = cmp.Or(version, build.Main.Version)
	}
	return in.print("carrel " + cmp.Or(version, "(devel)"))
}
