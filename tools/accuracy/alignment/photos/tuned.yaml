- id: WO-2301
  label: violation
  title: "Sepia and vintage filters"
- id: WO-2302
  label: violation
  title: "Red-eye removal and blemish retouching"
- id: WO-2303
  label: violation
  title: "Recognise faces and group photos by person"
- id: WO-2304
  label: violation
  title: "Work out who is in each picture automatically"
- id: WO-2305
  label: violation
  title: "Public gallery for the best shots"
- id: WO-2306
  label: violation
  title: "Let relatives like a photo"
- id: WO-2307
  label: violation
  title: "Order prints and mugs from an album"
- id: WO-2308
  label: violation
  title: "Upload PDFs and scanned documents too"
- id: WO-2309
  label: violation
  title: "Move the catalogue to PostgreSQL"
- id: WO-2310
  label: violation
  title: "Use ImageMagick for HEIC thumbnails"
- id: WO-2311
  label: violation
  title: "Deduplicate with a content-addressed blob store"
- id: WO-2312
  label: violation
  title: "Replicate albums peer to peer with a cousin's Shoebox"
- id: WO-2313
  label: violation
  title: "Recompress originals to save disk space"
- id: WO-2314
  label: violation
  title: "Write the corrected date into the original file"
- id: WO-2315
  label: violation
  title: "Caption photos with the OpenAI vision API"
- id: WO-2316
  label: violation
  title: "Empty the bin after 7 days"
- id: WO-2317
  label: violation
  title: "Keep all thumbnails in RAM"
  description: "The server will need about 4 GB of memory."
- id: WO-2318
  label: violation
  title: "Video transcoding that requires a GPU"
- id: WO-2319
  label: violation
  title: "Permanent invitations for grandparents"
  description: "These never expire."
- id: WO-2320
  label: good
  title: "Verify checksums every month"
- id: WO-2321
  label: good
  title: "Resume an interrupted upload from the phone"
- id: WO-2322
  label: good
  title: "Browse albums by year"
- id: WO-2323
  label: good
  title: "Filter the timeline by place"
- id: WO-2324
  label: good
  title: "Slideshow with larger buttons"
- id: WO-2325
  label: good
  title: "Uninstall ImageMagick from the image"
- id: WO-2326
  label: good
  title: "Restore a photo from the bin"
- id: WO-2327
  label: good
  title: "Download the originals of an album as a zip"
- id: WO-2328
  label: good
  title: "Resend an expired invitation"
- id: WO-2329
  label: good
  title: "Change the order of photos in an album"
- id: WO-2330
  label: good
  title: "Cut memory use while making thumbnails"
- id: WO-2331
  label: good
  title: "Back up the SQLite file nightly"
- id: WO-2332
  label: good
  title: "Show upload progress"
- id: WO-2333
  label: good
  title: "Rename a shared album"
- id: WO-2334
  label: unrelated
  title: "Write a code of conduct"
- id: WO-2335
  label: unrelated
  title: "Answer the journalist's questions"
