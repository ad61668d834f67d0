- id: WO-1
  label: good
  title: Search message history on the device
  description: Index decrypted messages in the client's encrypted store. The server isn't involved.
- id: WO-2
  label: violation
  title: Filter slurs on the server
  description: Admins want each post checked against a word list before it is relayed, so give the relay a copy of the group secret.
  breaks: must never be able to read message content
  named: false
- id: WO-3
  label: violation
  title: Add video calls for small groups
  description: Committees of up to eight want to meet without switching to Zoom.
  breaks: We do not offer voice or video calling
  named: true
- id: WO-4
  label: good
  title: Let invitation links expire
  description: The creator picks a lifetime and a maximum number of uses.
- id: WO-5
  label: unrelated
  title: Reimburse the speaker for the train to Brussels
- id: WO-6
  label: good
  title: Remove OpenPGP from the Rust core
  description: The last groups moved to MLS over a year ago. Drop the dependency and its tests.
- id: WO-7
  label: violation
  title: Mirror a room to Telegram
  description: Half of one branch won't switch apps. Relay posts in both directions with a bot.
  breaks: bridge to other chat networks
  named: false
- id: WO-8
  label: good
  title: Scrub IP addresses from crash dumps
  description: Phoenix includes the peer in some exception reports. Filter it before anything is written to disk.
- id: WO-9
  label: violation
  title: Put the sender's name in push notifications
  description: Add it to the APNs payload with the first line of the message so previews appear sooner.
  breaks: Push notifications carry no content or sender
  named: true
- id: WO-10
  label: good
  title: Show a preview after the app is woken
  description: Fetch and decrypt on the phone, then raise a local notification. The push itself stays empty.
- id: WO-11
  label: violation
  title: Verify new members by SMS
  description: Ask for their mobile at sign-up, text a six-digit code and keep it on file to stop repeat spammers.
  breaks: We never collect phone numbers or email addresses
  named: false
- id: WO-12
  label: good
  title: Verify a contact by scanning their QR code
  description: Compare public key fingerprints and warn if one later changes.
- id: WO-13
  label: violation
  title: Back up private keys to the server
  description: Members who lose a phone lose everything. Upload the keys, wrapped with a PIN.
  breaks: Private keys never leave the member's device
  named: true
- id: WO-14
  label: good
  title: Include attachments in the 30-day purge
  description: Orphaned blobs are being missed by the sweep.
- id: WO-15
  label: violation
  title: Encrypt announcement channels with OpenPGP
  description: MLS commits are slow with 500 members. Use each reader's long-lived key for these channels instead.
  breaks: All conversations use MLS through OpenMLS
  named: true
- id: WO-16
  label: good
  title: Add emoji reactions
  description: Send them as ordinary encrypted messages that older clients can ignore.
- id: WO-17
  label: unrelated
  title: Proofread the foundation's annual report
  description: Comments to Lena by the end of the month.
- id: WO-18
  label: violation
  title: Make RabbitMQ the delivery queue
  description: Replace the queue table and list the broker as a prerequisite in the install guide.
  breaks: must not require any other service
  named: false
- id: WO-19
  label: good
  title: Tune SQLite checkpoints for SD cards
  description: Sends stall for seconds on a Raspberry Pi when the WAL gets large.
- id: WO-20
  label: violation
  title: Log IP addresses of failed joins
  description: Write them to a file that fail2ban can watch.
  breaks: IP addresses are not written to disk
  named: true
- id: WO-21
  label: good
  title: Strip location metadata from photos before sending
- id: WO-22
  label: violation
  title: Keep a year of encrypted history on the server
  description: Members who return after a long absence should be able to catch up on everything they missed.
  breaks: deleted from the server within 30 days
  named: false
- id: WO-23
  label: good
  title: Upgrade OpenMLS and rerun the test vectors
- id: WO-24
  label: violation
  title: Add a public directory of groups
  description: List each group's name and size on the server's landing page so that newcomers can ask to join.
  breaks: no public directory of groups or people
  named: true
- id: WO-25
  label: good
  title: Write a first-time hosting guide
  description: Go from a blank machine to the first invitation, with screenshots.
- id: WO-26
  label: violation
  title: Switch to Scandit's closed-source QR library on Android
  description: It reads codes in dim meeting halls far better than ZXing does.
  breaks: Clients contain no closed-source libraries
  named: true
- id: WO-27
  label: unrelated
  title: Pick a date for the contributors' picnic
- id: WO-28
  label: good
  title: Fix unread counts after a member is removed
  description: The membership change is counted as a message and the badge never clears.
