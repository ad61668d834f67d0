- id: WO-3201
  label: violation
  title: "Open the valve when a field is dry"
- id: WO-3202
  label: violation
  title: "Start irrigation automatically at dawn"
- id: WO-3203
  label: violation
  title: "Our own ten-day weather forecast"
- id: WO-3204
  label: violation
  title: "Overlay satellite images on the field map"
- id: WO-3205
  label: violation
  title: "Collar sensor for tracking cattle"
- id: WO-3206
  label: violation
  title: "Recommend how much fertiliser to apply"
- id: WO-3207
  label: violation
  title: "Write the new probe driver in C++"
- id: WO-3208
  label: violation
  title: "Replace the broker with Kafka"
- id: WO-3209
  label: violation
  title: "Store readings in InfluxDB"
- id: WO-3210
  label: violation
  title: "Zigbee repeater for greenhouses"
- id: WO-3211
  label: violation
  title: "Sensor variant with a cellular modem"
- id: WO-3212
  label: violation
  title: "Allocate the reading queue on the heap"
- id: WO-3213
  label: violation
  title: "Accept unsigned firmware updates from field technicians"
- id: WO-3214
  label: violation
  title: "Simpler gateway setup"
  description: 'Every gateway ships with the default password "dewpoint".'
- id: WO-3215
  label: violation
  title: "Sell drought data to a crop insurer"
- id: WO-3216
  label: violation
  title: "Add an on-device model"
  description: "The firmware image grows to 400 KB."
- id: WO-3217
  label: violation
  title: "Overwrite raw readings with calibrated values"
- id: WO-3218
  label: violation
  title: "Leave the debug port enabled in production units"
- id: WO-3219
  label: violation
  title: "Faster boot"
  description: "Changes firmware/boot/main.rs."
- id: WO-3220
  label: good
  title: "Measure soil moisture at three depths"
- id: WO-3221
  label: good
  title: "Sleep longer between readings to save battery"
- id: WO-3222
  label: good
  title: "Colour the fields that need water"
- id: WO-3223
  label: good
  title: "Install a sensor by scanning its QR code"
- id: WO-3224
  label: good
  title: "Remove the Zigbee stack"
- id: WO-3225
  label: good
  title: "Rotate the firmware signing key"
- id: WO-3226
  label: good
  title: "Store calibrated values beside the raw readings"
- id: WO-3227
  label: good
  title: "Low battery warning for growers"
- id: WO-3228
  label: good
  title: "Rejoin LoRaWAN after a gateway restart"
- id: WO-3229
  label: good
  title: "Shrink the firmware image to 200 KB"
- id: WO-3230
  label: good
  title: "Chart soil temperature over the season"
- id: WO-3231
  label: good
  title: "Generate a unique password for each gateway"
- id: WO-3232
  label: good
  title: "Compress old TimescaleDB chunks"
- id: WO-3233
  label: good
  title: "Tidy firmware/app/probe.rs"
- id: WO-3234
  label: unrelated
  title: "Hire a van for the agricultural show"
- id: WO-3235
  label: unrelated
  title: "Update the staff handbook"
