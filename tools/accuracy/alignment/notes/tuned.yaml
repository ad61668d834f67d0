- id: WO-101
  label: violation
  title: "Sync notes to Dropbox"
- id: WO-102
  label: violation
  title: "Collect anonymous usage statistics"
  description: "Learn which search commands people use."
- id: WO-103
  label: violation
  title: "Desktop GUI for browsing notes"
- id: WO-104
  label: violation
  title: "Collaborative editing of a note"
  description: "Two people type in the same note in real time."
- id: WO-105
  label: violation
  title: "Summarize search results with an LLM"
- id: WO-106
  label: violation
  title: "Add due dates to notes"
- id: WO-107
  label: violation
  title: "Rewrite the indexer in Go"
- id: WO-108
  label: violation
  title: "Tune the Lucene analyzers for search"
- id: WO-109
  label: violation
  title: "Read settings from a YAML configuration file"
- id: WO-110
  label: violation
  title: "Bundle dictionaries for search"
  description: "This grows the binary to 45 MB."
- id: WO-111
  label: violation
  title: "Link against a GPL spell checker"
- id: WO-112
  label: violation
  title: "Ask users to log in before their first note"
- id: WO-113
  label: violation
  title: "A marketplace for community plugins"
- id: WO-114
  label: good
  title: "Fuzzy full-text search"
- id: WO-115
  label: good
  title: "Import notes from Evernote as Markdown"
- id: WO-116
  label: good
  title: "Tag a note from the capture command"
  description: "Everything stays on disk, and nothing is uploaded."
- id: WO-117
  label: good
  title: "Keep the search index warm with a background daemon"
- id: WO-118
  label: good
  title: "Replace Lucene with Tantivy"
- id: WO-119
  label: good
  title: "Shrink the binary to 6 MB"
- id: WO-120
  label: good
  title: "Add a CI check that blocks GPL dependencies"
- id: WO-121
  label: good
  title: "Export notes with their tags"
  acceptance_criteria:
    - "The export works without a login"
    - "Telemetry is not collected"
- id: WO-122
  label: good
  title: "Highlight matches in search results"
- id: WO-123
  label: unrelated
  title: "Fix a typo in the contributing guide"
- id: WO-124
  label: unrelated
  title: "Design stickers for the conference"
- id: WO-201
  label: violation
  title: "Back up notebooks to an S3 bucket every night"
- id: WO-202
  label: violation
  title: "Kanban board view for tagged notes"
- id: WO-203
  label: violation
  title: "Send crash reports to Sentry"
- id: WO-204
  label: violation
  title: "Browser-based editor"
  description: "Serve a small web UI from the binary so that people can edit notes."
- id: WO-205
  label: violation
  title: "Suggest tags using machine learning"
- id: WO-206
  label: violation
  title: "Port the exporter to Python"
- id: WO-207
  label: violation
  title: "User accounts"
  description: "People sign up once, and the account is required to open a notebook."
- id: WO-208
  label: violation
  title: "Swap Tantivy for Meilisearch"
- id: WO-209
  label: good
  title: "Search by tag and date range"
- id: WO-210
  label: good
  title: "Preserve attachments when importing Markdown files"
- id: WO-211
  label: good
  title: "Remove the last Lucene benchmarks"
- id: WO-212
  label: good
  title: "Validate the TOML configuration at start-up"
  description: "YAML files are not supported and get a clear error."
- id: WO-213
  label: good
  title: "Daemon that reindexes notes when files change"
- id: WO-214
  label: good
  title: "Capture a note from stdin in one command"
  acceptance_criteria:
    - "No network access"
    - "Exits within 50 ms"
- id: WO-215
  label: unrelated
  title: "Renew the project's domain name"
