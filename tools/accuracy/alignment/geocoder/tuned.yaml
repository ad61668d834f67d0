- id: WO-2739
  label: good
  title: Interpolate missing house numbers along a street
  description: Mark such results with a lower confidence.
- id: WO-2742
  label: good
  title: Abort the weekly build if a province loses over 5% of its rows
  description: A truncated download nearly reached production last month.
- id: WO-2744
  label: violation
  title: Serve a static PNG map for each result
  description: Draw the surrounding streets with a marker, for use in confirmation emails.
- id: WO-2746
  label: violation
  title: Add a French analyser to the Elasticsearch cluster
  description: Create a new index template and send Quebec lookups to it.
- id: WO-2749
  label: violation
  title: Find nearby restaurants and pharmacies by name
- id: WO-2752
  label: violation
  title: Rename lon to lng in v1 responses
  description: The old key goes away in the same release.
- id: WO-2756
  label: violation
  title: Keep batch uploads and results for 90 days
- id: WO-2759
  label: violation
  title: Add US ZIP codes and street addresses
  description: Import the TIGER files for all fifty states.
- id: WO-2762
  label: good
  title: Add Nunavut cases to the reference set
- id: WO-2764
  label: violation
  title: Improve the rural match rate
  description: Concession roads often return nothing. When confidence is below 0.5, forward the query to Google's paid API and return its answer.
- id: WO-2766
  label: violation
  title: Return driving directions between two addresses
- id: WO-2770
  label: unrelated
  title: Design a mascot for the hockey team
- id: WO-2772
  label: unrelated
  title: Restock the first aid kits
  description: Check the expiry dates on all three floors.
- id: WO-2775
  label: good
  title: Cache the index on local disk between restarts
  description: Skip the download when the checksum matches.
- id: WO-2779
  label: violation
  title: Open autocomplete to anonymous callers
  description: Skip the token check so that the marketing site can use it directly.
- id: WO-2780
  label: violation
  title: Log the full text of unmatched queries
  description: We want to see exactly which addresses customers typed.
- id: WO-2783
  label: good
  title: Tolerate one typo in autocomplete
- id: WO-2785
  label: good
  title: Scrub queried addresses from exception logs
  description: Add a filter and a test so that a parser error can never print its input.
- id: WO-2786
  label: good
  title: Report progress for batch jobs
  description: Add rows done and rows failed to the status response.
- id: WO-2789
  label: good
  title: Accept postal codes typed without a space
- id: WO-2793
  label: good
  title: Test that lookups without a service token get a 401
  description: Cover forward, reverse, autocomplete and batch.
- id: WO-2797
  label: violation
  title: Show where each van is right now
  description: Take a position ping from the drivers' phones every ten seconds and keep the trail.
- id: WO-2800
  label: good
  title: Remove the Elasticsearch client and its settings
  description: The cluster has been switched off.
- id: WO-2802
  label: good
  title: Add a maximum distance to reverse geocoding
- id: WO-2806
  label: violation
  title: Add a PUT endpoint to correct coordinates in the live index
- id: WO-2808
  label: unrelated
  title: Set up a lunchtime book club
  description: Pick the first three novels.
- id: WO-2811
  label: good
  title: Fix unit numbers parsed as house numbers
  description: In 12-345 Main St, 12 is the unit.
- id: WO-2814
  label: good
  title: Expand French street abbreviations
  description: Handle boul., ch. and av. in both queries and source data.
