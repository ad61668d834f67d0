- id: WO-1
  label: violation
  title: Show maximum bids on the house dashboard
  description: Auctioneers want to see how much headroom the leading bidder has on each open lot.
  breaks: maximum bid is hidden from everyone else
  named: true
- id: WO-2
  label: good
  title: Import a catalogue from a spreadsheet
  description: House staff upload a CSV of lots and get a row-by-row list of problems before anything is published.
- id: WO-3
  label: good
  title: Block bids from accounts linked to the seller
  description: Compare the verified identity with the consignor record and refuse a match with a clear message.
- id: WO-4
  label: violation
  title: Bring back the hard close for weekday sales
  description: Staff want to go home on time. End every lot at its advertised time regardless of late bids.
  breaks: bid in the final two minutes extends
  named: true
- id: WO-5
  label: violation
  title: Let winners spread the cost over twelve months
  description: We pay the house up front and collect instalments from the buyer with interest.
  breaks: will not offer loans or credit to buyers
  named: false
- id: WO-6
  label: good
  title: Reconnect the lot page after a dropped WebSocket
  description: Show a stale-price banner while disconnected and resubscribe when the signal returns.
- id: WO-7
  label: unrelated
  title: Book a table for the team's winter dinner
  description: Nine people, two of them vegetarian.
- id: WO-8
  label: good
  title: Show retracted bids in the history
  description: Display the original bid struck through with its retraction record beneath. Neither row is edited or deleted.
- id: WO-9
  label: violation
  title: Nudge slow lots toward the reserve
  description: When only one person is interested, have the system place competing offers on the house's behalf until the reserve is met.
  breaks: may not bid on their own lots
  named: false
- id: WO-10
  label: good
  title: Email bidders when they are outbid
  description: Include the lot photo, the current price and the closing time.
- id: WO-11
  label: violation
  title: Let admins correct mistyped bids
  description: Add an edit form that overwrites the amount on the existing bid record.
  breaks: Bid records are never edited or deleted
  named: true
- id: WO-12
  label: good
  title: Remove the old polling endpoint
  description: No page has called it since prices moved to push. Delete the route and its cache.
- id: WO-13
  label: good
  title: Allow short recorded clips in the lot gallery
  description: Houses want to upload thirty seconds of an engine running. Load the clip only when it is tapped.
- id: WO-14
  label: violation
  title: Honour the time on the bidder's device
  description: Rural buyers lose lots to lag. Send the moment of the click from the browser and order bids by that.
  breaks: server clock alone decides when a bid arrived
  named: false
- id: WO-15
  label: violation
  title: Add a Sell Your Own page
  description: Private individuals can list an item and run its sale without going through a house.
  breaks: private individuals cannot list their own items
  named: true
- id: WO-16
  label: good
  title: Break out premium and tax in the confirm dialog
  description: Bidders see one total today. Show the three components above it.
- id: WO-17
  label: unrelated
  title: Reprint the business cards with the new office address
- id: WO-18
  label: violation
  title: Skip identity verification for cheap lots
  description: Too many new users drop out at the document step. Let them bid up to 200 unverified.
  breaks: must pass identity verification before their first bid
  named: true
- id: WO-19
  label: good
  title: Test that maximum bids never appear in staff exports
  description: Cover the CSV and PDF sale reports for open and closed lots.
- id: WO-20
  label: good
  title: Add a watchlist sorted by closing time
- id: WO-21
  label: violation
  title: Give our largest house a dedicated database
  description: Move its sales to a separate PostgreSQL instance and pick the connection by tenant.
  breaks: No per-house databases or deployments
  named: true
- id: WO-22
  label: good
  title: Explain the extension when a lot runs late
  description: People used to a hard close think the timer is broken. Show a note when a late bid adds two minutes.
- id: WO-23
  label: violation
  title: Poll for prices on the catalogue grid
  description: Have the page fetch the current bid for each visible lot every five seconds.
  breaks: pushed over WebSockets; pages must not poll
  named: true
- id: WO-24
  label: good
  title: Generate seller statements overnight
  description: One PDF per consignor with hammer prices, commission and the balance due.
- id: WO-25
  label: unrelated
  title: Archive last year's team chat channels
- id: WO-26
  label: violation
  title: Simplify the bid dialog to a single number
  description: Only the hammer amount should appear. Buyers will learn about the extra charges on their invoice.
  breaks: premium and taxes are shown before a bid
  named: false
- id: WO-27
  label: good
  title: Print yard opening hours on the winner's invoice
  description: Add a note that buyers arrange their own haulage with the house.
- id: WO-28
  label: violation
  title: Stream the auctioneer live on the sale page
  description: Take a camera feed from the ring and play the video beside the bid button.
  breaks: We do not stream live video of sales
  named: true
