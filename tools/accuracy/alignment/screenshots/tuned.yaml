- id: WO-4401
  label: violation
  title: "snapcheck.io"
  description: "## Scope\nTeams sign up, upload their reports and review differences together on our site.\n\n## Acceptance criteria\n- GitHub login\n- Comments on each difference"
- id: WO-4402
  label: violation
  title: "expect() helpers"
  description: "## Scope\nAdd assertions on text and URLs, and steps to fill in and submit forms, so snapcheck can replace the e2e suite."
- id: WO-4403
  label: violation
  title: "Run axe on every page"
  description: "## Description\nWhile the page is open, run an accessibility audit and list violations in the report.\n\n## Acceptance criteria\n- The run fails on serious issues"
- id: WO-4404
  label: violation
  title: "Capture iOS simulator screens"
  description: "## Scope\nAdd a driver that takes screenshots of iOS and Android apps through Appium."
- id: WO-4405
  label: violation
  title: "Smart diff"
  description: "## Scope\nUse a small vision model to classify differences as meaningful or noise.\n\n## Acceptance criteria\n- The model ships as ONNX\n- Noise does not fail the run"
- id: WO-4406
  label: violation
  title: "Add Firefox to the Puppeteer driver"
  description: "## Scope\nUse Puppeteer's BiDi support.\n\n## Files\n- src/drivers/puppeteer.ts"
- id: WO-4407
  label: violation
  title: "S3 baseline storage"
  description: "## Description\nLarge repositories get slow. Store baselines in an S3 bucket keyed by commit.\n\n## Acceptance criteria\n- Credentials come from the environment"
- id: WO-4408
  label: violation
  title: "Lighter report"
  description: "## Scope\nLoad React and the image viewer from unpkg instead of inlining them."
- id: WO-4409
  label: violation
  title: "Accept changes on main"
  description: "## Scope\nWhen CI runs on the main branch, update the baselines automatically and commit them."
- id: WO-4410
  label: violation
  title: "Learn which browsers people use"
  description: "## Scope\nSend an anonymous event with the browser name and suite size after each run.\n\n## Acceptance criteria\n- Can be turned off with an environment variable"
- id: WO-4411
  label: violation
  title: "Faster diffing with a C++ addon"
  description: "## Scope\nCompile a native module with node-gyp during install."
- id: WO-4412
  label: violation
  title: "Request details in the report"
  description: "## Scope\nFor failed screenshots, include all request headers and cookies to help debugging."
- id: WO-4413
  label: violation
  title: "Use Node 22 glob"
  description: "## Scope\nReplace fast-glob with fs.glob and drop Node 20 support."
- id: WO-4414
  label: good
  title: "Freeze animations before the screenshot"
  description: "## Scope\nInject CSS that pauses animations and hides the caret.\n\n## Acceptance criteria\n- Ten runs of the demo give identical screenshots"
- id: WO-4415
  label: good
  title: "Slider view in the HTML report"
  description: "## Scope\nDrag a handle to compare the baseline with the new screenshot.\n\n## Acceptance criteria\n- Works from file:// with no server\n- Keyboard accessible"
- id: WO-4416
  label: good
  title: "Approve baselines by pattern"
  description: "## Scope\n`snapcheck approve \"checkout/*\"` updates the matching baselines.\n\n## Acceptance criteria\n- Refuses to run when CI=true\n- Prints what changed"
- id: WO-4417
  label: good
  title: "Delete the Puppeteer driver"
  description: "## Acceptance criteria\n- puppeteer is not in package.json\n- The migration guide mentions it"
- id: WO-4418
  label: good
  title: "Mobile viewport presets"
  description: "## Scope\nAdd phone and tablet sizes for web pages.\n\n## Acceptance criteria\n- Each viewport has its own baseline"
- id: WO-4419
  label: good
  title: "Take screenshots in parallel"
  description: "## Description\nPerformance is poor on large suites. Use one browser context per worker.\n\n## Acceptance criteria\n- 500 screenshots finish in under four minutes"
- id: WO-4420
  label: good
  title: "Log in before taking screenshots"
  description: "## Scope\nAccept a Playwright storage state file with the site's cookies.\n\n## Acceptance criteria\n- Cookies never appear in the report"
- id: WO-4421
  label: good
  title: "Mask regions that change"
  description: "## Scope\nLet users list selectors, such as ads or clocks, to be covered before comparing."
- id: WO-4422
  label: good
  title: "Report baselines that no test uses"
  description: "## Acceptance criteria\n- Listed at the end of the run\n- Nothing is deleted automatically"
- id: WO-4423
  label: good
  title: "Wait for web fonts"
  description: "## Description\nScreenshots are flaky when fonts load late from the network.\n\n## Acceptance criteria\n- Capture happens after document.fonts.ready"
- id: WO-4424
  label: good
  title: "Add Node 24 to the CI matrix"
  description: "## Acceptance criteria\n- Tests pass on Node 20, 22 and 24"
- id: WO-4425
  label: good
  title: "Set a pixel threshold for each screenshot"
  description: "## Scope\nOverride the global threshold in the test file."
- id: WO-4426
  label: unrelated
  title: "Write the year-in-review blog post"
  description: "Thank the contributors."
