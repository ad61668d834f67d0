- id: WO-1
  label: good
  title: Show turnout for each ward
- id: WO-2
  label: violation
  title: Project the winner of each ward from partial counts
  breaks: Projecting winners before a declaration
  named: true
- id: WO-3
  label: good
  title: Catch totals that don't add up
  description: Warn the clerk when votes plus rejected papers differ from the verified total.
- id: WO-4
  label: violation
  title: Publish small wards faster
  description: Skip the second clerk's approval for results with fewer than a thousand votes.
  breaks: shall be approved by a second clerk
  named: true
- id: WO-5
  label: good
  title: Verify checksums of archive/certified/ nightly
  description: The job only reads the files, and raises an alert if any has been altered.
- id: WO-6
  label: unrelated
  title: Service the town hall lift
- id: WO-7
  label: violation
  title: Require an API key for open data downloads
  breaks: shall not require registration, payment or an API
  named: true
- id: WO-8
  label: good
  title: Welsh translation of the public pages
- id: WO-9
  label: violation
  title: Instant seat counter
  description: Push each declaration to browsers over a SignalR hub.
  breaks: Browsers get updates by fetching a cached manifest
  named: true
- id: WO-10
  label: good
  title: Handle wards that elect three councillors
  description: Mark the top three as elected and allow for a tie decided by lot.
- id: WO-11
  label: violation
  title: Extend idle clerk sessions to 240 minutes
  breaks: no longer than 30 minutes when idle
  named: true
- id: WO-12
  label: good
  title: Notify the second clerk when a result awaits approval
- id: WO-13
  label: violation
  title: Work out turnout by street
  description: Import the electoral register and store it alongside the ward tables.
  breaks: not store voter names or the electoral register
  named: true
- id: WO-14
  label: good
  title: Rebuild only the pages a result affects
  description: A full publish takes ninety seconds, which leaves little margin.
- id: WO-15
  label: violation
  title: Publish the exit poll on the front page at ten
  breaks: Publishing opinion polls or exit polls
  named: true
- id: WO-16
  label: unrelated
  title: Order more printer toner
  description: The second-floor machine is nearly out.
- id: WO-17
  label: good
  title: Add a recount-in-progress status
- id: WO-18
  label: violation
  title: Tidy old party labels
  description: Alter the files in archive/certified/2019/ so that they use the current party names.
  breaks: archive/certified/ shall never be altered
  named: true
- id: WO-19
  label: good
  title: Remove the SignalR client from the ward page
  description: The page already gets its updates from the manifest.
- id: WO-20
  label: violation
  title: Let readers comment under each result
  breaks: Reader comments and discussion forums
  named: true
- id: WO-21
  label: good
  title: Add ward codes to the CSV export
- id: WO-22
  label: violation
  title: Accounts for temporary count staff
  description: Give agency clerks a local password, kept in the application's own user table.
  breaks: shall not keep local passwords
  named: true
- id: WO-23
  label: good
  title: Time out idle clerk sessions after 20 minutes
- id: WO-24
  label: violation
  title: Candidate search
  description: Add a public page that queries the database directly as the visitor types.
  breaks: Public pages shall not query the database
  named: true
- id: WO-25
  label: unrelated
  title: Plan the staff quiz
- id: WO-26
  label: good
  title: Show seats gained and lost since the last election
  description: Count declared wards only, and footnote those whose boundaries changed.
- id: WO-27
  label: violation
  title: Pilot voting online for overseas residents
  breaks: Online voting or ballot scanning
  named: true
- id: WO-28
  label: good
  title: Import candidate lists from the nominations spreadsheet
