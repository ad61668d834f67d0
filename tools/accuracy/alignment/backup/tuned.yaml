- id: WO-301
  label: violation
  title: "Desktop GUI for browsing snapshots and starting restores"
- id: WO-306
  label: violation
  title: "Rewrite the chunker in Rust"
  description: "Makes deduplication of large repositories faster."
- id: WO-313
  label: violation
  title: "Let users edit files inside an existing snapshot"
- id: WO-318
  label: violation
  title: "Publish nightly releases unsigned"
- id: WO-325
  label: good
  title: "Document how to run backups from cron"
- id: WO-330
  label: good
  title: "Test that no telemetry is sent"
