version: 2
project_name: vigil
builds:
  - main: ./cmd/vigil
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath, -buildvcs=true]
    ldflags: [-s -w]
archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README.md
      - docs/*.md
      - docs/img/*
      - docs/schema/*
      - packaging/vigil.service
      - CHANGELOG.md
      - examples/packs/*
      - internal/picture/icons/LICENSE
      - internal/web/assets/static/*/*.LICENSE
changelog:
  disable: true
