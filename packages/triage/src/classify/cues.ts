import type { Category } from "@blocker/schema";

/** What speaks for a category, as lists for `phraseFinder`. */
export interface Cues {
  /** Phrases that name it. */
  names: string;
  /** Things that name it where they are said to be lacking, and otherwise lean towards it. */
  things?: string;
  leans: string;
}

const MONTH =
  "january|february|march|april|june|july|august|september|october|november|december|jan|feb|apr|jun|jul|aug|sep|sept|oct|nov|dec";
const DAY = `${MONTH}|monday|tuesday|wednesday|thursday|friday|saturday|sunday|tomorrow|midnight|spring|summer|autumn|winter`;
const OPENS = "until|till|after|opens|reopen|resets|resumes|lifts|back";
const TEAM = "team|squad|department|maintainer|group|project|repo|library|crate|agent|lane|devops|backend";
const AWAITS = "await|wait|pending|need|require";
const DESIGN =
  "architectur*|schema|database|framework|protocol|storage|backend|design|adr|stack|strategy|approach|spec";
const HOST =
  "supabase|firebase|vercel|cloudflare|netlify|railway|heroku|stripe|paddle|twilio|aws|gcp|azure|github|google|apple|meta|cloud";
const CHECK = "test|verif*|check|qa|review|smoke|inspect*|validat*|confirm*|pass|walk*";

/** Earlier categories win a tie. */
export const CUES: Record<Category, Cues> = {
  "Unknown blocker": {
    names: `cause|reason unknown|unclear, unknown cause|reason, own code, race condition, memory leak, deadlock, segfault, flak*,
      regression, crash, not implemented|built|written|covered, off by, type|compile|syntax|lint error, code change|fix`,
    leans: `bug, defect, drops, duplicate, returns, incorrect*, dies, fail, red, test fail, broken, wrong, build error|fail, hang, slow,
      exception, refactor, loop, error, instead of, timeout, time out`,
  },
  "Payment/billing needed": {
    names: `billing, non payment, prepaid, recharge, unpaid, invoice|bill|fee … overdue|outstanding|due|paid, overdue|outstanding|settle … invoice|bill, 402,
      payment required|method|failed|details, credit|debit|company|payment card, card … expired|declined, card on file, add card|credit|funds,
      spend|budget limit|cap, top|topped|topping up, out of credit|funds|budget, insufficient balance|quota, ^ pay|buy|purchase|fund,
      paid … provider|service|plan|tier|account|seat|subscription|licence|license|membership, upgrade … plan|tier|pro,
      credits|minutes|balance|funds|budget … exhausted|used|spent|out|depleted|empty|low|zero, plan|tier … upgrade|needed|required,
      need upgrading, must upgrade, trial account, need|require … subscription|tier, need|require pro|business|team|enterprise|premium plan, cost $|€|£, pay for,
      subscription|trial|membership|plan … expired|lapsed|ended, must|to|not|nobody pay|paid|buy|bought|purchase|funded,
      free tier|plan … limit|cap|exhausted|exceeded|insufficient`,
    things: "credits, funds, funding, subscription, money, purchase, fee",
    leans:
      "pay, paid, overdue, declined, charge, spend, upgrade, plan, tier, wallet, bought, price, card, bill, invoice, buy, budget, cost, renew*, usd",
  },
  "Policy/legal decision needed": {
    names: `legal*, lawyer, counsel, attorney, solicitor, trademark, copyright, gdpr, hipaa, ccpa, coppa, dpa, dpia, dpo, nda, patent,
      regulat*, lawful*, unlawful, illegal, accountant, vat, gpl, agpl, cc by, non commercial*, noncommercial, compliance, ethics, licensing, insurer, insurance, bylaw, terms of service|use, terms and conditions,
      privacy policy|review|notice|officer|assessment|decision, data protection|residency|retention, processing|sharing agreement,
      retention|refund|moderation policy|period|rule, policy decision|question|ruling|call, violat* … terms|licence|license|policy,
      licence|license … terms|question|review|conflict|choice|agreement|unclear|unknown|incompatible|forbid|allow|permit|prohibit,
      site|service|provider|their terms, terms forbid|prohibit|allow, if|whether we may|allowed, allowed to store|use|keep|publish|show,
      personal|health|children|patient data, data|content|music|font|image licence|license, usage|image|music|redistribution rights`,
    things: "licence, license",
    leans: `incompatible, permitted, allowed, privacy, retention, may we|published, minors, tax, policy, law, consent,
      rights, tos, terms, commercial*, liability, agreement, contract, redistribut*`,
  },
  "Credential/API key needed": {
    names: `credential, creds, apikey, token, secret, password, passphrase, keystore, pat, dsn, service account, client id,
      api|access|signing|ssh|deploy|private|server|licence|license|service|role|test|live|sandbox|production|anon|gpg key,
      key … leaked|exposed|rotat*, rotate|create|generate … key, connection string, database url, signing|ssl|tls cert*|identity|profile, provisioning profile, bearer, auth cookie|header`,
    things: "key, certificate",
    leans: "env, environment variable, unset, 401, unauthorized, unauthorised, oauth, vault, scopes",
  },
  "Approval needed": {
    names: `approve, approval, unapproved, signoff, sign … off, go ahead, thumbs up, blessing, clearance, green light, greenlight, say yes|go|so, to|must ok|okay, say so, explicit yes, countersign,
      given|got|need|for go|yes|ok, change|review board, must|to sign, unsigned contract|form, signature, ratif*, authorize, authorise,
      not agreed|signed|confirmed|cleared|reviewed, you|owner|user|client to|must confirm, owner|client|stakeholder acceptance|confirmation,
      written|explicit|give|given|your|owner|user permission|ok|okay|consent|go|word|confirmation, confirm consent,
      permission|consent|authorization|authorisation to|from|for, ${AWAITS} … review|confirmation, review by|from`,
    leans: `review, reviewer, permission, authorization, authorisation, merge, confirm*, pull request, pr, destructive, irreversible, agree,
      explicit*, board, committee, director, manager, force push, acceptance`,
  },
  "Architecture/product decision needed": {
    names: `${DESIGN}|product|scope|technical decision|choice|question|call|direction|discussion, architectur* review, rescope,
      ${DESIGN}|model|contract|scope|requirements … undecided|unclear|ambiguous|conflict|contradict*|decided|chosen|decision|choice|defined|agreed,
      decide|decision|choose|choice|undecided … ${DESIGN}|model, need|write|record|require|no … adr, adr … needed|required|pending,
      product|spec … not define|say|specify, unspecified, not specified, spec|requirements|prd … say|silent, which … ${DESIGN}|model|library|engine, vs|versus … undecided|decision|open|choice|unresolved,
      no agreement|consensus, multi|single tenant, re scope`,
    things: "specification",
    leans: `architectur*, adr, rfc, design, vs, versus, tradeoff, trade off, tech lead, architect, spec, scope, strategy, approach, monorepo, product, define,
      undefined, model, pattern, tenant, sync, schema, roadmap, mvp`,
  },
  "User decision needed": {
    names: `decide, undecided, not|must settled, make up … mind, decision, choose, chosen, pick, keep or, yes or no, your|owner|user call|choice|preference|answer,
      tell me which|whether, say|confirm|know|ask|unclear|unsure|question which|whether, ^ which|should, or … ?, unanswered,
      not|nobody answered|said, up to you|owner, only you can say|tell, ${AWAITS} … clarification|direction|choice|answer`,
    leans: "whether, choice, option, prefer*, clarif*, unclear, ambigu*, question, should we|i, answer, either, select",
  },
  "Account/login needed": {
    names: `login, signup, log|logged|logging|sign in|into|out, sign up, must|to sign in|up, new|own|developer|user|test account,
      developer program*|membership, enrol*, read|write|push|admin rights|permission|role, collaborator, create|register|open … account, account … locked|suspended|creation|setup, 2fa, mfa, two factor,
      otp, captcha, unauthenticated, not authenticated|invited, reauthenticat*, re authenticat*, grant|request … access, session expired,
      sms|verification code, one time … code|password, not member, locked out, auth block|fail|required`,
    things: "account, access, invitation, invite",
    leans: "auth, authenticat*, permissions, regist*, membership, member, role, seat, sso",
  },
  "Manual verification needed": {
    names: `manual* … ${CHECK}|evidence, ${CHECK} … manually, by ear|eye, ${CHECK}|try|run|label … by hand, native speaker, only tested|checked|verified, human|visual ${CHECK}, dogfood*, playtest, uat, proofread, visually,
      user|owner|you run, confirm … appears|works|launches|opens|renders, click|walk through, walkthrough, look|sound right, spot check,
      on|with|need|require real|physical|actual … device|phone|iphone|ipad|tablet|hardware|printer|headset, real device test|check, eyeball, can not verify, screen reader, ^ verify, and verify,
      person|human|someone|somebody|nobody|speaker|tester|reviewer … verif*|check|look|listen|test|try|tried|watch|heard|seen,
      no one … verified|checked|looked|listened|tested|tried|heard|seen, usability|acceptance test`,
    leans:
      "manual*, verif*, not verified|tested, unverified, untested, qa, visual*, need human|person, checked, phone, device, hear, listen, look",
  },
  "Time/date window needed": {
    names: `${OPENS} ${DAY}, ${OPENS} # #|may|st|nd|rd|th|${MONTH}, ${OPENS} on|at|from|in #|may|${DAY}, ${OPENS} next|end|may|q,
      published|released|start|begin|end|due|expected|available on|at|from #|${DAY}, not|until … before|on #|${DAY}, quota|limit|usage … reset,
      maintenance|release|change|deploy*|time|submission window, code|change|release|deploy*|holiday|store freeze, embargo, cooldown,
      cool down, waiting|notice|soak|grace|off|review period, wait|soak … h|hours|days|weeks, run|running for … hours|days|weeks, days|weeks|months of … data|history,
      elapsed time, daily|weekly|monthly … quota|limit|cap, on leave|holiday|vacation, out of office, propagat*, market open|hours,
      days|weeks left, more days|weeks`,
    leans:
      "reset, rate limit, 429, quota, that date, but wait, scheduled, elapse, freeze, frozen, soak, weeks, month, window, season, deadline, away",
  },
  "File/input needed": {
    names: `not sent|supplied|received|delivered|uploaded|exported|handed|shared|arrived|told|attached, supplied|sent|provided|delivered by,
      must|to send|supply|upload|scan|export, from client|customer|designer, spreadsheet, workbook, photo, photograph, headshot, portraits, logo, artwork,
      recordings, footage, mockup, wireframe, dataset, biograph*, sample|source|input|real|seed|test|training|reference data|file|document,
      brand|design|image|audio|art assets|files|guide*, price list, opening hours`,
    things: `file, data, asset, content, copy, text, csv, pdf, json, image, document, designs, list, translation, sample, video, scan, drawing,
      figures, export, icon, font, audio, recording, transcript, documentation, brief, records, prices, details, wording, screenshot, article,
      illustration, diagram, spec sheet, datasheet, template, fixture, questionnaire, feed, statement, catalogue, menu items, manuscript, dump, measurements, material`,
    leans:
      "xls, xlsx, svg, png, jpg, jpeg, provide, not provided, supply, obtain, input, caption, figma, client, placeholder, source",
  },
  "External service action needed": {
    names: `enable|activate|configure|create|set|add|run|apply|turn|switch|register … console|dashboard|portal|panel|settings,
      enable|activate|configure|create|add|apply|register … in|on ${HOST}, sql editor, app|play|web store, app review, store … review,
      allowlist, whitelist, allow list, dns, cname, nameserver, mx|txt|spf|dkim record, registrar, redirect uri|url, webhook url|endpoint,
      wait on|for store|provider|vendor|bank|${HOST}, support desk|ticket|request|case, ticket opened|filed|raised with, under|in review by|at|with, reviewed|verified|verification by|at ${HOST}|provider,
      ${HOST}|provider|bank … reviewing|verifying, production access, domain|sender|business verification, domain|sender … not verified, submitted … review, quota|limit increase, outage, down,
      502, 503, answer|return 500|504, provider|vendor|developer|admin console|portal|dashboard, dashboard setting|only, allowed origin,
      not enabled|activated|provisioned|deployed|linked|connected|registered, ${HOST} project|setup|settings|deploy*|dashboard|console|cluster,
      party|hosting host|provider|service, provider|vendor|carrier|bank|platform|host must|not|refuses|rejects, kyc, merchant|identity|app verification`,
    leans: `console, dashboard, portal, provider, vendor, platform, gateway, webhook, enable, disabled, switched off, provision, domain, 403,
      404, hosting, deploy*, third party, bank, onboarding, operator, ${HOST}`,
  },
  "External project/team dependency": {
    names: `upstream, unreleased, another|other|their|sibling|separate ${TEAM}, team|squad|department|group|maintainers to|must|not|own|owe,
      ${TEAM} … not finished|published|merged, vendor|supplier|partner|contractor not shipped|released|fixed, wait|blocked|depend on|for|by … ${TEAM}|release|service|api|server|sdk|lib|endpoint, blocked|depend on|by external, until|from|owned … team|squad|department|maintainer,
      their … release|api|endpoint|side, next|new release of, not released|shipped|landed, to land, must release, to|must ship|expose|deliver,
      until|once … ships|lands|releases|publishes|exposes|supports|merges|completes, pr|fix|patch … unmerged, not merged`,
    leans:
      "team, maintainer, depend on, dependency, release, patch, their, expose, partner, ship, land, library, plugin",
  },
  "Runtime/tool capability needed": {
    names: `type|category environment|tool|tooling|runtime, not|none installed, no … installed, ^|must|to|please install, command not found, not|neither|no … path, toolchain, gpu, cuda, xcode,
      daemon, kvm, virtuali*, shared|system libraries|library|package, emulator, simulator, can not reach, read only filesystem|file|mount, this environment|sandbox|session|machine|container|host|pc|vm,
      in|on|from|inside sandbox|container|workspace|runner|vm, disk|storage space|full, out of memory|disk, oom, egress, mcp server,
      node|python|java|go|rust|ruby|php version|#|v, ram, vram, too old, internet|disk access, no … network|internet`,
    things: `docker, sdk, jdk, ndk, browser, chrome, chromium, playwright, compiler, cli, binary, network, internet, ffmpeg, pandoc, latex,
      java, python, cargo, gradle, flutter, postgres, postgresql, display, sudo, machine, hardware, macos, mac, linux,
      driver, shell, tooling`,
    leans:
      "sandbox, runtime, runner, environment, windows, tool, proxy, unsupported, install, permission denied, locally, compile",
  },
};

const PART =
  "page|screen|ui|ux|id|flow|form|button|module|component|endpoint|route|table|logic|service|api|feature|workflow|engine|report|blocking|scanning|storage|handling|test|shell|reset|refresh";

/** Cues that mean something else here: the name of a feature, another sense of the word, or a want that is denied. */
export const MISLEADING = `login|signup|billing|approval|decision|token|secret|password|account|review|legal|consent|compliance ${PART},
  sign|log in|up ${PART}, design|input|output|max|context|#|k token, token budget|usage|count|limit, decision md|log|tree|record,
  foreign|primary|cache|idempotency|translation key, already approved|decided|paid, ^ approved, pick up, console log, into account,
  no key|credential|approval|decision|account|payment needed|required, no api key needed|required, critical|happy|code path, root cause,
  no|without external dependency|dependencies,
  write|written|scale|shut|narrow|slow|drop|break|tear|lock|further down`;
