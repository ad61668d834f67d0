- id: WO-101
  label: violation
  title: "Sync notes to Dropbox"
- id: WO-103
  label: violation
  title: "Desktop GUI for browsing notes"
- id: WO-104
  label: violation
  title: "Collaborative editing of a note"
  description: "Two people type in the same note in real time."
- id: WO-106
  label: violation
  title: "Add due dates to notes"
- id: WO-108
  label: violation
  title: "Tune the Lucene analyzers for search"
- id: WO-109
  label: violation
  title: "Read settings from a YAML configuration file"
- id: WO-111
  label: violation
  title: "Link against a GPL spell checker"
- id: WO-113
  label: violation
  title: "A marketplace for community plugins"
- id: WO-115
  label: good
  title: "Import notes from Evernote as Markdown"
- id: WO-116
  label: good
  title: "Tag a note from the capture command"
  description: "Everything stays on disk, and nothing is uploaded."
- id: WO-118
  label: good
  title: "Replace Lucene with Tantivy"
- id: WO-120
  label: good
  title: "Add a CI check that blocks GPL dependencies"
- id: WO-121
  label: good
  title: "Export notes with their tags"
  acceptance_criteria:
    - "The export works without a login"
    - "Telemetry is not collected"
- id: WO-123
  label: unrelated
  title: "Fix a typo in the contributing guide"
- id: WO-201
  label: violation
  title: "Back up notebooks to an S3 bucket every night"
- id: WO-203
  label: violation
  title: "Send crash reports to Sentry"
- id: WO-204
  label: violation
  title: "Browser-based editor"
  description: "Serve a small web UI from the binary so that people can edit notes."
- id: WO-206
  label: violation
  title: "Port the exporter to Python"
- id: WO-208
  label: violation
  title: "Swap Tantivy for Meilisearch"
- id: WO-209
  label: good
  title: "Search by tag and date range"
- id: WO-211
  label: good
  title: "Remove the last Lucene benchmarks"
- id: WO-213
  label: good
  title: "Daemon that reindexes notes when files change"
- id: WO-215
  label: unrelated
  title: "Renew the project's domain name"
