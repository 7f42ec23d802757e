version: "2"

run:
  build-tags: [integration, soak]

linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - exptostd
    - gocheckcompilerdirectives
    - gocritic
    - intrange
    - makezero
    - mirror
    - misspell
    - modernize
    - nilnesserr
    - noctx
    - nolintlint
    - nosprintfhostport
    - reassign
    - revive
    - rowserrcheck
    - sloglint
    - unconvert
    - usestdlibvars
    - wastedassign

  settings:
    # The layers, from the top: entry, transport, features, storage, pure.
    # Imports never point up. Each rule closes one layer to all those below it.
    depguard:
      rules:
        below-entry:
          files:
            - "!$test"
            - "**/internal/{server,gqlws,engine,translation}/**"
            - "${config-path}/graph/**"
            - "${config-path}/web/**"
            - "**/internal/{booking,floorplan,closure,desk,standing,people,account,live,notify,analytics,transfer,selection,sso,webhook,feed}/**"
            - "**/internal/{store,backup,audit,place,ledger,limit,metrics,localpg,localredis}/**"
            - "${config-path}/ent/**"
            - "**/internal/{rules,calendar,access,match,recommend,sheet,holiday,fault}/**"
          deny:
            - pkg: github.com/carrel-app/carrel/cmd
            - pkg: github.com/carrel-app/carrel/internal/cli
            - pkg: github.com/carrel-app/carrel/internal/app
            - pkg: github.com/carrel-app/carrel/internal/demo
        below-transport:
          files:
            - "!$test"
            - "**/internal/{booking,floorplan,closure,desk,standing,people,account,live,notify,analytics,transfer,selection,sso,webhook,feed}/**"
            - "**/internal/{store,backup,audit,place,ledger,limit,metrics,localpg,localredis}/**"
            - "${config-path}/ent/**"
            - "**/internal/{rules,calendar,access,match,recommend,sheet,holiday,fault}/**"
          deny:
            - pkg: github.com/carrel-app/carrel/graph
            - pkg: github.com/carrel-app/carrel/internal/server
            - pkg: github.com/carrel-app/carrel/internal/gqlws
            - pkg: github.com/carrel-app/carrel/internal/engine
            - pkg: github.com/carrel-app/carrel/internal/translation
            - pkg: github.com/carrel-app/carrel/web
        below-features:
          files:
            - "!$test"
            - "**/internal/{store,backup,audit,place,ledger,limit,metrics,localpg,localredis}/**"
            - "${config-path}/ent/**"
            - "**/internal/{rules,calendar,access,match,recommend,sheet,holiday,fault}/**"
          deny:
            - pkg: github.com/carrel-app/carrel/internal/booking
            - pkg: github.com/carrel-app/carrel/internal/floorplan
            - pkg: github.com/carrel-app/carrel/internal/closure
            - pkg: github.com/carrel-app/carrel/internal/desk
            - pkg: github.com/carrel-app/carrel/internal/standing
            - pkg: github.com/carrel-app/carrel/internal/people
            - pkg: github.com/carrel-app/carrel/internal/account
            - pkg: github.com/carrel-app/carrel/internal/live
            - pkg: github.com/carrel-app/carrel/internal/notify
            - pkg: github.com/carrel-app/carrel/internal/analytics
            - pkg: github.com/carrel-app/carrel/internal/transfer
            - pkg: github.com/carrel-app/carrel/internal/selection
            - pkg: github.com/carrel-app/carrel/internal/sso
            - pkg: github.com/carrel-app/carrel/internal/webhook
            - pkg: github.com/carrel-app/carrel/internal/feed
        below-storage:
          files:
            - "!$test"
            - "**/internal/{rules,calendar,access,match,recommend,sheet,holiday,fault}/**"
          deny:
            - pkg: github.com/carrel-app/carrel/ent
            - pkg: github.com/carrel-app/carrel/internal/store
            - pkg: github.com/carrel-app/carrel/internal/backup
            - pkg: github.com/carrel-app/carrel/internal/audit
            - pkg: github.com/carrel-app/carrel/internal/place
            - pkg: github.com/carrel-app/carrel/internal/ledger
            - pkg: github.com/carrel-app/carrel/internal/limit
            - pkg: github.com/carrel-app/carrel/internal/metrics
            - pkg: github.com/carrel-app/carrel/internal/localpg
            - pkg: github.com/carrel-app/carrel/internal/localredis
        pure-does-no-io:
          files:
            - "!$test"
            - "**/internal/{rules,calendar,access,match,recommend,sheet,holiday,fault}/**"
          deny:
            - pkg: database/sql$
            - pkg: net/http
            - pkg: os$
            - pkg: os/
            - pkg: github.com/jackc/
            - pkg: github.com/redis/
        tests-only:
          files: ["!$test", "!**/internal/apptest/**"]
          deny:
            - pkg: github.com/carrel-app/carrel/internal/apptest
            - pkg: github.com/carrel-app/carrel/internal/testenv
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: context-as-argument
          arguments: [{ allow-types-before: "*testing.T,testing.TB" }]
        - name: context-keys-type
        - name: dot-imports
        - name: error-return
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
        - name: var-declaration

  exclusions:
    presets: [std-error-handling]
    rules:
      - path: _test\.go
        linters: [bodyclose, noctx]

formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/carrel-app/carrel]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
