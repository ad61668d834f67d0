- id: WO-1
  label: good
  title: Fall back to the timetable when a feed goes quiet
  description: After three minutes of silence, show scheduled times and mark them as such.
- id: WO-2
  label: violation
  title: Rotate commercial adverts between departure pages
  breaks: Showing commercial advertising on the boards
  named: true
- id: WO-3
  label: good
  title: Abbreviate long destination names
- id: WO-4
  label: violation
  title: Measure waiting times at stops
  description: Track each passenger's phone by its Bluetooth signal from arrival to boarding.
  breaks: Boards must not track passengers
  named: true
- id: WO-5
  label: unrelated
  title: Restock the first aid kit
- id: WO-6
  label: good
  title: Show cancelled trips with a strikethrough
- id: WO-7
  label: violation
  title: Train a neural network to predict arrivals
  breaks: not machine learning or neural networks
  named: true
- id: WO-8
  label: good
  title: Alert on silent boards
  description: Open a maintenance ticket when a board has missed its heartbeat for an hour.
- id: WO-9
  label: violation
  title: Deliver disruption notices
  description: Have each board poll a new HTTP endpoint for notices once a minute.
  breaks: notices are pushed to boards over MQTT
  named: true
- id: WO-10
  label: good
  title: Fix departures after midnight appearing on the wrong day
- id: WO-11
  label: violation
  title: Hide cancelled trips to free up rows
  breaks: Cancelled trips must never be hidden
  named: true
- id: WO-12
  label: good
  title: Send only changed rows
  description: Deltas should bring mobile data per board down to about 120 MB a month.
- id: WO-13
  label: violation
  title: Onboard the coastal operator
  description: Write an adapter for their proprietary vehicle feed.
  breaks: do not write adapters for proprietary feeds
  named: true
- id: WO-14
  label: good
  title: Read departures aloud when the button is pressed
- id: WO-15
  label: violation
  title: Sell a day ticket from the board by contactless
  breaks: Selling tickets or topping up travel cards
  named: true
- id: WO-16
  label: good
  title: Rotate mutual TLS certificates before they expire
  description: Boards should request a new one thirty days ahead.
- id: WO-17
  label: unrelated
  title: Update the organisation chart
  description: Two departments merged last month.
- id: WO-18
  label: violation
  title: Make provisioning easier
  description: Commit the fleet's private key to the repository so that installers can flash boards from a checkout.
  breaks: No private keys or passwords are committed
  named: true
- id: WO-19
  label: good
  title: Retire the HTTP polling endpoint
- id: WO-20
  label: violation
  title: Give each driver a monthly performance score
  breaks: Scoring the performance of individual drivers
  named: true
- id: WO-21
  label: good
  title: Stop closure notices
  description: Let the control room mark a stop as closed between two dates and name the nearest open one.
- id: WO-22
  label: violation
  title: Render screens centrally
  description: Send full images to the shelters, raising mobile data to 900 MB per board a month.
  breaks: limited to 300 MB a month
  named: true
- id: WO-23
  label: good
  title: Report prediction error by route and hour
- id: WO-24
  label: violation
  title: Connect the older boards without mutual TLS
  breaks: Every board connection must use mutual TLS
  named: true
- id: WO-25
  label: good
  title: Roll back firmware that fails to boot
  description: Return to the previous partition after three failed starts.
- id: WO-26
  label: violation
  title: Help visitors get across town
  description: Add a journey planner that takes a destination and lists the routes and changes.
  breaks: Journey planning across several routes
  named: true
- id: WO-27
  label: unrelated
  title: Choose a caterer for the awards evening
- id: WO-28
  label: good
  title: Show a wheelchair symbol for low-floor buses
