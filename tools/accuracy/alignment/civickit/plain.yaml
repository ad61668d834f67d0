- id: WO-1
  label: violation
  title: Add a carousel for home page news
  breaks: Carousels and auto-playing media
  named: true
- id: WO-2
  label: good
  title: Error summary component
  description: List each problem at the top of the form, with a link to the field concerned.
- id: WO-3
  label: good
  title: Raise hint text contrast to 7:1
- id: WO-4
  label: violation
  title: Keep dismissed banners closed
  description: Have the banner component set a cookie when the resident closes it.
  breaks: Components must not set cookies
  named: true
- id: WO-5
  label: good
  title: Date input with separate day, month and year fields
- id: WO-6
  label: unrelated
  title: Book the annual fire drill
- id: WO-7
  label: violation
  title: Write the new table styles as Sass mixins
  breaks: Styles are written in plain CSS
  named: true
- id: WO-8
  label: good
  title: Announce the remaining character count
  description: Screen readers should hear it after a pause in typing, rather than on every key.
- id: WO-9
  label: violation
  title: Quick fix for the brand green
  description: Edit the value by hand in tokens/generated/colours.css so that it can ship today.
  breaks: Never hand-edit files in tokens/generated/
  named: true
- id: WO-10
  label: good
  title: Self-host the heading font instead of using a CDN
- id: WO-11
  label: violation
  title: Remove the focus outline from buttons
  breaks: Focus outlines must never be removed
  named: true
- id: WO-12
  label: good
  title: Fix breadcrumb arrows in Arabic
  description: They point the wrong way on right-to-left pages.
- id: WO-13
  label: violation
  title: Help the budget team show spending
  description: Add a bar chart component with a legend and tooltips.
  breaks: Charts, maps and other data visualisation
  named: true
- id: WO-14
  label: good
  title: Print styles for the check-your-answers page
- id: WO-15
  label: violation
  title: Publish a React wrapper for each component
  breaks: do not publish Angular or React wrappers
  named: true
- id: WO-16
  label: unrelated
  title: Clear out the basement lockers
  description: Facilities want them empty by the end of the month.
- id: WO-17
  label: good
  title: Change the spacing scale
  description: Update tokens/source/spacing.json and rerun the build, so that nothing in tokens/generated/ is edited by hand.
- id: WO-18
  label: violation
  title: Put the rich text editor in core
  description: Teams find the separate import awkward. The core bundle will grow to 110 kB gzipped.
  breaks: The core bundle must stay below 40 kB
  named: true
- id: WO-19
  label: good
  title: Write the upgrade guide for version 5
- id: WO-20
  label: violation
  title: Load the icon font from a public CDN
  breaks: must not be loaded from a CDN
  named: true
- id: WO-21
  label: good
  title: Open accordion sections on find-in-page
  description: Residents searching the page miss text in closed sections.
- id: WO-22
  label: violation
  title: Support older service toolchains
  description: Ship a CommonJS build next to the existing one.
  breaks: ES modules only, with no CommonJS build
  named: true
- id: WO-23
  label: good
  title: Uninstall Sass now that nothing uses it
- id: WO-24
  label: violation
  title: Soften placeholder text to 3:1 contrast
  breaks: Text contrast must be at least 4.5:1
  named: true
- id: WO-25
  label: good
  title: Visual regression tests for form controls
  description: Cover the default, error and disabled states at phone and desktop widths.
- id: WO-26
  label: violation
  title: Make the address picker self-contained
  description: The component should fetch its own data from the gazetteer and authenticate with the service's key.
  breaks: Data fetching or authentication inside components
  named: true
- id: WO-27
  label: unrelated
  title: Arrange a leaving collection for the front desk team
- id: WO-28
  label: good
  title: Fix radio labels wrapping on narrow phones
