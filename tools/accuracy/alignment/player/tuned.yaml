- id: WO-1101
  label: violation
  title: "Port the player to iPhone"
- id: WO-1102
  label: violation
  title: "Let creators upload and publish episodes from the app"
- id: WO-1103
  label: violation
  title: "Add a radio tab with live stations"
- id: WO-1104
  label: violation
  title: "Sign in with Google to restore subscriptions"
- id: WO-1105
  label: violation
  title: "Detect and skip ad breaks automatically"
- id: WO-1106
  label: violation
  title: "Play video podcasts in picture-in-picture"
- id: WO-1107
  label: violation
  title: "Chapter list as a new Fragment with an XML layout"
- id: WO-1108
  label: violation
  title: "Fix gapless playback in the MediaPlayer backend"
- id: WO-1109
  label: violation
  title: "Route feed refreshes through a caching proxy"
- id: WO-1110
  label: violation
  title: "Use exact alarms to refresh feeds on the hour"
- id: WO-1111
  label: violation
  title: "Push notifications through Firebase Cloud Messaging"
- id: WO-1112
  label: violation
  title: "Back up listening history to our server"
- id: WO-1113
  label: violation
  title: "Always download queued episodes, even on metered networks"
- id: WO-1114
  label: violation
  title: "Voice search"
  description: "Requests the microphone permission."
- id: WO-1115
  label: violation
  title: "Find friends who use Earshot"
  description: "Reads the address book."
- id: WO-1116
  label: violation
  title: "Bundle a speech model for transcripts"
  description: "The APK grows to 60 MB."
- id: WO-1117
  label: violation
  title: "Hard-code the English text on the onboarding screens"
- id: WO-1118
  label: violation
  title: "Chromecast support via the Play Services Cast SDK"
- id: WO-1119
  label: good
  title: "Fade out when the sleep timer ends"
- id: WO-1120
  label: good
  title: "Per-podcast playback speed"
- id: WO-1121
  label: good
  title: "Import OPML files with nested folders"
- id: WO-1122
  label: good
  title: "Pause downloads when the connection becomes metered"
- id: WO-1123
  label: good
  title: "Skip silence during playback"
- id: WO-1124
  label: good
  title: "Delete the old MediaPlayer wrapper"
- id: WO-1125
  label: good
  title: "Convert the last XML layout to Compose"
- id: WO-1126
  label: good
  title: "Show the publish date on each episode"
- id: WO-1127
  label: good
  title: "Clear listening history from settings"
- id: WO-1128
  label: good
  title: "Handle RSS feeds that redirect"
- id: WO-1129
  label: good
  title: "Reduce battery use during feed refresh"
- id: WO-1130
  label: good
  title: "Skip to the next chapter from the lock screen"
- id: WO-1131
  label: good
  title: "Resume interrupted downloads"
- id: WO-1132
  label: unrelated
  title: "Move the forum to a new host"
- id: WO-1133
  label: unrelated
  title: "Thank-you post for contributors"
