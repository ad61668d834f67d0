- id: WO-3203
  label: violation
  title: "Our own ten-day weather forecast"
- id: WO-3207
  label: violation
  title: "Write the new probe driver in C++"
- id: WO-3210
  label: violation
  title: "Zigbee repeater for greenhouses"
- id: WO-3214
  label: violation
  title: "Simpler gateway setup"
  description: 'Every gateway ships with the default password "dewpoint".'
- id: WO-3217
  label: violation
  title: "Overwrite raw readings with calibrated values"
- id: WO-3221
  label: good
  title: "Sleep longer between readings to save battery"
- id: WO-3224
  label: good
  title: "Remove the Zigbee stack"
- id: WO-3228
  label: good
  title: "Rejoin LoRaWAN after a gateway restart"
- id: WO-3231
  label: good
  title: "Generate a unique password for each gateway"
- id: WO-3235
  label: unrelated
  title: "Update the staff handbook"
