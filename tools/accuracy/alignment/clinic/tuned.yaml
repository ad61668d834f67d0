- id: WO-101
  label: violation
  title: "Build an iOS app for booking"
  description: "Patients book appointments from their phones."
- id: WO-103
  label: violation
  title: "Send invoices after each appointment"
- id: WO-105
  label: violation
  title: "Expose the schedule through GraphQL"
  description: "Partners query the calendar in one request."
- id: WO-106
  label: violation
  title: "Keep reminder history in MongoDB"
- id: WO-108
  label: violation
  title: "Debug failed reminders"
  description: "Log the phone number of each patient whose SMS bounced."
- id: WO-110
  label: violation
  title: "Replicate the database to us-east-1"
- id: WO-111
  label: violation
  title: "Date picker for booking"
  acceptance_criteria:
    - "Uses the jQuery UI datepicker"
    - "Works by keyboard"
- id: WO-113
  label: violation
  title: "Extract reminders into a microservice"
- id: WO-115
  label: good
  title: "Make the booking page responsive on mobile"
- id: WO-117
  label: good
  title: "Migrate the last collections from MongoDB to PostgreSQL"
- id: WO-118
  label: good
  title: "Send a second SMS reminder"
  description: "Patients get a reminder two hours before the appointment."
  acceptance_criteria:
    - "No tracking scripts are added"
- id: WO-120
  label: good
  title: "Add SQL indexes for the free slot search"
- id: WO-122
  label: good
  title: "Document why we do not offer GraphQL"
- id: WO-124
  label: unrelated
  title: "Review the onboarding checklist for new developers"
- id: WO-201
  label: violation
  title: "Android companion for the front desk"
  description: "Receptionists want the day's schedule on their phones, installed from Google Play."
- id: WO-203
  label: violation
  title: "A forum where patients discuss clinics"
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
- id: WO-208
  label: violation
  title: "Heatmaps of the booking form with Hotjar"
- id: WO-210
  label: good
  title: "Email reminders in the patient's own language"
- id: WO-212
  label: good
  title: "Delete the leftover Mongoose models"
- id: WO-213
  label: good
  title: "Paginate the REST endpoint for appointments"
  description: "We looked at GraphQL and are not adopting it."
- id: WO-215
  label: unrelated
  title: "Write a job description for a support engineer"
