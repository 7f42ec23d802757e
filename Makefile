# The Go tests that need Redis, a mail server or a proxy carry this tag, so that plain `go test ./...` needs only PostgreSQL.
TAGS := -tags integration
# The race detector needs a C compiler. `make test RACE=` is quicker.
RACE ?= $(if $(filter 1,$(shell go env CGO_ENABLED)),-race)
# These tests are long, and the detector would take minutes to watch what the others show it in seconds.
UNRACED := cmd/carrel|internal/(analytics|chaos|cli|demo|floorplan|localpg|simulation|topology|transfer)
# Generated code is most of what there is to compile for the detector, and little of what tests run.
UNOPTIMISED := '-gcflags=github.com/carrel-app/carrel/graph/generated=-N -l'
GOLANGCI_LINT := go tool -modfile=.ci/lint/go.mod golangci-lint
# This builds the mail server for the tests, once, so that no test has to wait for it.
BUILD_MAILPIT := go tool -modfile=.ci/mailpit/go.mod -n mailpit >/dev/null

# npm writes this file last, so it stands for a finished install.
INSTALLED := node_modules/.package-lock.json
WEB_PACKAGES := web/$(INSTALLED)

.NOTPARALLEL:
.PHONY: build dist test test-go test-web test-browser lint format generate schema web drift chaos soak bench bench-web

build:
	go build -o bin/carrel ./cmd/carrel

# Each target takes minutes the first time. Choose fewer, as in `make dist TARGETS=linux/amd64`.
TARGETS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
VERSION ?= $(shell git describe --tags --always --dirty)

dist:
	rm -rf dist
	@set -e; for target in $(TARGETS); do \
		export CGO_ENABLED=0 GOOS=$${target%/*} GOARCH=$${target#*/}; \
		file=dist/carrel-$$GOOS-$$GOARCH$$(go env GOEXE); echo $$file; \
		go build -trimpath -ldflags '-s -w -X github.com/carrel-app/carrel/internal/cli.stampedVersion=$(VERSION)' -o $$file ./cmd/carrel; \
	done
	cd dist && $$(command -v sha256sum || echo shasum -a 256) carrel-* > SHA256SUMS

test:
	@.ci/install postgresql redis pgbouncer nginx chromium
	@$(MAKE) --no-print-directory test-go test-web test-browser

# The linter runs vet.
test-go:
	@.ci/install postgresql redis pgbouncer nginx
	$(BUILD_MAILPIT)
	go test $(TAGS) -vet=off $(RACE) $(UNOPTIMISED) $$(go list ./... | grep -Ev '/($(UNRACED))$$')
	go test $(TAGS) -vet=off $$(go list ./... | grep -E '/($(UNRACED))$$')

test-web: $(WEB_PACKAGES)
	cd web && npm test

test-browser: build $(WEB_PACKAGES)
	@.ci/install postgresql chromium
	CHROMIUM="$$(.ci/chromium)" npm --prefix web run e2e

lint: $(WEB_PACKAGES)
	$(GOLANGCI_LINT) run
	cd web && npm run lint && npm run typecheck

format:
	$(GOLANGCI_LINT) fmt

generate:
	go generate ./...

# This fails on a change that would break clients, unless BREAK is set.
schema: $(WEB_PACKAGES)
	cd web && npm run schema

# web/dist is committed, so that running Carrel needs no Node.
web: $(WEB_PACKAGES)
	cd web && npm run build

drift:
	@.ci/drift

# Go reads the time without the C library, so skewing a node's clock takes a build with another time.Now.
# Pass flags in CHAOS, as in `make chaos CHAOS=-seed=2`.
chaos:
	@.ci/install postgresql redis
	go build -overlay "$$(.ci/skew bin)" -o bin/carrel-skewable ./cmd/carrel
	go test $(TAGS) -count=1 -v -timeout 30m ./internal/chaos -run Faults -faults=100 -skewable="$$PWD/bin/carrel-skewable" $(CHAOS)

soak:
	@.ci/install postgresql redis
	go test -tags integration,soak -count=1 -v -timeout 30m ./internal/chaos -run Soak

# Pass flags in BENCH, as in `make bench BENCH=--help`.
bench: build $(WEB_PACKAGES)
	@.ci/install postgresql redis chromium
	CHROMIUM="$$(.ci/chromium)" go run ./cmd/carrel-bench --carrel bin/carrel $(BENCH)

bench-web: build $(WEB_PACKAGES)
	@.ci/install postgresql chromium
	CHROMIUM="$$(.ci/chromium)" npm --prefix web run bench -- map

.PRECIOUS: %/$(INSTALLED)
%/$(INSTALLED): %/package.json %/package-lock.json
	@command -v npm >/dev/null || { echo "This needs Node.js 26 or later, with npm: https://nodejs.org" >&2; exit 1; }
	cd $* && npm ci --no-audit --no-fund
