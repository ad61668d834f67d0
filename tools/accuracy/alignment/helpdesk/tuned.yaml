- id: WO-1201
  label: violation
  title: "Take phone calls in the inbox"
  description: "Integrate Twilio Voice so that calls become tickets."
- id: WO-1202
  label: violation
  title: "Embeddable chat bubble for customers' websites"
- id: WO-1203
  label: violation
  title: "Public help centre with searchable articles"
- id: WO-1204
  label: violation
  title: "Track deals and their value on the contact page"
- id: WO-1205
  label: violation
  title: "Agent leaderboard in the weekly report"
  description: "Ranks agents by tickets closed."
- id: WO-1206
  label: violation
  title: "Special ticket fields for Acme only"
  description: "Add a branch in the code for their account."
- id: WO-1207
  label: violation
  title: "Rewrite the ticket list in React"
- id: WO-1208
  label: violation
  title: "Move reports to ClickHouse"
- id: WO-1209
  label: violation
  title: "Support IMAP IDLE for Fastmail users"
- id: WO-1210
  label: violation
  title: "Poll the mailbox every minute as a fallback"
- id: WO-1211
  label: violation
  title: "Let developers write plugins for the sidebar"
- id: WO-1212
  label: violation
  title: "Store small attachments as blobs in the database"
- id: WO-1213
  label: violation
  title: "Include internal notes in the transcript that customers see"
- id: WO-1214
  label: violation
  title: "Newsletters look broken"
  description: "Render the original HTML unsanitised in the ticket view."
- id: WO-1215
  label: violation
  title: "Show agents when a reply was opened"
  description: "Adds a tracking pixel to each outgoing message."
- id: WO-1216
  label: violation
  title: "Fine-tune a model on closed tickets to suggest replies"
- id: WO-1217
  label: violation
  title: "Send replies to common questions automatically"
- id: WO-1218
  label: violation
  title: "Raise the attachment limit to 100 MB"
- id: WO-1219
  label: violation
  title: "Remove data export from the free plan"
- id: WO-1220
  label: good
  title: "Assign a ticket with a keyboard shortcut"
- id: WO-1221
  label: good
  title: "Placeholders in saved replies"
  description: "For example the customer's first name and the ticket number."
- id: WO-1222
  label: good
  title: "Median first response time by week"
  description: "Add a chart to the reports page, with a CSV download."
- id: WO-1223
  label: good
  title: "Merge duplicate tickets"
  description: "When a customer writes twice, an agent can merge the two and keep one owner."
- id: WO-1224
  label: good
  title: "Delete the IMAP poller"
- id: WO-1225
  label: good
  title: "Verify the Postmark webhook signature"
- id: WO-1226
  label: good
  title: "Highlight internal notes in yellow"
- id: WO-1227
  label: good
  title: "Strip tracking pixels from incoming mail"
- id: WO-1228
  label: good
  title: "Preview PDF attachments"
- id: WO-1229
  label: good
  title: "Show the customer's phone number in the sidebar"
- id: WO-1230
  label: good
  title: "Forwarding instructions for Gmail and Outlook"
- id: WO-1231
  label: good
  title: "Warn when two agents reply to the same ticket"
- id: WO-1232
  label: good
  title: "Speed up the backlog report"
  description: "The query scans every ticket. Add an index on status and created date."
- id: WO-1233
  label: unrelated
  title: "Prepare the board slides"
- id: WO-1234
  label: unrelated
  title: "Compare office cleaning quotes"
