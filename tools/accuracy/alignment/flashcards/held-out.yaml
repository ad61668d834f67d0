- id: WO-1
  label: good
  title: Add a wide letter-spacing option
  description: Teachers can turn it on per pupil, together with a cream background.
- id: WO-2
  label: violation
  title: Reward daily streaks
  description: Show a flame with the number of consecutive days and warn children before they lose it.
  breaks: Streaks, countdown timers or other pressure mechanics
  named: true
- id: WO-3
  label: violation
  title: Let children say the word aloud for feedback
  description: Record each attempt on the tablet and score the pronunciation.
  breaks: never requests camera or microphone access
  named: false
- id: WO-4
  label: good
  title: Convert remaining Leitner box data to FSRS
  description: Tablets that skipped two releases still hold box numbers. Migrate them on first launch.
- id: WO-5
  label: good
  title: Paste a weekly list from a document
  description: Split on commas and line breaks, and show the teacher which words lack a recording.
- id: WO-6
  label: violation
  title: Collect pupils' birthdays
  description: Add the field to class setup so the owl can wear a party hat on the day.
  breaks: No surnames, birthdays, photos or email addresses
  named: true
- id: WO-7
  label: unrelated
  title: Book train tickets for the education trade show
- id: WO-8
  label: good
  title: Warn teachers not to enter surnames
  description: Put a hint beside the nickname field and prompt when the entry looks like a full name.
- id: WO-9
  label: violation
  title: Add a classic Leitner mode
  description: Some teachers preferred the five boxes. Offer them as a class setting next to the current scheduler.
  breaks: We do not maintain alternative schedulers
  named: true
- id: WO-10
  label: violation
  title: Add times tables decks
  description: Schools have asked for multiplication practice up to twelve times twelve.
  breaks: Subjects other than spelling and vocabulary
  named: false
- id: WO-11
  label: good
  title: Record the 200 most requested missing words
  description: Book the usual voice actor and match the loudness of the existing audio.
- id: WO-12
  label: good
  title: Fail the build if a plugin adds camera or microphone permissions
- id: WO-13
  label: violation
  title: Sell owl costumes as in-app purchases
  description: Put the shop behind a parent gate and price each outfit at 99p.
  breaks: The app contains no in-app purchases
  named: true
- id: WO-14
  label: good
  title: Show teachers the words their class finds hardest
  description: List the ten most missed words of the week on the teacher dashboard.
- id: WO-15
  label: violation
  title: Put the week's top five spellers on every child's home screen
  description: Display nicknames and how many words each got right.
  breaks: results are never shown to other pupils
  named: false
- id: WO-16
  label: good
  title: Fix duplicate results after a long time offline
  description: The queue is sent twice if the tablet sleeps in the middle of a sync.
- id: WO-17
  label: violation
  title: Fill gaps in word audio with synthetic speech
  description: When a teacher adds a word we have not recorded, generate the clip automatically.
  breaks: recorded by people; synthetic speech is not used
  named: true
- id: WO-18
  label: unrelated
  title: Fix the squeaky door in the studio kitchen
- id: WO-19
  label: good
  title: Highlight the letters that differ after a mistake
  description: Use a gentle underline and let the child try again with no timer.
- id: WO-20
  label: violation
  title: Link each card to an online dictionary
  description: Pupils tap Learn More to open the external website in the browser.
  breaks: Pupil screens contain no links to external websites
  named: true
- id: WO-21
  label: good
  title: Let a teacher reset a forgotten picture sequence
- id: WO-22
  label: violation
  title: Mark every answer on the server
  description: Remove the local checker and wait for the sync service's verdict before showing the next card.
  breaks: practice session never requires a network connection
  named: false
- id: WO-23
  label: good
  title: Switch pupils quickly on shared tablets
  description: Return to the class sign-in screen after a session and clear the previous child's results from view.
- id: WO-24
  label: violation
  title: Let classmates send each other messages
  description: Add a small inbox so that pupils can share tips on tricky words.
  breaks: Chat or messaging between pupils
  named: true
- id: WO-25
  label: good
  title: Compress bundled audio with Opus
  description: The install is at 141 MB and next term's words need room.
- id: WO-26
  label: violation
  title: Run an end-of-term exam in the app
  description: Give one attempt per word and produce a letter grade for the report card.
  breaks: Formal exams or report-card grades
  named: true
- id: WO-27
  label: unrelated
  title: Update the parental leave section of the staff handbook
  description: The statutory rates changed in April.
- id: WO-28
  label: good
  title: Show an example sentence for homophones
  description: Children cannot tell which of there and their is meant from the audio alone.
