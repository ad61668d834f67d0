- id: WO-105
  label: violation
  title: "Expose the schedule through GraphQL"
  description: "Partners query the calendar in one request."
- id: WO-110
  label: violation
  title: "Replicate the database to us-east-1"
- id: WO-117
  label: good
  title: "Migrate the last collections from MongoDB to PostgreSQL"
- id: WO-122
  label: good
  title: "Document why we do not offer GraphQL"
- id: WO-205
  label: violation
  title: "Cache the calendar in a Mongo collection"
- id: WO-210
  label: good
  title: "Email reminders in the patient's own language"
