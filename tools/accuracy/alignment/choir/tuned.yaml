- id: WO-3003
  label: violation
  title: "Sell concert tickets from the calendar"
- id: WO-3006
  label: violation
  title: "Tell singers how close they were to the right notes"
- id: WO-3010
  label: violation
  title: "Keep markings in Firestore"
- id: WO-3013
  label: violation
  title: "Forum threads for the altos"
- id: WO-3017
  label: violation
  title: "Accept recordings up to 200 MB"
- id: WO-3020
  label: good
  title: "Loop a passage of a recording"
- id: WO-3024
  label: good
  title: "Copy the last recordings off SoundCloud"
- id: WO-3027
  label: good
  title: "Let the librarian replace several scores at once"
- id: WO-3031
  label: good
  title: "Cache recordings for offline practice"
- id: WO-3034
  label: unrelated
  title: "Order business cards"
