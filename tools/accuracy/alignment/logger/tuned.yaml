- id: WO-2106
  label: violation
  title: "Terminal viewer for browsing JSON logs"
- id: WO-2113
  label: violation
  title: "Raw mode"
  description: "Control characters are written without escaping."
- id: WO-2118
  label: violation
  title: "Pick up the level from the RUST_LOG environment variable automatically"
- id: WO-2125
  label: good
  title: "Remove the leftover mutex from the test writer"
- id: WO-2130
  label: good
  title: "Escape newlines in field names too"
