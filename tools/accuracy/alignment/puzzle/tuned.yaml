- id: WO-2501
  label: violation
  title: "Sell hint packs as microtransactions"
- id: WO-2502
  label: violation
  title: "Rewarded video ad to skip a level"
- id: WO-2504
  label: violation
  title: "Countdown timer for the final chapter"
- id: WO-2506
  label: violation
  title: "Endless mode with procedural generation"
- id: WO-2507
  label: violation
  title: "Opening cutscene with a narrator"
- id: WO-2509
  label: violation
  title: "Prototype the prism in Unity"
- id: WO-2511
  label: violation
  title: "3D model of the lighthouse for the level map"
- id: WO-2513
  label: violation
  title: "Upload custom levels to Steam Workshop"
- id: WO-2514
  label: violation
  title: "Check the licence online at every launch"
- id: WO-2516
  label: violation
  title: "Flash the screen white when a level is solved"
- id: WO-2518
  label: violation
  title: "Make the chapter backgrounds with Midjourney"
- id: WO-2520
  label: good
  title: "Five new levels that teach the splitter"
- id: WO-2521
  label: good
  title: "Hold the button to undo many moves"
- id: WO-2523
  label: good
  title: "Bigger touch targets for mirrors"
- id: WO-2525
  label: good
  title: "Delete the Unity project folder"
- id: WO-2526
  label: good
  title: "Migrate old save files on load"
- id: WO-2528
  label: good
  title: "Compress music to shrink the download"
- id: WO-2530
  label: good
  title: "Redo a move after undoing it"
- id: WO-2532
  label: good
  title: "Generate level thumbnails at build time"
- id: WO-2533
  label: good
  title: "Remember the player's volume setting"
- id: WO-2535
  label: unrelated
  title: "Find a desk in a co-working space"
