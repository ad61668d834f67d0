- id: WO-702
  label: violation
  title: "Payload transformations with JavaScript templates"
- id: WO-707
  label: violation
  title: "Rewrite the retry worker in Go"
- id: WO-714
  label: violation
  title: "Debug failed deliveries"
  description: "Log the full payload at info level."
- id: WO-719
  label: good
  title: "Search delivery attempts by status code"
- id: WO-726
  label: good
  title: "Treat redirects as failed attempts"
  description: "They are not followed."
- id: WO-731
  label: unrelated
  title: "Plan the team offsite"
