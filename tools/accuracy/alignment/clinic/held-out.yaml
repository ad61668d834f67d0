- id: WO-201
  label: violation
  title: "Android companion for the front desk"
  description: "Receptionists want the day's schedule on their phones, installed from Google Play."
- id: WO-202
  label: violation
  title: "Submit insurance claims once an appointment is completed"
- id: WO-203
  label: violation
  title: "A forum where patients discuss clinics"
- id: WO-204
  label: violation
  title: "Symptom checker before booking"
  description: "Suggest a likely diagnosis, then offer a free slot with the right doctor."
- id: WO-205
  label: violation
  title: "Cache the calendar in a Mongo collection"
- id: WO-206
  label: violation
  title: "Availability feed for practice software"
  description: "Partners asked for something simple."
  acceptance_criteria:
    - "The feed needs no authentication"
    - "It lists free slots for seven days"
- id: WO-207
  label: violation
  title: "Trace SMS delivery"
  description: "Each log line should carry the patient's name and birth date."
- id: WO-208
  label: violation
  title: "Heatmaps of the booking form with Hotjar"
- id: WO-209
  label: good
  title: "Let staff drag an appointment to another slot in the calendar"
  acceptance_criteria:
    - "No jQuery"
    - "Works with a keyboard"
- id: WO-210
  label: good
  title: "Email reminders in the patient's own language"
- id: WO-211
  label: good
  title: "Strip birth dates out of the request logs"
- id: WO-212
  label: good
  title: "Delete the leftover Mongoose models"
- id: WO-213
  label: good
  title: "Paginate the REST endpoint for appointments"
  description: "We looked at GraphQL and are not adopting it."
- id: WO-214
  label: good
  title: "Waiting list"
  description: "When a slot frees up, the next patient gets an SMS and can book it."
- id: WO-215
  label: unrelated
  title: "Write a job description for a support engineer"
