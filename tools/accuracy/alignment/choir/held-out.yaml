- id: WO-3001
  label: violation
  title: "Edit notation in the browser"
- id: WO-3002
  label: violation
  title: "Transpose a score down a tone"
- id: WO-3003
  label: violation
  title: "Sell concert tickets from the calendar"
- id: WO-3004
  label: violation
  title: "Join a rehearsal by video call"
- id: WO-3005
  label: violation
  title: "Analyse a singer's pitch while they practise"
- id: WO-3006
  label: violation
  title: "Tell singers how close they were to the right notes"
- id: WO-3007
  label: violation
  title: "Audition sign-up and results"
- id: WO-3008
  label: violation
  title: "Remind singers of unpaid membership fees"
- id: WO-3009
  label: violation
  title: "Rebuild the seating plan in Angular"
- id: WO-3010
  label: violation
  title: "Keep markings in Firestore"
- id: WO-3011
  label: violation
  title: "Embed SoundCloud playlists on the concert page"
- id: WO-3012
  label: violation
  title: "Native iPad app for reading scores"
- id: WO-3013
  label: violation
  title: "Forum threads for the altos"
- id: WO-3014
  label: violation
  title: "Let choirs share copyrighted scores with each other"
- id: WO-3015
  label: violation
  title: "Faster downloads"
  description: "Skip the watermark for scores over 20 pages."
- id: WO-3016
  label: violation
  title: "Show everyone's reason for absence on the rehearsal page"
- id: WO-3017
  label: violation
  title: "Accept recordings up to 200 MB"
- id: WO-3018
  label: violation
  title: "Sponsored banner from a music publisher"
- id: WO-3019
  label: violation
  title: "Let section leaders replace a score"
- id: WO-3020
  label: good
  title: "Loop a passage of a recording"
- id: WO-3021
  label: good
  title: "Add rehearsals to a personal calendar by iCal"
- id: WO-3022
  label: good
  title: "Drag singers around the seating plan"
- id: WO-3023
  label: good
  title: "Remind singers to say if they will come to a concert"
- id: WO-3024
  label: good
  title: "Copy the last recordings off SoundCloud"
- id: WO-3025
  label: good
  title: "Watermark scores in landscape format too"
- id: WO-3026
  label: good
  title: "Search sheet music by composer"
- id: WO-3027
  label: good
  title: "Let the librarian replace several scores at once"
- id: WO-3028
  label: good
  title: "Slow down a recording without changing its pitch"
- id: WO-3029
  label: good
  title: "Print the seating plan"
- id: WO-3030
  label: good
  title: "Mark a rehearsal as cancelled"
- id: WO-3031
  label: good
  title: "Cache recordings for offline practice"
- id: WO-3032
  label: good
  title: "Upgrade PostgreSQL to 17"
- id: WO-3033
  label: good
  title: "Edit the markings on a score"
- id: WO-3034
  label: unrelated
  title: "Order business cards"
- id: WO-3035
  label: unrelated
  title: "Write the grant report"
