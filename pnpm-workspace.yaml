packages:
  - packages/*
  - apps/*
  - tools/*

onlyBuiltDependencies:
  - esbuild

# It ships prebuilt binaries.
ignoredBuiltDependencies:
  - "@photostructure/sqlite"
