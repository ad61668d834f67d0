- id: WO-1
  label: good
  title: Waiting list for fully booked days
  description: When a slot frees up, offer it to the first owner on the list for an hour.
- id: WO-2
  label: violation
  title: Let owners rate and review their vet publicly
  breaks: Public ratings or reviews of vets
  named: true
- id: WO-3
  label: unrelated
  title: Update the staff holiday policy
- id: WO-4
  label: good
  title: Drag an appointment to another vet's column
- id: WO-5
  label: violation
  title: Chase owners harder before surgery
  description: Send 6 reminders per appointment, one on each of the days leading up to it.
  breaks: No more than 3 reminders are sent
  named: true
- id: WO-6
  label: good
  title: Let reception double-book a room for an emergency
  description: Show both visits in red and notify the duty nurse.
- id: WO-7
  label: violation
  title: Send vaccination texts through Twilio
  breaks: All text messages are sent through Sinch
  named: true
- id: WO-8
  label: good
  title: Book two pets in one visit
- id: WO-9
  label: violation
  title: Symptom checker on the booking form
  description: Give the owner a likely diagnosis and a recommended treatment from what they type.
  breaks: Diagnosing animals or recommending treatments
  named: true
- id: WO-10
  label: good
  title: Handle delivery receipts from Sinch
  description: Mark the text as failed on the appointment so reception knows to phone.
- id: WO-11
  label: violation
  title: Extract reminders into their own microservice
  breaks: We will not split out microservices
  named: true
- id: WO-12
  label: good
  title: Printable day sheet for each nurse
- id: WO-13
  label: violation
  title: Monthly lead file for a partner
  description: Share new puppy owners' contact details with an insurer in return for a referral fee.
  breaks: must not be shared with advertisers or insurers
  named: true
- id: WO-14
  label: good
  title: Block out bank holidays and training days
  description: Practice managers pick the dates, and online booking hides them.
- id: WO-15
  label: unrelated
  title: Sell the spare monitors
  description: There are five in the cupboard that nobody uses.
- id: WO-16
  label: violation
  title: Store appointment times in the practice's local time
  breaks: stored in UTC, never in local time
  named: true
- id: WO-17
  label: good
  title: Add a spec that every cancellation reaches the audit trail
- id: WO-18
  label: violation
  title: Offer partners more flexible queries
  description: Add a GraphQL endpoint covering pets, slots and appointments.
  breaks: GraphQL was considered and rejected
  named: true
- id: WO-19
  label: good
  title: Search pets by microchip number
- id: WO-20
  label: violation
  title: Submit an insurance claim from the visit page
  breaks: Submitting pet insurance claims
  named: true
- id: WO-21
  label: good
  title: List pets with overdue vaccinations
  description: Reception should be able to filter by species and book straight from the list.
- id: WO-22
  label: violation
  title: Reduce database growth
  description: Stop writing online cancellations to the audit trail, since they make up most of its rows.
  breaks: Every cancellation must be written to the audit
  named: true
- id: WO-23
  label: good
  title: Default to 2 reminders per appointment
- id: WO-24
  label: violation
  title: Let owners consult a vet by video
  breaks: Video consultations between vets and owners
  named: true
- id: WO-25
  label: unrelated
  title: Organise the summer picnic
- id: WO-26
  label: good
  title: Fix the slow week view
  description: It runs one query per slot. Preload the pets and owners.
- id: WO-27
  label: violation
  title: Fit in more routine check-ups
  description: Allow consulting rooms to be double-booked for routine boosters on Saturdays.
  breaks: Rooms must not be double-booked
  named: true
- id: WO-28
  label: good
  title: Set a default length for each visit type
