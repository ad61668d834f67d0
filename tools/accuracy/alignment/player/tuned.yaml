- id: WO-1101
  label: violation
  title: "Port the player to iPhone"
- id: WO-1106
  label: violation
  title: "Play video podcasts in picture-in-picture"
- id: WO-1113
  label: violation
  title: "Always download queued episodes, even on metered networks"
- id: WO-1118
  label: violation
  title: "Chromecast support via the Play Services Cast SDK"
- id: WO-1125
  label: good
  title: "Convert the last XML layout to Compose"
- id: WO-1130
  label: good
  title: "Skip to the next chapter from the lock screen"
