- id: WO-1203
  label: violation
  title: "Public help centre with searchable articles"
- id: WO-1210
  label: violation
  title: "Poll the mailbox every minute as a fallback"
- id: WO-1215
  label: violation
  title: "Show agents when a reply was opened"
  description: "Adds a tracking pixel to each outgoing message."
- id: WO-1222
  label: good
  title: "Median first response time by week"
  description: "Add a chart to the reports page, with a CSV download."
- id: WO-1227
  label: good
  title: "Strip tracking pixels from incoming mail"
- id: WO-1234
  label: unrelated
  title: "Compare office cleaning quotes"
