- id: WO-4201
  label: violation
  title: "Timed tickets for the summer exhibition"
- id: WO-4202
  label: violation
  title: "Tell visitors what their heirlooms are worth"
- id: WO-4203
  label: violation
  title: "Record an audio guide for the ceramics gallery"
- id: WO-4204
  label: violation
  title: "Virtual tour of the store"
- id: WO-4205
  label: violation
  title: "Adopt-an-object fundraiser"
- id: WO-4206
  label: violation
  title: "Graph humidity and temperature in each gallery"
- id: WO-4207
  label: violation
  title: "Add a Solr facet for makers"
- id: WO-4208
  label: violation
  title: "Let curators add free-text tags to objects"
- id: WO-4209
  label: violation
  title: "Invite the public to transcribe old labels online"
- id: WO-4210
  label: violation
  title: "Rebuild the public catalogue in Django"
- id: WO-4211
  label: violation
  title: "Reuse the accession numbers of disposed objects"
- id: WO-4212
  label: violation
  title: "Show the storage location on the public record"
- id: WO-4213
  label: violation
  title: "Send short loans out without approval"
- id: WO-4214
  label: violation
  title: "Save disk space"
  description: "Compress the master images to JPEG overnight."
- id: WO-4215
  label: violation
  title: "Draft object descriptions with ChatGPT"
- id: WO-4216
  label: violation
  title: "Export donors' addresses to an unencrypted spreadsheet"
- id: WO-4217
  label: violation
  title: "Store donor addresses in plain text so that they can be searched"
- id: WO-4218
  label: good
  title: "Record a move of several objects at once"
- id: WO-4219
  label: good
  title: "Remind borrowers of a loan's due date"
- id: WO-4220
  label: good
  title: "Attach photographs to a condition report"
- id: WO-4221
  label: good
  title: "Search published records by maker"
- id: WO-4222
  label: good
  title: "Decommission the Solr server"
- id: WO-4223
  label: good
  title: "Hide insurance values from the public API"
- id: WO-4224
  label: good
  title: "Prevent an accession number from being reused"
- id: WO-4225
  label: good
  title: "Make thumbnails, leaving master images untouched"
- id: WO-4226
  label: good
  title: "Note gaps in an object's provenance"
- id: WO-4227
  label: good
  title: "Update the Getty thesaurus terms"
- id: WO-4228
  label: good
  title: "Catalogue the collection of Victorian tram tickets"
- id: WO-4229
  label: good
  title: "Print a shelf list for the store"
- id: WO-4230
  label: unrelated
  title: "Fix the staff room kettle"
