version: "2"

run:
  allow-serial-runners: true

linters:
  default: standard
  enable: [depguard, gocritic, misspell, revive, unparam]
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
  settings:
    # Imports point inward. In each rule the longest matching prefix decides.
    depguard:
      rules:
        core:
          list-mode: lax
          files: ["${base-path}/core/**", "!${base-path}/core/reader/kernel/generate/*.go", "!$test"]
          allow: [letx/core]
          deny:
            - { pkg: letx/, desc: core imports nothing else of ours }
            - { pkg: os, desc: core does no I/O }
            - { pkg: net, desc: core does no I/O }
        on-core:
          list-mode: lax
          files: ["${base-path}/model/**", "${base-path}/ui/**", "${base-path}/worksheet/**", "!$test"]
          allow: [letx/core]
          deny:
            - { pkg: letx/, desc: "model, ui and worksheet build on core alone" }
        lab:
          list-mode: lax
          files: ["$all", "!${base-path}/lab/**", "!${base-path}/cmd/**", "!${base-path}/browser/**", "!$test"]
          deny:
            - { pkg: letx/lab, desc: only cmd and tests import lab }
        datatest:
          list-mode: lax
          files: ["$all", "!$test"]
          deny:
            - { pkg: letx/lab/datatest, desc: datatest is for tests }
        js:
          list-mode: lax
          files: ["$all", "!${base-path}/wasm/*.go", "!${base-path}/browser/versus/module/*.go"]
          deny:
            - { pkg: syscall/js, desc: only wasm talks to JavaScript }

formatters:
  enable: [gofmt]
  exclusions:
    paths: [node_modules]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
