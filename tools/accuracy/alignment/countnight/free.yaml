- id: WO-1
  label: good
  title: Show how many precincts have reported
  description: Put the count and last update time above each contest, in both languages.
- id: WO-2
  label: violation
  title: Put the leader at the top of each contest
  description: Readers have to hunt for who is ahead. Sort rows from most votes to fewest on each build.
  breaks: Candidates are listed in ballot order
  named: false
- id: WO-3
  label: unrelated
  title: Order pizza for the volunteer appreciation lunch
- id: WO-4
  label: violation
  title: Add a projected winner badge
  description: Show it once the margin exceeds our estimate of the ballots still out.
  breaks: do not project winners or forecast outcomes
  named: true
- id: WO-5
  label: good
  title: Redirect old WordPress URLs to the static archive
  description: News stories from 2018 still link to them. Add the mappings as CDN rules.
- id: WO-6
  label: good
  title: Refuse to publish before polls close
  description: Add a clock check to the publish command and test it across the daylight saving change.
- id: WO-7
  label: violation
  title: Install Google Analytics for the general election
  description: Communications wants to know which contests get the most visits. Add the gtag snippet to the base layout.
  breaks: No third-party scripts, trackers or cookies
  named: false
- id: WO-8
  label: good
  title: Warn the operator when a total goes down
  description: Compare each import with the previous snapshot and ask for an explanation before continuing.
- id: WO-9
  label: violation
  title: Pull exports from the tabulation system over a network link
  description: Walking discs across the building takes ten minutes. Have the importer poll a share on the tabulator instead.
  breaks: no network link to the tabulation system
  named: true
- id: WO-10
  label: good
  title: Apply small-precinct suppression to the CSV
  description: The draft download shows breakdowns with fewer than ten ballots that the HTML hides. Make them match.
- id: WO-11
  label: violation
  title: Send early-vote totals to newsrooms at 6 p.m. on election day
  description: They will agree to an embargo and need the time to prepare graphics.
  breaks: No results are released to anyone before polls
  named: false
- id: WO-12
  label: violation
  title: Overwrite a snapshot when it contains an error
  description: Add a --replace flag that republishes under the same number so that wrong figures stop circulating.
  breaks: Published snapshots are never overwritten or removed
  named: true
- id: WO-13
  label: good
  title: Explain why results are unofficial
  description: Write a plain-language note in English and Spanish saying that we don't project winners and that certification comes later.
- id: WO-14
  label: good
  title: Add a print stylesheet
- id: WO-15
  label: violation
  title: Serve local measure results from WordPress
  description: The clerk's staff know the editor. Re-enable the plugin and render those pages on request.
  breaks: consists only of prebuilt static files
  named: true
- id: WO-16
  label: good
  title: Draw the turnout map as SVG at build time
  description: It must work without JavaScript and link to the equivalent table. Leave suppressed precincts blank.
- id: WO-17
  label: unrelated
  title: Replace the toner in the second-floor copier
  description: The spare is in the supply closet.
- id: WO-18
  label: violation
  title: Let residents check whether their mail ballot arrived
  description: Import names, birth dates and return status from the registration file and build a lookup page.
  breaks: We do not hold individual voter records
  named: false
- id: WO-19
  label: good
  title: Publish a correction as a new snapshot
  description: Link back to the earlier one and list which figures changed.
- id: WO-20
  label: violation
  title: Open comments under each contest
  description: Residents submit remarks by email, and staff add approved ones to a public discussion thread on the page.
  breaks: do not host public comments or discussion
  named: true
- id: WO-21
  label: good
  title: Display ranked-choice rounds from the certified export
  description: The tabulator now supplies totals per round. Show a column for each, keeping candidates in ballot order.
- id: WO-22
  label: violation
  title: Render contest tables in the browser only
  description: Ship an empty shell and have React fill it from the JSON feed. Drop the prebuilt tables to shorten the build.
  breaks: Results must be readable without JavaScript
  named: false
- id: WO-23
  label: good
  title: Rebuild only the contests that changed
  description: A full build takes 150 seconds, which leaves little room for upload.
- id: WO-24
  label: violation
  title: Publish the judicial pages in English only
  description: Translation is running late, so skip the Spanish versions for this election.
  breaks: published in both English and Spanish
  named: true
- id: WO-25
  label: unrelated
  title: Submit October timesheets to county HR
- id: WO-26
  label: good
  title: Add row and column headers for screen readers
  description: NVDA reads vote counts with no candidate name.
- id: WO-27
  label: violation
  title: Stop suppressing precincts with under ten ballots
  description: Campaigns complain that the columns don't add up. Show every breakdown, however small.
  breaks: fewer than ten ballots must be suppressed
  named: true
- id: WO-28
  label: good
  title: Document how newsrooms can verify snapshot signatures
  description: Include the public key and a worked example on the bilingual data page.
