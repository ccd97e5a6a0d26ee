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

# Agent skills that dependencies offer to install.
permissions:
  tsdown:
    skills: false
  ai:
    skills: false
