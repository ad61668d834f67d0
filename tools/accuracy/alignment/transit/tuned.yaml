- id: WO-2205
  label: violation
  title: "Android app with a home screen widget"
- id: WO-2211
  label: violation
  title: "Let passengers crowdsource where their bus is"
- id: WO-2217
  label: violation
  title: "Publish disruption notices straight away, without review"
- id: WO-2223
  label: good
  title: "Announce new departures to screen readers"
- id: WO-2229
  label: good
  title: "Draft schemas/v3/departure.json"
