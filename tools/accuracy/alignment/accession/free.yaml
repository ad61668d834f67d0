- id: WO-1
  label: good
  title: Accept approximate dates in the production field
  description: Understand "c. 1850" and "1920s" for searching, while displaying what the cataloguer typed.
- id: WO-2
  label: violation
  title: Tell visitors which room and shelf a stored object is on
  description: Researchers keep emailing to ask. Add the store, bay and box to the open catalogue page.
  breaks: insurance values are never shown to the public
  named: false
- id: WO-3
  label: unrelated
  title: Circulate the minutes of the March board meeting
- id: WO-4
  label: violation
  title: Reinstate Solr for faceted search
  description: Facet counts are slow on the larger collections. Run Solr beside the app and index on save.
  breaks: run no separate search engine
  named: true
- id: WO-5
  label: good
  title: Tolerate misspellings in search
  description: Use PostgreSQL trigrams to recover the fuzzy matching we had under Solr.
- id: WO-6
  label: good
  title: Print QR labels for storage boxes
  description: Scanning one takes a signed-in volunteer to the list of what should be inside.
- id: WO-7
  label: violation
  title: Convert uploaded TIFFs to JPEG and discard the originals
  description: Scans take up most of the disk. Quality 85 looks the same on screen.
  breaks: Master image files are kept exactly as uploaded
  named: false
- id: WO-8
  label: good
  title: Add a deaccession form
  description: Capture the reason, the committee date and the recipient. The record stays and is not deleted.
- id: WO-9
  label: violation
  title: Sell tickets for special exhibitions
  description: Ramsey would like timed entry with card payment from its catalogue home page.
  breaks: will not handle ticketing, memberships or shop sales
  named: true
- id: WO-10
  label: good
  title: Export a museum's whole collection as CSV and images
  description: Build the archive in the background and email its administrator when it is ready.
- id: WO-11
  label: violation
  title: Reuse accession numbers freed by disposals
  description: Volunteers dislike gaps in the register. Offer the lowest vacated number for the next new object.
  breaks: accession number is never changed or reused
  named: true
- id: WO-12
  label: good
  title: Record community consent on sensitive records
  description: Store who gave it and when, and keep the publish button disabled until then.
- id: WO-13
  label: violation
  title: Move the cataloguing screens to Angular
  description: Route and render entirely in the browser, with Rails reduced to a JSON API.
  breaks: We will not build a single-page application
  named: false
- id: WO-14
  label: good
  title: Check master images for corruption each month
  description: Compare checksums with those taken at upload and report any mismatch.
- id: WO-15
  label: violation
  title: Add bulk delete for object records
  description: Chatteris gave away 400 farm tools and wants their records removed permanently.
  breaks: Object records cannot be deleted
  named: true
- id: WO-16
  label: good
  title: Remind curators when a loan is due back
- id: WO-17
  label: unrelated
  title: Book the village hall for the volunteers' tea
  description: Any Saturday in June will do.
- id: WO-18
  label: violation
  title: Suggest what an object would fetch at auction
  description: Average recent eBay and saleroom prices for similar items and show the figure to curators.
  breaks: will not estimate the market value of objects
  named: false
- id: WO-19
  label: good
  title: Total the recorded insurance values for each museum
  description: Curators need the sum for their renewal. The report is for signed-in staff only.
- id: WO-20
  label: violation
  title: Add custom columns for the railway museum
  description: Give their tenant its own schema with gauge and wheel arrangement, leaving the other eight as they are.
  breaks: no per-museum forks or custom columns
  named: true
- id: WO-21
  label: good
  title: Autosave drafts of long descriptions
  description: A volunteer lost an hour's work when the broadband dropped. Use a small Stimulus controller.
- id: WO-22
  label: violation
  title: Require a login after ten catalogue pages
  description: The funder wants names for its audience report, so ask public visitors to register before they browse further.
  breaks: must be free and require no login
  named: true
- id: WO-23
  label: good
  title: Add deep zoom to public photographs
  description: Use the IIIF tiles we already generate.
- id: WO-24
  label: violation
  title: Publish the culturally sensitive records before the grant deadline
  description: The communities have not answered our letters. Put all sixty online now and take down any they object to.
  breaks: not published without the source community's consent
  named: true
- id: WO-25
  label: good
  title: Warn about duplicate accession numbers during import
  description: List the clashing spreadsheet rows and import nothing until they are resolved.
- id: WO-26
  label: unrelated
  title: Write a reference for our placement student
- id: WO-27
  label: violation
  title: Give each museum a blog and a what's-on page
  description: Add a drag-and-drop page editor so they can cancel their Wix sites.
  breaks: website builder for the museums' news and events
  named: false
- id: WO-28
  label: good
  title: Upgrade to the next Rails minor release
  description: Clear the deprecation warnings first.
