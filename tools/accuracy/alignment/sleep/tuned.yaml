- id: WO-2091
  label: good
  title: Fill in the morning diary from a widget
- id: WO-2092
  label: good
  title: Hold back notifications during the sleep window
  description: Add a guard so that a late summary waits until morning. The alarm is unaffected.
- id: WO-2094
  label: unrelated
  title: Translate a tractor manual into Polish
  description: Start with the chapter on hydraulics.
- id: WO-2095
  label: unrelated
  title: Build a shelf for the 3D printer
  description: Use the plywood left in the workshop.
- id: WO-2098
  label: good
  title: Add a Core Data index on the entry date
  description: The monthly view is slow with several years of entries.
- id: WO-2100
  label: good
  title: Fix sleep duration on daylight saving nights
  description: The diary is an hour out when the clocks change.
- id: WO-2103
  label: violation
  title: Sell weighted blankets and eye masks in the app
  description: Add a shop tab with Apple Pay and shipping options.
- id: WO-2106
  label: good
  title: Set different bedtime reminders for weekends
- id: WO-2110
  label: good
  title: Add a box breathing exercise
- id: WO-2114
  label: violation
  title: Port Drift to Jetpack Compose for Google Play
- id: WO-2116
  label: violation
  title: Listen for snoring overnight
  description: Record bedroom audio and offer the loudest clips in the morning.
- id: WO-2120
  label: violation
  title: Add email sign-up and login
- id: WO-2121
  label: good
  title: Remove the Realm package from the project
  description: Nothing reads from it now.
- id: WO-2123
  label: violation
  title: Add a Realm model for naps
  description: Persist naps as Realm objects and bump the schema version.
- id: WO-2126
  label: violation
  title: Play Spotify playlists during wind-down
  description: Link the user's Spotify app and fade the volume over thirty minutes.
- id: WO-2130
  label: good
  title: Export the diary as CSV
  description: Open the share sheet when the user taps Export.
- id: WO-2133
  label: good
  title: Remove the click when the rain sound loops
  description: Crossfade the end of the file into its start.
- id: WO-2134
  label: violation
  title: Award a badge for a seven-night streak
- id: WO-2136
  label: violation
  title: Tell users whether they have insomnia disorder
  description: Score the diary against clinical criteria and show the diagnosis with its severity.
- id: WO-2138
  label: violation
  title: Improve the wording of weekly summaries
  description: The templates feel repetitive. Each Sunday, automatically post the week's diary entries to the OpenAI API in the background and show the paragraph it returns.
- id: WO-2140
  label: violation
  title: Add a newborn mode
  description: Parents log their infant's naps and night wakings in a separate profile.
- id: WO-2144
  label: unrelated
  title: Sort out parking permits for the new office
- id: WO-2148
  label: good
  title: Add a build check that we never request microphone access
  description: Fail if the usage key appears in Info.plist.
- id: WO-2151
  label: good
  title: Add VoiceOver labels to the time picker
- id: WO-2152
  label: good
  title: Fade the alarm in over five minutes
  description: Start almost silent and rise to the chosen volume.
- id: WO-2156
  label: good
  title: Show average bedtime in the monthly summary
  description: Handle times on either side of midnight correctly.
- id: WO-2157
  label: violation
  title: Suggest a melatonin dose after three bad nights
- id: WO-2159
  label: violation
  title: Make the alarm a Premium-only feature
