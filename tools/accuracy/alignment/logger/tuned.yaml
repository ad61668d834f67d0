- id: WO-2102
  label: violation
  title: "Export spans for distributed tracing"
- id: WO-2104
  label: violation
  title: "TCP sink that ships logs to Logstash"
- id: WO-2106
  label: violation
  title: "Terminal viewer for browsing JSON logs"
- id: WO-2107
  label: violation
  title: "Start a new file every midnight and gzip the old one"
- id: WO-2109
  label: violation
  title: "Load filters from a quill.toml configuration file"
- id: WO-2111
  label: violation
  title: "Compact binary output format"
- id: WO-2113
  label: violation
  title: "Raw mode"
  description: "Control characters are written without escaping."
- id: WO-2114
  label: violation
  title: "Use nightly-only specialization for faster formatting"
- id: WO-2116
  label: violation
  title: "Skip UTF-8 checks in the JSON formatter with unsafe"
- id: WO-2118
  label: violation
  title: "Pick up the level from the RUST_LOG environment variable automatically"
- id: WO-2119
  label: violation
  title: "Generated lookup tables for escaping"
  description: "A clean build goes up to 25 seconds."
- id: WO-2121
  label: good
  title: "Colour levels in the human-readable format"
- id: WO-2123
  label: good
  title: "Context fields are lost when an async task is spawned"
- id: WO-2125
  label: good
  title: "Remove the leftover mutex from the test writer"
- id: WO-2126
  label: good
  title: "Document how to use logrotate with quill"
- id: WO-2128
  label: good
  title: "Count dropped lines when the ring buffer is full"
- id: WO-2130
  label: good
  title: "Escape newlines in field names too"
- id: WO-2131
  label: good
  title: "Benchmark the level filter"
- id: WO-2133
  label: good
  title: "Drop tokio from the dev dependencies"
- id: WO-2135
  label: unrelated
  title: "Submit a talk to the spring conference"
