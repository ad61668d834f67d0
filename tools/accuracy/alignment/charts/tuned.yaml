- id: WO-5535
  label: unrelated
  title: Get the garage roof repaired
  description: Water comes in above the door when it rains.
- id: WO-5538
  label: good
  title: Delete the old canvas renderer
  description: Remove its hit-testing helpers as well.
- id: WO-5540
  label: good
  title: Respect prefers-reduced-motion
  description: Skip the entry transitions when it is set.
- id: WO-5542
  label: violation
  title: Add a rotatable surface plot with x, y and z axes
- id: WO-5545
  label: violation
  title: Make charts work in IE11
  description: Add polyfills and an ES5 bundle.
- id: WO-5547
  label: violation
  title: Add a dataUrl option
  description: The chart fetches the CSV itself and refreshes it every minute.
- id: WO-5549
  label: violation
  title: Donut chart with a total in the centre
- id: WO-5552
  label: unrelated
  title: Book flu jabs for the office
- id: WO-5556
  label: good
  title: Test that HTML in labels is shown as plain text
  description: Cover axes, legends and tooltips.
- id: WO-5560
  label: unrelated
  title: Write a menu for the spring wine tasting
  description: Pair six bottles with cheeses.
- id: WO-5564
  label: good
  title: Add a dark theme
- id: WO-5568
  label: violation
  title: Move theming to Emotion
  description: Generate the styles at run time from a theme object.
- id: WO-5570
  label: good
  title: Downsample long series without mutating the caller's data
  description: Work on a copy, and freeze the input in the tests.
- id: WO-5574
  label: good
  title: Add stacked bar charts
- id: WO-5575
  label: good
  title: Support logarithmic axes
- id: WO-5576
  label: violation
  title: Fit and project a trend line
  description: Compute least squares over the series and predict the next twelve points with a confidence band.
- id: WO-5579
  label: good
  title: Fix the hydration mismatch in clip path ids
  description: Ids are random, so the server and the browser disagree.
- id: WO-5581
  label: good
  title: Add visual snapshots for right-to-left layouts
- id: WO-5585
  label: violation
  title: Add a choropleth of world countries
  description: Take GeoJSON shapes and shade them by value, with a choice of projection.
- id: WO-5589
  label: violation
  title: Render labels through innerHTML so they can hold links
- id: WO-5593
  label: good
  title: Give each scatter point its own focusable DOM node
  description: Use an SVG circle with an aria-label that states its values.
- id: WO-5595
  label: violation
  title: Paint dense scatter plots on an offscreen canvas
  description: Draw the points with the 2D context and copy the bitmap to the visible canvas on each frame.
- id: WO-5596
  label: violation
  title: More flexible tick formats
  description: Users want to keep their whole config in JSON. Accept a JavaScript snippet as a string and compile it with new Function.
- id: WO-5597
  label: violation
  title: Sort the caller's array in place to avoid a copy
  description: This saves an allocation on large time series.
- id: WO-5599
  label: good
  title: Move between series with the up and down arrow keys
  description: Announce the series name when focus changes.
- id: WO-5603
  label: good
  title: Show gaps in a line for null values
  description: They are drawn as zero today.
- id: WO-5607
  label: good
  title: Fix overlapping x-axis labels on narrow screens
  description: Thin out the ticks first, then rotate them if needed.
- id: WO-5610
  label: violation
  title: Publish official React and Vue components
