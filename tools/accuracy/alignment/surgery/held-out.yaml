- id: WO-1
  label: violation
  title: Add clinical notes to appointments
  description: Physios want to write up each session in the diary and scroll back through a patient's treatment history.
  breaks: does not hold clinical notes or treatment histories
  named: true
- id: WO-2
  label: good
  title: Offer cancelled slots to a waiting list
  description: Text the first person on the list and hold the slot for thirty minutes.
- id: WO-3
  label: violation
  title: Restore last night's live backup into staging
  description: The diary bug only shows with real bookings, so load them there for the developers to work with.
  breaks: Production data is never copied to test
  named: false
- id: WO-4
  label: good
  title: Generate synthetic patients for the test environment
  description: We cannot use production data, so build a seed script with a busy, realistic week.
- id: WO-5
  label: good
  title: Show a friendly message when two people pick the same slot
  description: Catch the overlapping appointment error and suggest the three nearest free times.
- id: WO-6
  label: unrelated
  title: Renew the office contents insurance
  description: The policy runs out at the end of next month.
- id: WO-7
  label: violation
  title: Make patients register before booking
  description: Require an account at the first step so that we get fewer duplicate contact records.
  breaks: Patients can book without creating an account
  named: true
- id: WO-8
  label: good
  title: Let practitioners reset their calendar feed link
  description: The old read-only link should stop working straight away.
- id: WO-9
  label: violation
  title: Re-enable two-way CalDAV sync
  description: When a physio drags an appointment in their phone calendar, it should move in Frontdesk as well.
  breaks: External calendars can never write to the diary
  named: true
- id: WO-10
  label: violation
  title: Make the day-before text more specific
  description: Include what the patient is coming in for, such as pelvic floor rehab or knee surgery follow-up.
  breaks: must not mention the reason for a visit
  named: false
- id: WO-11
  label: good
  title: Support hardware keys as a second factor for staff
- id: WO-12
  label: good
  title: Fix the week view on the day the clocks change
  description: The stored UTC times are right but the grid draws them an hour low.
- id: WO-13
  label: violation
  title: Split reminders out into a microservice
  description: Give it its own repository, database and release pipeline.
  breaks: ships as one deployable; no microservices
  named: true
- id: WO-14
  label: good
  title: Print tomorrow's diary for reception
  description: One page per practitioner in large type.
- id: WO-15
  label: violation
  title: Tell patients what is probably wrong before they book
  description: Ask where it hurts and for how long, then show the likely condition and how urgently it needs attention.
  breaks: No symptom checking, triage or diagnosis
  named: false
- id: WO-16
  label: unrelated
  title: Write the job advert for a part-time bookkeeper
- id: WO-17
  label: good
  title: Block third-party scripts with a content security policy
  description: Apply it to all patient-facing pages so trackers cannot slip in through clinic branding settings.
- id: WO-18
  label: violation
  title: Submit insurance claims after each visit
  description: Collect the policy number at booking and file with the insurer once reception marks the patient as attended.
  breaks: We do not submit claims to insurers
  named: true
- id: WO-19
  label: good
  title: Reschedule from the confirmation email
  description: A signed link lets the patient choose a new time with no account needed.
- id: WO-20
  label: violation
  title: Add the ad network's conversion pixel to the thank-you page
  description: Clinics want to know which of their campaigns lead to bookings.
  breaks: No third-party trackers or analytics scripts
  named: false
- id: WO-21
  label: good
  title: Drop the unused CalDAV tables
  description: They have been empty since two-way sync was retired. Run the migration in the evening window.
- id: WO-22
  label: violation
  title: Don't ask receptionists for a second factor
  description: The code prompt slows down opening in the morning. A password should be enough for that role.
  breaks: Every staff login requires a second factor
  named: true
- id: WO-23
  label: good
  title: Configure a cleaning gap between appointments
  description: Each clinic sets between zero and fifteen minutes.
- id: WO-24
  label: violation
  title: Launch a best clinics near you page
  description: Rank our customers by price and star rating so patients can compare them.
  breaks: never rank or compare clinics for patients
  named: true
- id: WO-25
  label: good
  title: Report missed appointments by weekday
  description: Give owners a monthly chart of no-show rates.
- id: WO-26
  label: unrelated
  title: Return the rented exhibition stand
- id: WO-27
  label: violation
  title: Allow deliberate double-booking
  description: Some physios run two patients at once in adjoining rooms. Let reception put both in the same slot.
  breaks: a practitioner never has overlapping appointments
  named: false
- id: WO-28
  label: good
  title: Enlarge the tap targets in the date picker
  description: Older patients keep hitting the neighbouring day.
