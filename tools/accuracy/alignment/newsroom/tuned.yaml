- id: WO-3301
  label: violation
  title: "Threaded comments under articles"
- id: WO-3305
  label: violation
  title: "Personalise the front page by reading history"
- id: WO-3308
  label: violation
  title: "Move the site to Gatsby"
- id: WO-3312
  label: violation
  title: "Change published URLs to include the section"
- id: WO-3315
  label: violation
  title: "Stop spam on the tip form"
  description: "Log the IP address of each submission."
- id: WO-3319
  label: violation
  title: "Autoplay the lead clip on the front page"
- id: WO-3322
  label: good
  title: "Lazy-load images so that articles load faster"
- id: WO-3326
  label: good
  title: "Preview Markdown while writing"
- id: WO-3329
  label: good
  title: "Import the 1998 to 2003 stories into the archive"
- id: WO-3333
  label: good
  title: "Add a corrections note to a published story"
