version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - dupword
    - durationcheck
    - errorlint
    - exptostd
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - intrange
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - sloglint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports run one way: cmd -> {engine, tools} -> {content -> dbc, netcore, scripts}.
    depguard:
      rules:
        goja:
          files: ["!**/engine/internal/script/**", "!**/tools/hammer/script.go"]
          deny:
            - { pkg: github.com/dop251/goja, desc: only the script host touches the JavaScript runtime }
        sql:
          files: ["!**/engine/internal/store/**", "!${base-path}/content/**", "!**/headless/starts_test.go"]
          deny:
            - { pkg: database/sql, desc: only the store and content speak SQL }
            - { pkg: github.com/mattn/go-sqlite3, desc: only the store and content speak SQL }
            - { pkg: github.com/jackc/pgx, desc: only the store and content speak SQL }
        engine:
          files: ["${base-path}/engine/**", "!$test"]
          deny:
            - { pkg: realmsmith/tools, desc: the engine does not depend on tools }
        tools:
          files: ["${base-path}/tools/**", "!$test"]
          deny:
            - { pkg: realmsmith/engine, desc: tools meet the engine only over the wire }
        netcore:
          files: ["${base-path}/netcore/**", "${base-path}/internal/msgtest/**"]
          list-mode: lax
          allow: [realmsmith/netcore, realmsmith/internal]
          deny:
            - { pkg: realmsmith/, desc: netcore knows nothing of the game }
        content:
          files: ["${base-path}/content/**"]
          list-mode: lax
          allow: [realmsmith/content, realmsmith/dbc, realmsmith/internal]
          deny:
            - { pkg: realmsmith/netcore, desc: content and netcore never meet }
            - { pkg: realmsmith/engine, desc: content is below the engine }
            - { pkg: realmsmith/tools, desc: content is below the tools }
        leaves:
          files: ["${base-path}/dbc/**", "${base-path}/scripts/**", "${base-path}/internal/**", "!**/msgtest/**", "!$test"]
          list-mode: lax
          allow: [realmsmith/dbc, realmsmith/internal]
          deny:
            - { pkg: realmsmith/, desc: this package is at the bottom of the import order }
  exclusions:
    presets: [std-error-handling]
    rules:
      # Such functions fit an interface or a table whose other members can fail.
      - { linters: [unparam], text: '\(error\) is always nil' }
    paths: [node_modules]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [realmsmith]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
