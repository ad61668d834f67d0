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
