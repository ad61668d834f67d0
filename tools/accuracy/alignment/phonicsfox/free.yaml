- id: WO-1
  label: violation
  title: Add a daily streak counter to the den
  description: Fen's campfire grows each day the child plays and goes out if they miss one.
  breaks: Use streaks, leaderboards or other pressure
  named: true
- id: WO-2
  label: good
  title: Build the sh, ch and th lesson pack
  description: Six activities, using the takes Rosie recorded last week.
- id: WO-3
  label: good
  title: Put the help centre link behind the parent gate
  description: It opens the browser straight from the pause menu at the moment.
- id: WO-4
  label: violation
  title: Score pronunciation with Azure Speech
  description: Stream the child's attempt to the cloud assessment endpoint and use the phoneme scores for feedback.
  breaks: Microphone audio never leaves the device
  named: false
- id: WO-5
  label: unrelated
  title: Renew the office contents insurance
- id: WO-6
  label: good
  title: Let children hear their own reading played back
  description: Hold the microphone audio in memory on the device and discard it when the page turns.
- id: WO-7
  label: violation
  title: Sync progress through Firestore for two-tablet families
  description: A child should pick up at Grandma's where they left off at home.
  breaks: Progress is stored only on the device
  named: true
- id: WO-8
  label: good
  title: Suggest a break after ten minutes
  description: Fen yawns and says goodbye at the end of the current activity.
- id: WO-9
  label: violation
  title: Add a counting trail
  description: Reuse the acorn game for numbers to twenty and simple adding up.
  breaks: Teach maths or any subject other than reading
  named: false
- id: WO-10
  label: good
  title: Remove the Firebase packages from pubspec
  description: Firestore is no longer used but still adds 4 MB to the build.
- id: WO-11
  label: violation
  title: Narrate the new stories with text-to-speech
  description: Studio time is booked until March, so generate the audio for the twelve new books.
  breaks: All narration is recorded by human actors
  named: true
- id: WO-12
  label: good
  title: Show parents which sounds need practice
  description: Work it out from local progress and display it in the gated area.
- id: WO-13
  label: violation
  title: Integrate Mixpanel to find onboarding drop-off
  description: Add their Flutter package and send an event for every screen.
  breaks: No third-party analytics or attribution SDKs
  named: false
- id: WO-14
  label: good
  title: Fix the out-of-memory crash on 2 GB tablets
  description: The map keeps every Rive file loaded. Release the ones that are off screen.
- id: WO-15
  label: violation
  title: Ask for the child's birth date during setup
  description: We can choose a starting level from it and have Fen sing on the day.
  breaks: a child's surname, photo or birth date
  named: true
- id: WO-16
  label: unrelated
  title: Post the job listing for a part-time bookkeeper
  description: Two days a week, starting in May.
- id: WO-17
  label: good
  title: Offer six animal avatars for sibling profiles
  description: Children pick a picture to find their own trail. No names or photos needed.
- id: WO-18
  label: violation
  title: Take annual payments on our website with Stripe
  description: Email the buyer an unlock code so that we avoid the commission.
  breaks: sold only through Apple and Google in-app purchase
  named: false
- id: WO-19
  label: good
  title: Resume interrupted pack downloads
- id: WO-20
  label: violation
  title: Show a sponsored story from a cereal brand
  description: Their mascot and logo appear on the bookshelf for the month of September.
  breaks: Show advertising or sponsored content
  named: true
- id: WO-21
  label: good
  title: Restore purchases on a new tablet
  description: Add the button to the parent area and query the store for an active subscription.
- id: WO-22
  label: violation
  title: Let classmates send each other drawings
  description: After a story, a child can doodle a postcard that turns up in a friend's den.
  breaks: chat or share anything with other users
  named: false
- id: WO-23
  label: good
  title: Be more forgiving when tracing letters
  description: Left-handed children often cross the t from the right. Accept either direction.
- id: WO-24
  label: violation
  title: Open the purchase sheet without the parent gate
  description: Tapping a locked lesson should go straight to payment, as the gate loses us a third of conversions.
  breaks: external links sit behind the parent gate
  named: true
- id: WO-25
  label: good
  title: Validate lesson packs against a schema
  description: Fail the content build on unknown fields, missing audio or any script file.
- id: WO-26
  label: violation
  title: Raise the minimum version to Android 12
  description: It lets us delete the audio workarounds. Older tablets will no longer be supported.
  breaks: must run on Android 8 tablets
  named: true
- id: WO-27
  label: unrelated
  title: Choose a venue for the winter party
- id: WO-28
  label: good
  title: Add a checksum to the progress export file
  description: Tell the parent when a file is damaged, rather than importing half of it.
