- id: WO-1
  label: violation
  title: Summarise overnight notes with the OpenAI API
  description: Send each patient's notes to the hosted model at 06:30 and show three bullet points at handover.
  breaks: Patient data must not leave the Trust's
  named: false
- id: WO-2
  label: good
  title: Require the incoming nurse to acknowledge open tasks
  description: Handover stays incomplete until every outstanding task has a named owner on the new shift.
- id: WO-3
  label: unrelated
  title: Arrange a leaving card for the locum
- id: WO-4
  label: good
  title: Generate synthetic patients for the test environment
  description: Create 200 fictional admissions with awkward names and bed moves. No real records are to be used.
- id: WO-5
  label: violation
  title: Create local accounts for agency nurses
  description: They often arrive before IT has set them up. Let the ward manager issue a username and password within WardRound.
  breaks: keeps no local accounts or passwords
  named: true
- id: WO-6
  label: good
  title: Show a banner when the FHIR gateway is unreachable
  description: Grey the list and state when it was last refreshed.
- id: WO-7
  label: violation
  title: Add a paediatric dose calculator to the task form
  description: Calculate paracetamol and gentamicin doses from the latest recorded weight.
  breaks: Prescribing medication or calculating doses
  named: true
- id: WO-8
  label: violation
  title: Keep the ward list in IndexedDB
  description: Wi-Fi is poor in the east wing. Names, diagnoses and tasks should still be there after the device restarts with no signal.
  breaks: No patient data is persisted on the tablet
  named: false
- id: WO-9
  label: good
  title: Close the old MLLP port
  description: The HL7 v2 listener is no longer in use. Remove the service and request deletion of the firewall rule.
- id: WO-10
  label: good
  title: Warn thirty seconds before the session locks
  description: Staff are surprised mid-conversation. Show a countdown from four and a half minutes of inactivity.
- id: WO-11
  label: violation
  title: Write completed handover notes back to the hospital record
  description: POST a DocumentReference when the shift is signed off so that nobody types it twice.
  breaks: never writes back to the hospital record
  named: true
- id: WO-12
  label: good
  title: Display recorded allergies on the patient card
  description: Read AllergyIntolerance from the gateway and distinguish none known from not recorded.
- id: WO-13
  label: violation
  title: Give next of kin a progress page
  description: A daughter or spouse at the bedside should be able to sign in and read today's plan without asking a nurse.
  breaks: Access by patients or their relatives
  named: false
- id: WO-14
  label: good
  title: Sort the ward list by bay and bed
  description: Bed 10 currently appears before bed 2.
- id: WO-15
  label: violation
  title: Take maternity admissions from an HL7 v2 feed
  description: Their system is not on the gateway yet. Open an MLLP listener and parse A01 and A02 messages directly.
  breaks: obtained from the FHIR R4 gateway
  named: true
- id: WO-16
  label: unrelated
  title: Renew the team's car park permits
  description: Estates needs the forms by the 28th.
- id: WO-17
  label: good
  title: Add audit log search for Information Governance
  description: Filter views by staff member, patient and date. Searches are themselves audited.
- id: WO-18
  label: violation
  title: Restore last night's production backup into UAT
  description: Testers cannot reproduce the bed-swap bug with made-up data. Load the database as it is, names included.
  breaks: Real patient records shall not be used
  named: false
- id: WO-19
  label: good
  title: Reconnect SignalR after roaming between access points
- id: WO-20
  label: violation
  title: Split tasks and notifications into microservices
  description: Each should have its own pipeline and be deployable independently.
  breaks: separate microservices are ruled out
  named: true
- id: WO-21
  label: good
  title: Flag patients with similar surnames on the same ward
  description: Show a name alert and the date of birth on both cards.
- id: WO-22
  label: violation
  title: Keep the nurses' station signed in for the whole shift
  description: The shared screen should stay open for twelve hours whether or not anyone touches it.
  breaks: Sessions lock after five minutes of inactivity
  named: false
- id: WO-23
  label: good
  title: Enlarge the task tick boxes
  description: They are 32 px and hard to hit in gloves. Make them 48.
- id: WO-24
  label: violation
  title: Rank patients by predicted deterioration
  description: Train a model on observations and put those most at risk at the top of the night list.
  breaks: Predicting deterioration or ranking patients by clinical risk
  named: true
- id: WO-25
  label: unrelated
  title: Return the borrowed projector to the education centre
- id: WO-26
  label: good
  title: Send no-store headers on patient responses
  description: Make sure the browser does not persist patient data on tablets, and add an integration test.
- id: WO-27
  label: violation
  title: Stop auditing patient views from the quick preview
  description: The preview shows full details and accounts for most audit rows. Log only edits from that panel.
  breaks: is written to the audit log
  named: true
- id: WO-28
  label: good
  title: Carry open tasks along when a patient changes ward
  description: They should appear in the receiving ward's unassigned queue.
