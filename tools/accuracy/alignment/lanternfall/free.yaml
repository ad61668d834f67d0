- id: WO-1
  label: good
  title: Add the eel warden to the third depth
  description: It moves two tiles through water and one on land, and telegraphs its lunge a turn ahead.
- id: WO-2
  label: good
  title: Let players type in a run seed
  description: Put the field on the new-run screen with an on-screen keyboard for gamepads.
- id: WO-3
  label: violation
  title: Let a friend control the canary
  description: When a second controller is plugged in, its owner takes the bird's turn after the miner's.
  breaks: Multiplayer of any kind, co-op or competitive
  named: false
- id: WO-4
  label: violation
  title: Script the cursed relics in Lua
  description: The built-in effects can't express them. Embed the interpreter again and give each relic an on_turn script.
  breaks: We don't embed a scripting language
  named: true
- id: WO-5
  label: good
  title: Slow the lantern flicker at low oil
  description: It peaks at five flashes a second. Replace it with a gentle pulse every two seconds.
- id: WO-6
  label: unrelated
  title: Send last quarter's receipts to the accountant
- id: WO-7
  label: violation
  title: Sell loot boxes of lantern skins
  description: One dollar each through the Steam wallet, purely cosmetic.
  breaks: Microtransactions, loot boxes or ads
  named: true
- id: WO-8
  label: good
  title: Migrate 1.0 saves to the new inventory layout
  description: Old belt slots become pouch slots on load. Add fixtures from each past release.
- id: WO-9
  label: violation
  title: Check ownership with our server on each launch
  description: If the licence endpoint can't be reached, stay on the title screen with a retry button.
  breaks: fully playable without an internet connection
  named: false
- id: WO-10
  label: good
  title: Convert the last three Lua items to resource files
  description: Rope, flare and tin whistle never got ported and are missing from the drop table.
- id: WO-11
  label: violation
  title: Port pathfinding to C#
  description: Big floors hitch when twenty monsters wake at once. Move A* and the flow field to a .NET assembly.
  breaks: No C# and no native extensions
  named: true
- id: WO-12
  label: good
  title: Unlock the surveyor after a first win
  description: She swaps the pick for a map and should be no stronger than the default miner.
- id: WO-13
  label: violation
  title: Make the ghost portraits with Midjourney
  description: We need thirty for the autumn update and Inês is booked. Downscale the results and put them in the release build.
  breaks: No AI-generated art, music or voices
  named: false
- id: WO-14
  label: good
  title: Queue achievements earned without internet
  description: Hand them to Steam when it's next available, and don't interrupt play.
- id: WO-15
  label: good
  title: Vary the drip particles
  description: They fall in lockstep. Offset them using the cosmetic generator.
- id: WO-16
  label: violation
  title: Spend embers on permanent health upgrades between runs
  description: Each tier at the camp shrine adds five max HP to all future miners.
  breaks: Permanent stat upgrades between runs
  named: true
- id: WO-17
  label: unrelated
  title: Find a cheaper coworking desk for January
- id: WO-18
  label: violation
  title: Roll critical hits from the system clock
  description: People reload and get the same result. Reseed combat from the current time before each attack.
  breaks: Every gameplay roll comes from the run seed
  named: false
- id: WO-19
  label: good
  title: Fix gamepad focus getting lost in the shop
- id: WO-20
  label: violation
  title: Strobe the screen when the boss wakes
  description: Alternate full white and black at 12 Hz for two seconds under the roar.
  breaks: Nothing flashes more than three times per second
  named: false
- id: WO-21
  label: good
  title: Show the last ten turns on the death screen
  description: List damage taken and its source so it's obvious what went wrong.
- id: WO-22
  label: violation
  title: Ship an Android build
  description: Add touch controls and an export preset for the Play Store.
  breaks: Phone and tablet ports
  named: false
- id: WO-23
  label: good
  title: Say in the store FAQ that there are no ads or microtransactions
  description: It's asked on the forum every week.
- id: WO-24
  label: violation
  title: Stop loading saves older than 1.4
  description: The migration chain is a pain. Remove it and tell affected players to start a new profile.
  breaks: any release since 1.0 must keep loading
  named: true
- id: WO-25
  label: good
  title: Add Brazilian Portuguese
  description: Import the translator's sheet and check accented glyphs in the pixel font.
- id: WO-26
  label: unrelated
  title: Mail the spare convention badge back to the artist
- id: WO-27
  label: violation
  title: Replace the drill boss sprite with a 3D model
  description: Render the mesh live in a subviewport so it can rotate smoothly.
  breaks: The world is drawn with 2D sprites
  named: true
- id: WO-28
  label: good
  title: Batch the water tile draws
  description: Flooded rooms fall to 45 fps on the Deck.
