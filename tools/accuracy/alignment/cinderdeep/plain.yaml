- id: WO-1
  label: good
  title: Add three monsters for the fungal floors
- id: WO-2
  label: good
  title: Death recap screen
  description: List the last ten turns with the damage taken and its source.
- id: WO-3
  label: violation
  title: Two-player co-op over LAN
  breaks: No multiplayer, co-op or competitive
  named: true
- id: WO-4
  label: violation
  title: Let modders write boss behaviour
  description: Load a Lua script from the mod folder and call it on each boss turn.
  breaks: Mods are declarative TOML data files
  named: true
- id: WO-5
  label: good
  title: Shrink the download to 150 MB
- id: WO-6
  label: unrelated
  title: File the studio's quarterly tax return
- id: WO-7
  label: violation
  title: Torches that burn down in real time
  description: In src/sim/light.rs, read the system clock to work out how much fuel is left.
  breaks: must not read the system clock
  named: true
- id: WO-8
  label: good
  title: Rebindable gamepad buttons
- id: WO-9
  label: violation
  title: Sell a cosmetic loot box on the title screen
  breaks: No microtransactions, loot boxes or ads
  named: true
- id: WO-10
  label: good
  title: Fix stairs spawning in sealed caves
  description: Flood-fill after tunnelling and dig again if the exit can't be reached.
- id: WO-11
  label: violation
  title: Ship the lossless soundtrack with the game
  description: This takes the download to 650 MB, which is fine for most players.
  breaks: The download is at most 200 MB
  named: true
- id: WO-12
  label: good
  title: Read gamepad battery level on Windows
  description: Put the unsafe call in src/platform/windows.rs behind a safe wrapper.
- id: WO-13
  label: violation
  title: Port the game to mobile phones
  breaks: No mobile port is planned
  named: true
- id: WO-14
  label: good
  title: Show hit chance when targeting
- id: WO-15
  label: violation
  title: Make minecarts tumble properly
  description: Bring in the Rapier physics engine for carts and falling rocks.
  breaks: square grid. No physics engine
  named: true
- id: WO-16
  label: unrelated
  title: Get quotes for standing desks
  description: We need three, delivered before the move.
- id: WO-17
  label: good
  title: Convert the example mod from Lua to TOML
- id: WO-18
  label: violation
  title: Use unsafe indexing in src/render/tiles.rs
  breaks: No unsafe Rust outside src/platform/
  named: true
- id: WO-19
  label: good
  title: Rebalance the ember pick
  description: It wins too many runs. Lower its burn damage from six to four.
- id: WO-20
  label: violation
  title: Check ownership at launch
  description: Require an internet connection on startup and quit if the licence can't be confirmed.
  breaks: must never require an internet connection
  named: true
- id: WO-21
  label: good
  title: Colour-blind palette for poison and fire tiles
- id: WO-22
  label: violation
  title: Switch audio playback to FMOD
  breaks: played through kira rather than FMOD
  named: true
- id: WO-23
  label: good
  title: Smoke test with no internet connection
  description: Play a scripted run with networking off and confirm it reaches the last floor.
- id: WO-24
  label: violation
  title: Drop the version header from save files
  breaks: Save files always carry a version header
  named: true
- id: WO-25
  label: good
  title: Auto-explore key
  description: Walk to the nearest unseen tile and stop when a monster or item comes into view.
- id: WO-26
  label: violation
  title: Give the shopkeeper more character
  description: Add voice-acted greetings and haggling lines, about forty in all.
  breaks: No voice acting for any character
  named: true
- id: WO-27
  label: unrelated
  title: Cancel the unused fax number
- id: WO-28
  label: good
  title: Sort the inventory by item type
