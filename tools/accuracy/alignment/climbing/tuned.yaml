- id: WO-4001
  label: violation
  title: "Score the winter bouldering competition"
- id: WO-4002
  label: violation
  title: "Monthly league table of who sent the hardest routes"
- id: WO-4003
  label: violation
  title: "Generate a twelve-week training plan for each member"
- id: WO-4004
  label: violation
  title: "Guidebook pages for local outdoor crags"
- id: WO-4005
  label: violation
  title: "Take coffee and sandwich orders at the desk"
- id: WO-4006
  label: violation
  title: "Calculate wages from hours worked"
- id: WO-4007
  label: violation
  title: "Weekly rota for desk staff"
- id: WO-4008
  label: violation
  title: "Refund course bookings through Braintree"
- id: WO-4009
  label: violation
  title: "Check members in by fingerprint"
- id: WO-4010
  label: violation
  title: "Open the turnstile at night when the desk is unattended"
- id: WO-4011
  label: violation
  title: "Move the member records to MongoDB"
- id: WO-4012
  label: violation
  title: "Let returning visitors skip the waiver"
- id: WO-4013
  label: violation
  title: "Delete incident reports after a year"
- id: WO-4014
  label: violation
  title: "Class list for instructors"
  description: "Email it the evening before, with each climber's medical notes."
- id: WO-4015
  label: violation
  title: "Let members record their own belay test"
- id: WO-4016
  label: violation
  title: "Photograph each child for the junior pass"
- id: WO-4017
  label: good
  title: "Show which routes are due to be reset this week"
- id: WO-4018
  label: good
  title: "Offer a freed place to the first climber on the waiting list"
- id: WO-4019
  label: good
  title: "Remove the Braintree webhooks"
- id: WO-4020
  label: good
  title: "Retry failed Stripe payments"
- id: WO-4021
  label: good
  title: "Check-in is slow when a pass is scanned twice"
- id: WO-4022
  label: good
  title: "Remind staff of harnesses that are due for inspection"
- id: WO-4023
  label: good
  title: "Keep medical notes out of booking emails"
- id: WO-4024
  label: good
  title: "Chart the spread of grades on each wall"
- id: WO-4025
  label: good
  title: "Let a parent sign the waiver for a child"
- id: WO-4026
  label: good
  title: "Attach a witness statement to an incident report"
- id: WO-4027
  label: good
  title: "Book an outdoor-skills evening course like any other class"
- id: WO-4028
  label: good
  title: "Upgrade Laravel"
- id: WO-4029
  label: unrelated
  title: "Repaint the car park lines"
- id: WO-4030
  label: unrelated
  title: "Order a birthday cake for the founder"
