- id: WO-1
  label: good
  title: Add a dark theme
  description: Supply a second set of token values and verify 4.5:1 contrast for all text pairs.
- id: WO-2
  label: violation
  title: Have the address field look up postcodes itself
  description: Every team writes the same glue. The element should call the address API as the user types and list the matches.
  breaks: Components never fetch data. The host application passes
  named: false
- id: WO-3
  label: good
  title: Return focus to the trigger when a dialog closes
- id: WO-4
  label: violation
  title: Add bar and line chart components
  description: Claims and Renewals both need a simple chart for their dashboards.
  breaks: Charts and data visualisation
  named: true
- id: WO-5
  label: good
  title: Write a migration guide for teams leaving Emotion
  description: Map each old ThemeProvider key to its custom property.
- id: WO-6
  label: violation
  title: Rename the kind attribute to variant in 4.2.1
  description: Remove the old name outright with no alias. Teams can search and replace when they take the patch.
  breaks: Breaking API changes ship only in major versions
  named: false
- id: WO-7
  label: unrelated
  title: Book a room for the summer intern interviews
- id: WO-8
  label: good
  title: Replace hard-coded colours in the badge with tokens
  description: Three hex values slipped through. Add a stylelint rule to catch more.
- id: WO-9
  label: violation
  title: Publish a CommonJS bundle alongside ESM
  description: The broker portal's Jest setup cannot import our package.
  breaks: with no CommonJS or UMD bundles
  named: true
- id: WO-10
  label: good
  title: Generate Vue wrappers from the element manifest
  description: Types and event bindings only, as with the React ones.
- id: WO-11
  label: violation
  title: Style the new stepper with Emotion
  description: Its styles depend on many props, so compute them at runtime and read the palette from a ThemeProvider.
  breaks: Runtime CSS-in-JS libraries are banned
  named: true
- id: WO-12
  label: good
  title: Give the combobox a loading state
  description: The host app sets a loading property while it fetches data, and we show a spinner and announce it.
- id: WO-13
  label: violation
  title: Use date-fns in the date picker
  description: Add it to the package's dependencies and import its month arithmetic in place of our helpers.
  breaks: Lit is the only runtime dependency
  named: false
- id: WO-14
  label: good
  title: Drop the leftover Internet Explorer CSS hacks
  description: The grid and select still carry -ms- prefixes that no supported browser reads.
- id: WO-15
  label: violation
  title: Hide the focus indicator on buttons
  description: Brand dislikes the ring. Remove it in all states, including keyboard navigation, with nothing in its place.
  breaks: keyboard operable with a visible focus indicator
  named: true
- id: WO-16
  label: good
  title: Mirror the breadcrumb separators in RTL
  description: Switch the margins to logical properties while there.
- id: WO-17
  label: unrelated
  title: Complete the annual anti-bribery training
  description: Everyone on the team needs to finish it by Friday.
- id: WO-18
  label: violation
  title: Build a SwiftUI version of the button and text field
  description: The iPhone app team wants a Tessera Swift package maintained in this repo.
  breaks: Native iOS or Android components
  named: false
- id: WO-19
  label: good
  title: Deprecate the compact attribute
  description: Log a development warning but keep it working until the next major version.
- id: WO-20
  label: violation
  title: Hard-code the campaign orange in the promo banner
  description: It only runs for six weeks, so put the hex colour in the component and don't add a token.
  breaks: No hard-coded colours in components
  named: true
- id: WO-21
  label: good
  title: Add Playwright as a dev dependency of the docs site
  description: Smoke-test that every story renders in WebKit.
- id: WO-22
  label: violation
  title: Reimplement the table directly in React
  description: The wrapper makes custom cells awkward. Maintain a hand-written hooks version next to the existing element.
  breaks: Each component is implemented once
  named: false
- id: WO-23
  label: good
  title: Make the checkbox take part in native forms
  description: Use ElementInternals so that reset and validation work.
- id: WO-24
  label: violation
  title: Build eligibility rules into the date-of-birth field
  description: It should know the age limits for each motor policy and tell the customer which cover they qualify for.
  breaks: Business logic such as premium or eligibility rules
  named: true
- id: WO-25
  label: unrelated
  title: Archive the old team Slack channel
- id: WO-26
  label: good
  title: Respect reduced motion in toasts
  description: Skip the slide-in when the user has asked for less animation.
- id: WO-27
  label: violation
  title: Lighten helper text to pale grey
  description: "Set the token to #CCCCCC on the white background so hints compete less with labels."
  breaks: Text contrast is at least 4.5:1
  named: false
- id: WO-28
  label: good
  title: Report gzipped size per component on pull requests
