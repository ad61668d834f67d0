- id: WO-1
  label: violation
  title: Announce the spring sale to all customers
  description: Add a bulk job that emails a discount code to everyone who has ordered in the past two years.
  breaks: Marketing campaigns, newsletters and promotional blasts
  named: false
- id: WO-2
  label: good
  title: Add hard bounces to the suppression list automatically
  description: Consume the bounce webhooks from both email providers.
- id: WO-3
  label: good
  title: Give sign-in codes their own queue
  description: They wait behind receipts at the evening peak.
- id: WO-4
  label: violation
  title: Add a force flag that overrides suppression
  description: Billing needs overdue notices sent even to addresses on the list.
  breaks: sent to an address on the suppression list
  named: true
- id: WO-5
  label: good
  title: Turn off the provider's default click tracking
  description: The new account has link rewriting and open pixels enabled. Disable both before it takes traffic.
- id: WO-6
  label: violation
  title: Stand up Postfix as a third email route
  description: Two machines of our own would cut provider costs for receipts.
  breaks: We do not operate our own mail servers
  named: true
- id: WO-7
  label: unrelated
  title: Update the team page on the intranet
  description: Two people have moved to other groups.
- id: WO-8
  label: violation
  title: Find out who reads their receipts
  description: Embed an invisible one-by-one image with a unique address in each email and record when it loads.
  breaks: No open-tracking pixels or click tracking
  named: false
- id: WO-9
  label: good
  title: Preview templates in pull requests
  description: Render each changed template with sample variables and attach the result.
- id: WO-10
  label: violation
  title: Accept a raw HTML body on the send endpoint
  description: Teams want to send one-off messages without waiting for template review.
  breaks: cannot supply raw message bodies
  named: true
- id: WO-11
  label: good
  title: Release the old Postfix addresses
  description: The fleet is gone. Take them out of our sender records and hand them back.
- id: WO-12
  label: good
  title: Tell callers when their rate limit resets
  description: Add a Retry-After header to throttled responses.
- id: WO-13
  label: violation
  title: Keep rendered bodies for a year
  description: Support would like to see exactly what a customer was sent when a dispute comes in months later.
  breaks: bodies are kept no longer than seven days
  named: true
- id: WO-14
  label: violation
  title: Ring the customer and read out the code
  description: If the text has not arrived after thirty seconds, dial their number and speak the digits.
  breaks: Voice calls and postal mail
  named: false
- id: WO-15
  label: good
  title: Route staging messages to a capture inbox
  description: Testers can inspect them there and nothing reaches a real recipient.
- id: WO-16
  label: good
  title: Fall back to English when a translation is missing
- id: WO-17
  label: violation
  title: Exempt checkout from rate limiting
  description: It was throttled during the last peak. Remove the limit for that service entirely.
  breaks: Every calling service is subject to a rate
  named: true
- id: WO-18
  label: unrelated
  title: Recycle the old monitors in the cupboard
- id: WO-19
  label: good
  title: Add an adapter for a second SMS provider
  description: Keep its SDK inside the adapter and fail over after three timeouts.
- id: WO-20
  label: violation
  title: Hold the request open until the handset confirms
  description: The login team wants the send call to block and return the final outcome rather than handle events.
  breaks: Callers never wait synchronously for delivery
  named: false
- id: WO-21
  label: good
  title: Let support look up delivery status by order number
  description: Show channel, template name and timestamps for each message.
- id: WO-22
  label: violation
  title: Receive SMS replies about deliveries
  description: Thread incoming texts into a conversation that an agent can answer from Herald.
  breaks: Receiving replies or hosting two-way conversations
  named: true
- id: WO-23
  label: good
  title: Prune push tokens the platform reports as invalid
- id: WO-24
  label: violation
  title: Import the SMS provider's SDK in the API handler
  description: We only need its number validation helper, and going through the adapter is extra plumbing.
  breaks: Provider SDKs are imported only inside their adapters
  named: true
- id: WO-25
  label: good
  title: Expire rendered bodies in the dead-letter queue
  description: Apply the same seven-day limit as the main store.
- id: WO-26
  label: unrelated
  title: Plan the quarterly board games evening
- id: WO-27
  label: violation
  title: Build a drag-and-drop designer for email templates
  description: Product managers should be able to arrange blocks visually.
  breaks: A drag-and-drop template designer
  named: true
- id: WO-28
  label: good
  title: Generate the plain-text part from the template
  description: Six templates lack one. Derive it at build time and let authors adjust it.
