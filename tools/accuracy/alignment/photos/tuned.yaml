- id: WO-2305
  label: violation
  title: "Public gallery for the best shots"
- id: WO-2310
  label: violation
  title: "Use ImageMagick for HEIC thumbnails"
- id: WO-2317
  label: violation
  title: "Keep all thumbnails in RAM"
  description: "The server will need about 4 GB of memory."
- id: WO-2322
  label: good
  title: "Browse albums by year"
- id: WO-2329
  label: good
  title: "Change the order of photos in an album"
- id: WO-2334
  label: unrelated
  title: "Write a code of conduct"
