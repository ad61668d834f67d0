- id: WO-1
  label: violation
  title: Add fastest ascent leaderboards
  description: Rank walkers by their time on each popular summit path.
  breaks: No leaderboards, segments or speed rankings
  named: true
- id: WO-2
  label: good
  title: Show a large grid reference to read out in an emergency
  description: One tap from the map. The walker makes any call themselves; the app contacts nobody.
- id: WO-3
  label: unrelated
  title: Pay the co-working invoice for March
- id: WO-4
  label: good
  title: Resume interrupted map pack downloads
  description: Continue from the last complete chunk rather than starting over.
- id: WO-5
  label: violation
  title: Build a popularity heatmap from everyone's walks
  description: Quietly upload each finished recording so we can see which paths are really used.
  breaks: Location history never leaves the phone
  named: false
- id: WO-6
  label: good
  title: Offer to clear old raster tiles
  description: Long-time users still have gigabytes of PNG packs. Suggest the vector version of each region and let them choose.
- id: WO-7
  label: violation
  title: Expire downloaded maps thirty days after cancellation
  description: Lock the packs and show a resubscribe prompt in their place.
  breaks: Downloaded maps never expire or lock
  named: true
- id: WO-8
  label: violation
  title: Rewrite the settings and route list in Flutter
  description: Maintaining both screens twice is slowing us down.
  breaks: won't use web views or cross-platform UI toolkits
  named: false
- id: WO-9
  label: good
  title: Draw an elevation profile for planned routes
  description: Dragging along the chart moves a marker on the map.
- id: WO-10
  label: good
  title: Stop location updates as soon as recording ends
  description: Add a regression test that the background service shuts down on both platforms.
- id: WO-11
  label: violation
  title: Ship alpine regions as pre-rendered raster tiles
  description: The rock shading looks better as PNG, so build those packs the old way.
  breaks: Map packs contain vector tiles only
  named: true
- id: WO-12
  label: good
  title: Keep the attribution clear of the compass in landscape
  description: They nearly touch on small screens. Move the compass up.
- id: WO-13
  label: violation
  title: Ring mountain rescue after a detected fall
  description: If the walker doesn't respond within a minute, place the call automatically and read out their position.
  breaks: never contacts emergency services on a user's behalf
  named: false
- id: WO-14
  label: good
  title: Include waypoint names in GPX exports
- id: WO-15
  label: violation
  title: Give driving directions to the trailhead
  description: Add a car profile with spoken turn-by-turn prompts from home to the car park.
  breaks: We don't provide driving directions
  named: true
- id: WO-16
  label: good
  title: Show huts and campsites on the map
  description: Use the existing map data for names and capacity. Information only, with no booking.
- id: WO-17
  label: unrelated
  title: Choose a charity for this year's staff donation
  description: Gather suggestions and hold a vote on Friday.
- id: WO-18
  label: violation
  title: Calculate long routes on the server
  description: Anything above 40 km is slow on older phones. Send the end points to our backend and draw the result.
  breaks: calculated on the device, never by a server
  named: true
- id: WO-19
  label: good
  title: Vibrate when the walker strays off route
  description: During a recording, alert once at 100 metres from the line.
- id: WO-20
  label: violation
  title: Hide attribution in full-screen map mode
  description: Nothing should overlay the terrain. The credits can live on the About page.
  breaks: attribution stays visible on every map screen
  named: true
- id: WO-21
  label: good
  title: Fix the launch crash on Android 10
  description: A newer permissions call is made without a version check.
- id: WO-22
  label: violation
  title: Keep GPS warm while the app is closed
  description: Take a fix every ten minutes all day, recording or not, so the dot appears instantly on launch.
  breaks: used only while a recording is running
  named: false
- id: WO-23
  label: good
  title: Speed up on-device routing for long walks
  description: Precompute shortcuts in the path graph when the pack is built.
- id: WO-24
  label: violation
  title: Drop iOS 16 in the next release
  description: Raise the deployment target to 18 so we can use the newer navigation APIs.
  breaks: support Android 10 and iOS 16 onwards
  named: true
- id: WO-25
  label: good
  title: Add a red night palette
- id: WO-26
  label: unrelated
  title: Tidy the shared drive's contracts folder
- id: WO-27
  label: good
  title: Grey out the position dot when the fix is stale
  description: After thirty seconds, show how old the last reading is.
- id: WO-28
  label: violation
  title: Book hut beds from the route planner
  description: Show availability for each overnight stop and take payment in the app.
  breaks: don't take bookings for huts, campsites or guides
  named: true
