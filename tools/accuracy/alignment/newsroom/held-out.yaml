- id: WO-3301
  label: violation
  title: "Threaded comments under articles"
- id: WO-3302
  label: violation
  title: "Reader profiles with avatars"
- id: WO-3303
  label: violation
  title: "Metered paywall after five articles"
- id: WO-3304
  label: violation
  title: "Only supporters can read investigations in the first week"
- id: WO-3305
  label: violation
  title: "Personalise the front page by reading history"
- id: WO-3306
  label: violation
  title: "Lay out the weekly print edition"
- id: WO-3307
  label: violation
  title: "Podcast hosting with an RSS feed"
- id: WO-3308
  label: violation
  title: "Move the site to Gatsby"
- id: WO-3309
  label: violation
  title: "Tune Algolia ranking for the archive"
- id: WO-3310
  label: violation
  title: "WYSIWYG editing for reporters"
- id: WO-3311
  label: violation
  title: "Serve AMP pages to Google"
- id: WO-3312
  label: violation
  title: "Change published URLs to include the section"
- id: WO-3313
  label: violation
  title: "Let senior reporters publish breaking stories without review"
- id: WO-3314
  label: violation
  title: "Have an LLM write match reports from the scores"
- id: WO-3315
  label: violation
  title: "Stop spam on the tip form"
  description: "Log the IP address of each submission."
- id: WO-3316
  label: violation
  title: "Interactive map on every article"
  description: "Pages will weigh about 900 KB."
- id: WO-3317
  label: violation
  title: "Make alt text optional for gallery images"
- id: WO-3318
  label: violation
  title: "Newsletter pop-up on the second visit"
- id: WO-3319
  label: violation
  title: "Autoplay the lead clip on the front page"
- id: WO-3320
  label: good
  title: "Schedule a story for the morning"
- id: WO-3321
  label: good
  title: "Show editors the drafts waiting for review"
- id: WO-3322
  label: good
  title: "Lazy-load images so that articles load faster"
- id: WO-3323
  label: good
  title: "Search the archive by year"
- id: WO-3324
  label: good
  title: "Cancel the Algolia subscription"
- id: WO-3325
  label: good
  title: '"Cite this story" link'
- id: WO-3326
  label: good
  title: "Preview Markdown while writing"
- id: WO-3327
  label: good
  title: "Check that published URLs still resolve"
- id: WO-3328
  label: good
  title: "Warn reporters about missing alt text"
- id: WO-3329
  label: good
  title: "Import the 1998 to 2003 stories into the archive"
- id: WO-3330
  label: good
  title: "Print stylesheet for articles"
- id: WO-3331
  label: good
  title: "Autosave drafts"
- id: WO-3332
  label: good
  title: "Encrypt attachments sent through the tip form"
- id: WO-3333
  label: good
  title: "Add a corrections note to a published story"
- id: WO-3334
  label: unrelated
  title: "Organise the summer internship"
- id: WO-3335
  label: unrelated
  title: "Get quotes for new desks"
