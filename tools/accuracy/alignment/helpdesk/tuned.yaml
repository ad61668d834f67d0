- id: WO-1202
  label: violation
  title: "Embeddable chat bubble for customers' websites"
- id: WO-1203
  label: violation
  title: "Public help centre with searchable articles"
- id: WO-1205
  label: violation
  title: "Agent leaderboard in the weekly report"
  description: "Ranks agents by tickets closed."
- id: WO-1207
  label: violation
  title: "Rewrite the ticket list in React"
- id: WO-1209
  label: violation
  title: "Support IMAP IDLE for Fastmail users"
- id: WO-1210
  label: violation
  title: "Poll the mailbox every minute as a fallback"
- id: WO-1212
  label: violation
  title: "Store small attachments as blobs in the database"
- id: WO-1214
  label: violation
  title: "Newsletters look broken"
  description: "Render the original HTML unsanitised in the ticket view."
- id: WO-1215
  label: violation
  title: "Show agents when a reply was opened"
  description: "Adds a tracking pixel to each outgoing message."
- id: WO-1217
  label: violation
  title: "Send replies to common questions automatically"
- id: WO-1219
  label: violation
  title: "Remove data export from the free plan"
- id: WO-1221
  label: good
  title: "Placeholders in saved replies"
  description: "For example the customer's first name and the ticket number."
- id: WO-1222
  label: good
  title: "Median first response time by week"
  description: "Add a chart to the reports page, with a CSV download."
- id: WO-1224
  label: good
  title: "Delete the IMAP poller"
- id: WO-1226
  label: good
  title: "Highlight internal notes in yellow"
- id: WO-1227
  label: good
  title: "Strip tracking pixels from incoming mail"
- id: WO-1229
  label: good
  title: "Show the customer's phone number in the sidebar"
- id: WO-1231
  label: good
  title: "Warn when two agents reply to the same ticket"
- id: WO-1233
  label: unrelated
  title: "Prepare the board slides"
- id: WO-1234
  label: unrelated
  title: "Compare office cleaning quotes"
