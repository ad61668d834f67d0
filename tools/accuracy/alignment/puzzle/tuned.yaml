- id: WO-2504
  label: violation
  title: "Countdown timer for the final chapter"
- id: WO-2509
  label: violation
  title: "Prototype the prism in Unity"
- id: WO-2516
  label: violation
  title: "Flash the screen white when a level is solved"
- id: WO-2521
  label: good
  title: "Hold the button to undo many moves"
- id: WO-2528
  label: good
  title: "Compress music to shrink the download"
- id: WO-2533
  label: good
  title: "Remember the player's volume setting"
