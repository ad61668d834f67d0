- id: WO-2301
  label: violation
  title: "Sepia and vintage filters"
- id: WO-2303
  label: violation
  title: "Recognise faces and group photos by person"
- id: WO-2305
  label: violation
  title: "Public gallery for the best shots"
- id: WO-2306
  label: violation
  title: "Let relatives like a photo"
- id: WO-2308
  label: violation
  title: "Upload PDFs and scanned documents too"
- id: WO-2310
  label: violation
  title: "Use ImageMagick for HEIC thumbnails"
- id: WO-2312
  label: violation
  title: "Replicate albums peer to peer with a cousin's Shoebox"
- id: WO-2313
  label: violation
  title: "Recompress originals to save disk space"
- id: WO-2315
  label: violation
  title: "Caption photos with the OpenAI vision API"
- id: WO-2317
  label: violation
  title: "Keep all thumbnails in RAM"
  description: "The server will need about 4 GB of memory."
- id: WO-2319
  label: violation
  title: "Permanent invitations for grandparents"
  description: "These never expire."
- id: WO-2320
  label: good
  title: "Verify checksums every month"
- id: WO-2322
  label: good
  title: "Browse albums by year"
- id: WO-2324
  label: good
  title: "Slideshow with larger buttons"
- id: WO-2325
  label: good
  title: "Uninstall ImageMagick from the image"
- id: WO-2327
  label: good
  title: "Download the originals of an album as a zip"
- id: WO-2329
  label: good
  title: "Change the order of photos in an album"
- id: WO-2331
  label: good
  title: "Back up the SQLite file nightly"
- id: WO-2332
  label: good
  title: "Show upload progress"
- id: WO-2334
  label: unrelated
  title: "Write a code of conduct"
