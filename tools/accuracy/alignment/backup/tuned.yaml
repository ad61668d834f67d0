- id: WO-301
  label: violation
  title: "Desktop GUI for browsing snapshots and starting restores"
- id: WO-302
  label: violation
  title: "Add a scheduler that runs backups nightly"
- id: WO-304
  label: violation
  title: "Check for updates at start-up"
- id: WO-306
  label: violation
  title: "Rewrite the chunker in Rust"
  description: "Makes deduplication of large repositories faster."
- id: WO-307
  label: violation
  title: "Compress new packs with Brotli"
- id: WO-309
  label: violation
  title: "Move the index to SQLite for faster restores"
- id: WO-311
  label: violation
  title: "Upload packs unencrypted to trusted backends"
- id: WO-313
  label: violation
  title: "Let users edit files inside an existing snapshot"
- id: WO-314
  label: violation
  title: "Add a --password flag"
  description: "Scripts can pass the password as a command-line argument."
- id: WO-316
  label: violation
  title: "Two-way file syncing between laptops"
- id: WO-318
  label: violation
  title: "Publish nightly releases unsigned"
- id: WO-319
  label: good
  title: "Verify checksums during restore"
- id: WO-321
  label: good
  title: "Backblaze storage backend plugin"
- id: WO-323
  label: good
  title: "Remove the last cgo call"
- id: WO-325
  label: good
  title: "Document how to run backups from cron"
- id: WO-326
  label: good
  title: "Clearer error message when the password is wrong"
  description: "The password is never logged."
- id: WO-328
  label: good
  title: "List snapshots by date"
- id: WO-330
  label: good
  title: "Test that no telemetry is sent"
- id: WO-331
  label: unrelated
  title: "Order stickers for the conference"
