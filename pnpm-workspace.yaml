packages:
  - packages/*
  - apps/*

# Each of these ships its binaries in the package, so no install script needs to run.
allowBuilds:
  "@parcel/watcher": false
  better-sqlite3: false
  bun: false
  deno: false
  esbuild: false
  onnxruntime-node: false
  protobufjs: false
  sharp: false
  workerd: false

# The benchmarks use Mem0 with its own SQLite store, which loads none of these.
overrides:
  mem0ai>@cloudflare/workers-types: "-"
  mem0ai>@langchain/core: "-"
  mem0ai>compromise: "-"
  # It names version 12. A test runs it on ours, so that both sides of the benchmark have one SQLite.
  mem0ai>better-sqlite3: ^13.2.0

# Agent skills that dependencies offer to install.
permissions:
  tsdown:
    skills: false
  ai:
    skills: false
