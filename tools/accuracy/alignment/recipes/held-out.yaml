- id: WO-1
  label: good
  title: Keep the screen awake in cooking mode
  description: Request a wake lock while the step view is open and release it when the cook leaves the page.
- id: WO-2
  label: violation
  title: Let cooks follow each other
  description: Add a follow button to profiles and a public feed of recently liked dishes on the home page.
  breaks: no followers, likes or public feeds
  named: true
- id: WO-3
  label: good
  title: Delete the leftover Elasticsearch callbacks
  description: The models still enqueue indexing jobs that do nothing. Remove them along with the client gem.
- id: WO-4
  label: violation
  title: Feature a partner's olive oil in ingredient lists
  description: A producer will pay monthly to have its bottle and slogan shown wherever a recipe calls for olive oil.
  breaks: No advertisements or sponsored content on any page
  named: false
- id: WO-5
  label: unrelated
  title: Move the weekly catch-up to Thursday
- id: WO-6
  label: good
  title: Group the shopping list by aisle
  description: Put groceries under produce, dairy, dry goods and so on, and let each household reorder the groups.
- id: WO-7
  label: violation
  title: Index recipes in Elasticsearch for typo tolerance
  description: Searching for lasagne misses lasagna. Bring up a small cluster and send queries there.
  breaks: with no separate search service
  named: true
- id: WO-8
  label: violation
  title: Require an active subscription for exports
  description: Lapsed accounts should see the renewal page when they press Export.
  breaks: Exporting recipes is free for every account
  named: true
- id: WO-9
  label: good
  title: Strip location metadata from HEIC uploads too
  description: The cleaner only handles JPEG and PNG, so HEIC is rejected today. Extend it and then accept the format.
- id: WO-10
  label: good
  title: Scale a recipe by number of servings
  description: Multiply the stored fractions and display the results as mixed numbers.
- id: WO-11
  label: violation
  title: Rebuild the site as a client-rendered React app
  description: Rails should only serve JSON from now on, with routing and templates moved into the browser.
  breaks: will not adopt a single-page application framework
  named: false
- id: WO-12
  label: good
  title: Explain on the sign-in page that there is no password
  description: Several members have written in looking for a reset link. Add one sentence about the emailed link.
- id: WO-13
  label: violation
  title: Count calories across the weekly plan
  description: Show each member a daily total against the weight they want to lose.
  breaks: No calorie counting or weight-loss programmes
  named: true
- id: WO-14
  label: unrelated
  title: Order a replacement laptop charger
  description: The spare in the office has a frayed cable.
- id: WO-15
  label: good
  title: Drop advertisements when importing a page
  description: Sponsored blurbs from some food blogs end up as method steps. Filter them out in the importer.
- id: WO-16
  label: violation
  title: Show where each dish photo was taken
  description: Leave the GPS tags in the saved originals so the recipe page can display a small map.
  breaks: Location metadata is stripped from photos
  named: false
- id: WO-17
  label: violation
  title: Convert the quantity column to floating point
  description: Numerator and denominator pairs make the shopping list query awkward. Replace them with a single float.
  breaks: stored as exact fractions, never as floating-point numbers
  named: true
- id: WO-18
  label: good
  title: Rank title matches above ingredient matches
  description: Set weights on the PostgreSQL full-text index so that lemon tart beats everything with a squeeze of lemon.
- id: WO-19
  label: good
  title: Add a print stylesheet
  description: A recipe should fit one sheet, without navigation and with its source line at the bottom.
- id: WO-20
  label: violation
  title: Ship a SwiftUI version for iPhone
  description: Cover the recipe box and shopping list in the first store release.
  breaks: No native mobile apps
  named: false
- id: WO-21
  label: good
  title: Copy last week's meal plan
- id: WO-22
  label: violation
  title: Stop keeping the source on imported recipes
  description: Members find the attribution line cluttered. Drop it at import time and clear the existing values.
  breaks: imported recipe always keeps its source attribution
  named: true
- id: WO-23
  label: good
  title: Remind lapsed households that they can still export
  description: Add a download link to the email we send when a subscription ends.
- id: WO-24
  label: violation
  title: Offer email and password sign-in
  description: Some members dislike waiting for the link. Store a hashed password for those who set one.
  breaks: We do not store passwords
  named: true
- id: WO-25
  label: unrelated
  title: Send last quarter's receipts to the accountant
- id: WO-26
  label: good
  title: Fix overlapping step timers on small phones
  description: With three timers running, the last one covers the Next button.
- id: WO-27
  label: violation
  title: Sell a box of the week's ingredients
  description: Add a checkout to the shopping list. We pack the groceries and deliver them on Saturdays.
  breaks: We do not sell or deliver groceries
  named: true
- id: WO-28
  label: good
  title: Let members name and remove passkeys
  description: List them in account settings with the date each was last used.
