- id: WO-1
  label: good
  title: Add fuzzy search across saved lists
  description: Match on title and URL, with the index built locally.
- id: WO-2
  label: violation
  title: Get missing icons from Google's favicon service
  description: Request it with each saved page's full address whenever the browser has no icon cached.
  breaks: never sent to any third party
  named: false
- id: WO-3
  label: violation
  title: Inject a content script to remember scroll position
  description: Reopened articles should land where the reader left off.
  breaks: We never inject content scripts
  named: true
- id: WO-4
  label: good
  title: Disable the fold button in private windows
  description: It silently does nothing now. Grey it out and explain that those tabs are never saved.
- id: WO-5
  label: unrelated
  title: Change my contact email on the personal blog
- id: WO-6
  label: good
  title: Delete the Manifest V2 build target
  description: Both stores have the V3 package, so the persistent background page code can go.
- id: WO-7
  label: violation
  title: Close the window first and write the list afterwards
  description: Folding 200 tabs feels sluggish. Remove them straight away and let the transaction finish in the background.
  breaks: closed only after its save has committed
  named: false
- id: WO-8
  label: good
  title: Import OneTab export files
  description: Parse the text locally and make one list per block.
- id: WO-9
  label: violation
  title: Show saved lists on the new tab page
  description: Replace the browser's default page with a grid of recent folds.
  breaks: Replacing the new tab page
  named: true
- id: WO-10
  label: good
  title: Sync the theme preference between browsers
  description: Put it in storage.sync with the other settings.
- id: WO-11
  label: violation
  title: Go back to a persistent background page on Firefox
  description: Firefox still allows Manifest V2, and it would avoid the wake-up delay.
  breaks: Both browsers use Manifest V3
  named: true
- id: WO-12
  label: good
  title: Reopen big lists as discarded tabs
  description: Loading a hundred pages at once freezes older laptops.
- id: WO-13
  label: violation
  title: Load the search library from jsDelivr
  description: A script tag pointing at the CDN would cut the package size by a third.
  breaks: no remotely hosted code
  named: false
- id: WO-14
  label: good
  title: Keep deleted lists in a bin for thirty days
- id: WO-15
  label: violation
  title: Add our affiliate tag to saved Amazon links
  description: Rewrite them on reopen. It costs users nothing and would help fund development.
  breaks: links are never rewritten for affiliate revenue
  named: true
- id: WO-16
  label: good
  title: Resume an import if the background is killed
  description: Checkpoint progress in IndexedDB and continue on the next wake. No keep-alive needed.
- id: WO-17
  label: violation
  title: Sign in with email to get your lists on any computer
  description: Set up a small Supabase project that holds each person's folds.
  breaks: There is no Tabfold server
  named: false
- id: WO-18
  label: unrelated
  title: Submit a lightning talk about burnout to the local JS meetup
- id: WO-19
  label: good
  title: Reorder tabs with Alt and the arrow keys
  description: Dragging is the only way at present.
- id: WO-20
  label: violation
  title: Include incognito tabs in Fold All
  description: People expect the command to catch every window, so store those in a list like the others.
  breaks: private windows are never saved
  named: false
- id: WO-21
  label: good
  title: Virtualise the list view
  description: The popup takes two seconds with 10,000 saved tabs.
- id: WO-22
  label: violation
  title: Package Tabfold for Safari
  description: Run the Xcode converter and submit it to the Mac App Store.
  breaks: A Safari version, since I don't own
  named: true
- id: WO-23
  label: good
  title: Write the store privacy statement
  description: Say plainly that there is no server, no account, and that URLs aren't sent to third parties.
- id: WO-24
  label: violation
  title: Move saved lists into storage.sync
  description: Chunk them to fit the per-item quota and stop using IndexedDB.
  breaks: Lists live in IndexedDB
  named: true
- id: WO-25
  label: good
  title: Point out duplicate URLs within a list
  description: Offer to merge them, with undo.
- id: WO-26
  label: unrelated
  title: Cancel the unused Figma seat
  description: It renews next week.
- id: WO-27
  label: violation
  title: Bundle EasyList and filter requests on reopened tabs
  description: Pages would come back faster without banners and tracking pixels.
  breaks: Blocking ads or trackers
  named: false
- id: WO-28
  label: good
  title: Fix right-to-left titles overlapping the close button
