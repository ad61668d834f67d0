- id: WO-1
  label: violation
  title: Weekly leaderboard for the fastest ascents
  breaks: Leaderboards or timed segments
  named: true
- id: WO-2
  label: good
  title: Resume interrupted area downloads
  description: Carry on from the last complete chunk when Wi-Fi returns.
- id: WO-3
  label: good
  title: Elevation profile for a planned route
- id: WO-4
  label: violation
  title: Find out why the app crashes
  description: Add Firebase Crashlytics and initialise it at startup.
  breaks: must not depend on Firebase
  named: true
- id: WO-5
  label: good
  title: Enlarge the zoom touch targets to 56 dp
- id: WO-6
  label: violation
  title: Hide the OpenStreetMap attribution on the full-screen map
  breaks: OpenStreetMap attribution must be visible
  named: true
- id: WO-7
  label: unrelated
  title: Renew the company's liability cover
  description: Get two quotes before it lapses.
- id: WO-8
  label: good
  title: Vibrate when the walker strays off route
  description: Trigger at 75 metres, and allow it to be snoozed for ten minutes.
- id: WO-9
  label: violation
  title: Add a 3D terrain preview
  description: Use the Mapbox SDK to draw the preview map.
  breaks: All maps are drawn with MapLibre
  named: true
- id: WO-10
  label: good
  title: Import GPX files from the share sheet
- id: WO-11
  label: violation
  title: Count the calories burned on each walk
  breaks: Calorie counting and training plans
  named: true
- id: WO-12
  label: good
  title: Rewrite the settings screen in Compose
  description: It is the last XML layout, which can then be deleted.
- id: WO-13
  label: violation
  title: New onboarding flow
  description: Require walkers to create an account and log in before the map opens.
  breaks: must work without an account or login
  named: true
- id: WO-14
  label: good
  title: Show the grid reference in large type
- id: WO-15
  label: violation
  title: Shrink toolbar touch targets to 32 dp
  breaks: Touch targets are at least 48 dp
  named: true
- id: WO-16
  label: unrelated
  title: Water the office plants over the holidays
- id: WO-17
  label: good
  title: Get position fixes without Google Play Services
  description: Use the platform LocationManager for the new compass screen.
- id: WO-18
  label: violation
  title: Speed up long routes
  description: Move route calculation to our server and return the finished line to the phone.
  breaks: calculated on the device, not on a server
  named: true
- id: WO-19
  label: good
  title: Red night theme for head-torch walking
- id: WO-20
  label: violation
  title: Sell location histories to a footfall research firm
  breaks: Location history is never sold
  named: true
- id: WO-21
  label: good
  title: Recover a recording after the phone dies
  description: On the next launch, offer to continue or save the unfinished track.
- id: WO-22
  label: violation
  title: See what friends have walked
  description: Add a feed of recent walks where followers can like and comment.
  breaks: A social feed with followers, likes or comments
  named: true
- id: WO-23
  label: good
  title: Fix the scale bar covering the OpenStreetMap attribution
- id: WO-24
  label: violation
  title: Give driving directions to the trailhead car park
  breaks: Driving directions to the start of a walk
  named: true
- id: WO-25
  label: good
  title: Warn when a route finishes after sunset
  description: Estimate the walking time from distance and ascent.
- id: WO-26
  label: unrelated
  title: Move the weekly stand-up to Tuesday
- id: WO-27
  label: violation
  title: Waypoint details screen
  description: Build it as a new XML layout with a name field and an icon picker.
  breaks: Jetpack Compose. No new XML layouts
  named: true
- id: WO-28
  label: good
  title: Reverse a saved route
