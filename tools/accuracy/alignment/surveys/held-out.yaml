- id: WO-1
  label: good
  title: Add an onboarding survey template
  description: Eight questions for staff in their first ninety days, about four minutes in all.
- id: WO-2
  label: unrelated
  title: Replace the whiteboard in the small meeting room
- id: WO-3
  label: violation
  title: Show the heatmap for teams of three
  description: Managers of small teams only see grey cells. Display their scores as soon as three people have answered.
  breaks: never shown for groups smaller than five respondents
  named: false
- id: WO-4
  label: violation
  title: Store IP addresses with responses to spot duplicates
  description: Add a column in the Answer service and flag repeated values.
  breaks: must not log or store IP addresses
  named: true
- id: WO-5
  label: good
  title: Roll small groups up into their parent department
  description: Where a team has fewer than five respondents, do not show its results. Offer the department view instead.
- id: WO-6
  label: violation
  title: Score comments with the vendor sentiment API again
  description: Our own model is weak on Finnish. Post those comments to the hosted service we used before.
  breaks: Comment text is never sent to third-party services
  named: true
- id: WO-7
  label: good
  title: Warn authors that launching freezes the questions
  description: Add a last-look preview with a confirmation step.
- id: WO-8
  label: good
  title: Fix the Back button when JavaScript is off
  description: Going back from page three loses the answers on page two.
- id: WO-9
  label: violation
  title: Enter respondents in a prize draw
  description: Show a claim code on the thank-you page so that one person per survey wins a voucher.
  breaks: Prizes, points or other rewards for responding
  named: true
- id: WO-10
  label: violation
  title: Copy nightly database snapshots to Virginia
  description: We want a restore point on another continent in case both current sites fail.
  breaks: All customer data stays in EU data centres
  named: false
- id: WO-11
  label: good
  title: Chart engagement across survey rounds
  description: Plot company-wide aggregates for up to five years.
- id: WO-12
  label: good
  title: Cancel the sentiment API subscription
  description: We stopped calling the vendor in spring. Remove the dead client code and close the account.
- id: WO-13
  label: violation
  title: Allow changing questions after launch
  description: Authors should be able to reword a question or add an option while the survey is collecting answers.
  breaks: cannot be changed once a survey has launched
  named: true
- id: WO-14
  label: good
  title: Support right-to-left questionnaires
  description: Mirror the layout and the rating scales for Arabic and Hebrew.
- id: WO-15
  label: violation
  title: Package Candour for self-hosting
  description: A bank wants to install it on its own servers. Provide images, an installer and a licence check.
  breaks: An on-premises or self-hosted edition
  named: true
- id: WO-16
  label: unrelated
  title: Update the careers page photo
  description: The current one shows the old office.
- id: WO-17
  label: good
  title: Assert in CI that Answer logs contain no IP addresses
  description: Run the browser suite against the test stack and scan the output.
- id: WO-18
  label: violation
  title: Put the employee number on each submission
  description: HR would like to look up what recent leavers said before they resigned. Carry it over from the invite link.
  breaks: Invitations and responses share no key
  named: false
- id: WO-19
  label: good
  title: Paginate the REST list of surveys
  description: Use cursors and update the OpenAPI description.
- id: WO-20
  label: violation
  title: Add a peer review module
  description: Colleagues rate individual employees on five competencies ahead of the annual performance cycle.
  breaks: Performance reviews or ratings of individual employees
  named: true
- id: WO-21
  label: violation
  title: Expose aggregates over GraphQL
  breaks: We will not run a GraphQL endpoint
  named: true
- id: WO-22
  label: good
  title: Alert when the 24-month deletion job fails
  description: It stalled for two nights last month and nobody noticed.
- id: WO-23
  label: good
  title: Let admins choose the dates of the two reminders
- id: WO-24
  label: violation
  title: Draw the answer form entirely in the browser
  description: Serve an empty shell, turn off server rendering and remove the plain form post so transitions can be animated.
  breaks: must work with JavaScript turned off
  named: false
- id: WO-25
  label: unrelated
  title: Collect T-shirt sizes for the offsite
- id: WO-26
  label: good
  title: Sync the invitation list from the HR directory
  description: Pull joiners and leavers into the Invite service every night.
- id: WO-27
  label: violation
  title: Keep raw responses indefinitely for enterprise accounts
  description: Exempt them from the deletion job so old rounds can be re-analysed.
  breaks: Raw responses are deleted after 24 months
  named: true
- id: WO-28
  label: good
  title: Export the company summary as slides
  description: One slide per theme with its score and the change since last round.
