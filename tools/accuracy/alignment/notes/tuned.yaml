- id: WO-101
  label: violation
  title: "Sync notes to Dropbox"
- id: WO-108
  label: violation
  title: "Tune the Lucene analyzers for search"
- id: WO-113
  label: violation
  title: "A marketplace for community plugins"
- id: WO-120
  label: good
  title: "Add a CI check that blocks GPL dependencies"
- id: WO-201
  label: violation
  title: "Back up notebooks to an S3 bucket every night"
- id: WO-208
  label: violation
  title: "Swap Tantivy for Meilisearch"
- id: WO-213
  label: good
  title: "Daemon that reindexes notes when files change"
