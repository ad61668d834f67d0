- id: WO-1
  label: unrelated
  title: File the annual company return
- id: WO-2
  label: violation
  title: Open a syrup valve when the weight runs low
  description: Drive a small solenoid from the spare pin so a hungry colony is topped up without a visit.
  breaks: never feed, heat or medicate a colony
  named: false
- id: WO-3
  label: good
  title: Email the keeper when stores look low
  description: Suggest a visit to feed the colony once the weight falls below their chosen level.
- id: WO-4
  label: good
  title: Correct load cell drift with temperature on the server
  description: Fit a coefficient per unit and apply it to the raw counts.
- id: WO-5
  label: violation
  title: Fit a cellular modem for remote apiaries
  description: Heather sites are out of gateway range. Put the SIM holder and modem back on revision D.
  breaks: LoRaWAN is the only radio link
  named: true
- id: WO-6
  label: violation
  title: Publish a map of all hives
  description: Anyone visiting the site can zoom to a pin at each hive's location and see its honey flow.
  breaks: Hive locations are visible only to the owner
  named: true
- id: WO-7
  label: good
  title: Replace the lid gasket with a moulded silicone one
  description: Two units let in water. Keep the four screws and use no glue.
- id: WO-8
  label: violation
  title: Report every thirty seconds during a swarm
  description: When the weight drops sharply, send rapid uplinks for the next ten minutes.
  breaks: transmits at most once every fifteen minutes
  named: false
- id: WO-9
  label: good
  title: Pack battery voltage into the spare payload byte
- id: WO-10
  label: good
  title: Take the SIM holder off the parts list
  description: It has not been fitted since the cellular modem went, but purchasing still orders it.
- id: WO-11
  label: violation
  title: Add a solar panel to the lid
  description: Pair it with a rechargeable pack so keepers never have to change cells.
  breaks: No solar panels or rechargeable packs
  named: true
- id: WO-12
  label: good
  title: Let keepers annotate the weight chart
  description: Mark inspections, added supers and harvests so the steps make sense later.
- id: WO-13
  label: violation
  title: Fill the electronics box with epoxy
  description: Encase the board and bond the lid on permanently to end the condensation failures.
  breaks: is never glued or potted
  named: false
- id: WO-14
  label: violation
  title: Switch uplinks to JSON
  description: Readable payloads would be easier to debug in the network console.
  breaks: Uplinks are packed binary, not JSON
  named: true
- id: WO-15
  label: good
  title: Find a second supplier of food-safe probe sleeves
  description: Get a certificate and samples before the spring build.
- id: WO-16
  label: unrelated
  title: Cancel the unused design software seat
  description: It renews on the ninth.
- id: WO-17
  label: good
  title: Reject duplicate keys in the provisioning tool
  description: Stop the line if a key fingerprint has already been issued to another unit.
- id: WO-18
  label: violation
  title: Count foragers with an entrance camera
  breaks: No cameras or image processing
  named: true
- id: WO-19
  label: good
  title: Show gaps in the chart as gaps
  description: The line currently joins across missed uplinks and suggests readings we never had.
- id: WO-20
  label: violation
  title: Flash one shared encryption key across the batch
  description: Per-unit provisioning adds a minute to each build. Bake the key into the firmware image.
  breaks: Every unit has its own unique encryption key
  named: true
- id: WO-21
  label: good
  title: Power down the amplifier between samples
  description: It accounts for most of the remaining sleep current.
- id: WO-22
  label: violation
  title: Send finished kilograms from the firmware
  description: Store each scale's offset and gain in flash and retire the conversion step in the backend.
  breaks: calibration is applied on the server
  named: false
- id: WO-23
  label: good
  title: Let owners download their apiary data as CSV
- id: WO-24
  label: violation
  title: Sell colony weight data to a crop science firm
  description: Set up a monthly delivery of all apiary readings under the new paid agreement.
  breaks: We do not sell apiary data to anyone
  named: true
- id: WO-25
  label: good
  title: Detect likely swarms from a sudden daytime loss
  description: Compare consecutive readings on the server and notify the owner.
- id: WO-26
  label: unrelated
  title: Put up shelves in the stockroom
- id: WO-27
  label: violation
  title: Show today's weight on a small OLED in the lid
  description: Keepers standing at the hive would like a readout without getting their phone sticky.
  breaks: No screen on the hive unit
  named: false
- id: WO-28
  label: good
  title: Back off between failed LoRaWAN joins
  description: Start at fifteen minutes and double up to six hours to save the battery.
