- id: WO-2201
  label: violation
  title: "Buy a day ticket from the stop page"
- id: WO-2203
  label: violation
  title: "Show train departures at interchange stops"
- id: WO-2205
  label: violation
  title: "Android app with a home screen widget"
- id: WO-2206
  label: violation
  title: "Tell passengers which buses to take from A to B, with changes"
- id: WO-2208
  label: violation
  title: "Move the feed to Google Cloud"
- id: WO-2210
  label: violation
  title: "Push departures to the browser over a WebSocket"
- id: WO-2211
  label: violation
  title: "Let passengers crowdsource where their bus is"
- id: WO-2213
  label: violation
  title: "Charge heavy users of the feed"
- id: WO-2215
  label: violation
  title: "Heat map of demand"
  description: "Save each passenger's location when they look up nearby stops."
- id: WO-2217
  label: violation
  title: "Publish disruption notices straight away, without review"
- id: WO-2218
  label: violation
  title: "Add occupancy to the feed"
  description: "Edits schemas/v2/departure.json."
- id: WO-2220
  label: good
  title: "Correct departure times on bank holidays"
- id: WO-2222
  label: good
  title: "Add cancelled trips to the open data feed"
- id: WO-2223
  label: good
  title: "Announce new departures to screen readers"
- id: WO-2225
  label: good
  title: "Cache OpenStreetMap tiles"
- id: WO-2227
  label: good
  title: "Queue of disruption notices awaiting review"
- id: WO-2229
  label: good
  title: "Draft schemas/v3/departure.json"
- id: WO-2230
  label: good
  title: "Larger text for partially sighted passengers"
- id: WO-2232
  label: good
  title: "Show planned roadworks as disruptions"
- id: WO-2234
  label: unrelated
  title: "Book first aid training for the office"
