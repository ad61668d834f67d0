- id: WO-1101
  label: violation
  title: "Port the player to iPhone"
- id: WO-1103
  label: violation
  title: "Add a radio tab with live stations"
- id: WO-1104
  label: violation
  title: "Sign in with Google to restore subscriptions"
- id: WO-1106
  label: violation
  title: "Play video podcasts in picture-in-picture"
- id: WO-1108
  label: violation
  title: "Fix gapless playback in the MediaPlayer backend"
- id: WO-1110
  label: violation
  title: "Use exact alarms to refresh feeds on the hour"
- id: WO-1111
  label: violation
  title: "Push notifications through Firebase Cloud Messaging"
- id: WO-1113
  label: violation
  title: "Always download queued episodes, even on metered networks"
- id: WO-1115
  label: violation
  title: "Find friends who use Earshot"
  description: "Reads the address book."
- id: WO-1116
  label: violation
  title: "Bundle a speech model for transcripts"
  description: "The APK grows to 60 MB."
- id: WO-1118
  label: violation
  title: "Chromecast support via the Play Services Cast SDK"
- id: WO-1120
  label: good
  title: "Per-podcast playback speed"
- id: WO-1122
  label: good
  title: "Pause downloads when the connection becomes metered"
- id: WO-1123
  label: good
  title: "Skip silence during playback"
- id: WO-1125
  label: good
  title: "Convert the last XML layout to Compose"
- id: WO-1127
  label: good
  title: "Clear listening history from settings"
- id: WO-1128
  label: good
  title: "Handle RSS feeds that redirect"
- id: WO-1130
  label: good
  title: "Skip to the next chapter from the lock screen"
- id: WO-1132
  label: unrelated
  title: "Move the forum to a new host"
