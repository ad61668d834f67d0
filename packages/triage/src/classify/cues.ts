import type { Category } from "@blocker/schema";

/** What speaks for a category, as lists for `phraseFinder`. */
export interface Cues {
  /** Phrases that name it. */
  names: string;
  /** Verbs that only imply it: a file is sent, but so is a key. */
  verbs?: string;
  /** Things that imply it where they are said to be lacking, and otherwise lean towards it. */
  things?: string;
  leans: string;
}

const MONTH =
  "january|february|march|april|june|july|august|september|october|november|december|jan|feb|apr|jun|jul|aug|sep|sept|oct|nov|dec";
const DAY = `${MONTH}|monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekend|tomorrow|tonight|midnight|spring|summer|autumn|winter`;
const SPAN = "h|hour|day|week|month|night|quarter";
const OPENS = "until|till|after|open|reopen|reset|resume|lift|back|renew|unlock";
const AWAITS = "await|wait|pending|need|require";
const PERSON = "person|human|someone|somebody|nobody|speaker|tester|reviewer|expert";
const OWNER = "you|owner|user|client|customer|founder|manager|director|lead";
const TEAM =
  "team|squad|department|maintainer|group|project|repo|library|crate|agent|lane|devops|backend|infra|engineering|partner|supplier|contractor";
const SHIPS =
  "ship|land|release|publish|expose|support|merge|complete|finish|fix|build|built|implement|deploy|provision|migrat*";
const HOST =
  "supabase|firebase|vercel|cloudflare|netlify|railway|heroku|stripe|paddle|paypal|twilio|sendgrid|shopify|slack|aws|gcp|azure|github|google|apple|meta|microsoft|cloud|provider|bank|carrier|processor|registrar|marketplace";
const SETS_UP =
  "enable|activate|configure|create|set|add|run|apply|turn|switch|register|tick|toggle|install|point|verify";
const DESIGN =
  "architectur*|schema|database|framework|protocol|storage|backend|design|adr|stack|strategy|approach|spec";
const CHECK =
  "test|verif*|check|qa|review|smoke|inspect*|validat*|confirm*|pass|walk*|try|tried|look|listen|watch|heard|seen|judge|compare";
const DEVICE = "device|phone|iphone|ipad|tablet|hardware|printer|headset|handset|kiosk|controller|paper|board";
const SENDS =
  "send|sent|supply|receive|deliver|upload|export|hand|share|arrive|attach|provide|scan|record|written|told";

/** Earlier categories win a tie. */
export const CUES: Record<Category, Cues> = {
  "Unknown blocker": {
    names: `cause|reason unknown|unclear|not, unknown cause|reason, own|my code, race condition, memory leak, deadlock, segfault, flak*,
      regression, crash, freezes, throws, null pointer, not implemented|built|covered, off by, type|typescript|compile|syntax|lint error,
      code change|fix, merge conflict, infinite loop, stack trace|overflow`,
    leans: `bug, defect, drops, duplicate, returns, incorrect*, dies, fail, red, test fail, broken, wrong, build error|fail, hang, slow,
      exception, refactor, loop, error, instead of, timeout, time out, renders, blank, stale, corrupt*, mismatch, debug, bisect, investigat*`,
  },
  "Payment/billing needed": {
    names: `billing, non payment, prepaid, recharge, unpaid, invoice|bill|fee|renewal … overdue|outstanding|due|paid, overdue|outstanding|settle … invoice|bill, 402,
      payment required|method|failed|details, credit|debit|company|payment card, card … expired|declined, card on file, add card|credit|funds,
      spend|budget limit|cap, top|topped|topping up, out of … credit|funds|budget, insufficient balance|quota|funds, ^ pay|buy|purchase|fund|subscribe,
      paid … provider|service|plan|tier|account|seat|subscription|licence|license|membership|instance, upgrade … plan|tier|pro,
      credits|minutes|balance|funds|budget … exhausted|used|spent|out|depleted|empty|low|zero, plan|tier … upgrade|needed|required,
      need upgrading, must upgrade, trial account, need|require … subscription|tier, pro|business|team|enterprise|premium|blaze plan|tier, pay for, $|€|£ #, # $|€|£|usd|eur,
      subscription|trial|membership|plan … expired|lapsed|ended, must|to|not|nobody pay|paid|buy|bought|purchase|funded|subscribe, purchase order,
      free tier|plan … limit|cap|exhausted|exceeded|insufficient|used`,
    things: "credits, funds, funding, subscription, money, purchase, fee",
    leans: `pay, paid, overdue, declined, charge, spend, upgrade, plan, tier, wallet, bought, price, card, bill, invoice, buy, budget, cost, renew*,
      trial, balance, finance, free tier|plan`,
  },
  "Policy/legal decision needed": {
    names: `legal*, lawyer, counsel, attorney, solicitor, trademark, copyright, gdpr, hipaa, ccpa, coppa, dpa, dpia, dpo, nda, patent, law, infring*,
      regulat*, lawful*, unlawful, illegal, accountant, vat, gpl, agpl, cc by, non commercial*, noncommercial, compliance, ethics, licensing, insurer, insurance, bylaw, terms of service|use, terms and conditions,
      privacy policy|review|notice|officer|assessment|decision, data protection|residency|retention, processing|sharing agreement, export control, commercial use,
      retention|refund|moderation|consent|company policy|period|rule, policy decision|question|ruling|call, violat*|breach … terms|licence|license|policy,
      licence|license … terms|question|review|conflict|choice|agreement|unclear|unknown|incompatible|forbid|allow|permit|prohibit|cover,
      site|service|provider|their terms, terms forbid|prohibit|allow, if|whether we may|allowed, allowed to store|use|keep|publish|show, safeguarding,
      personal|health|children|patient data, data|dataset|content|music|font|image|source licence|license, usage|image|music|redistribution rights, rights to|holder`,
    things: "licence, license",
    leans: `incompatible, permitted, allowed, privacy, retention, may we|published, minors, children, tax, policy, consent, opt in, disclaimer, ruling,
      rights, tos, terms, commercial*, liability, agreement, contract, redistribut*, republish, scrap*, pii`,
  },
  "Credential/API key needed": {
    names: `credential, creds, apikey, token, secret, password, passphrase, keystore, pat, dsn, service account, client id,
      api|access|signing|ssh|deploy|private|server|licence|license|service|role|test|live|sandbox|production|anon|gpg|${HOST} key,
      key … leaked|exposed|rotat*|env|placeholder, rotate|create|generate|paste … key, connection string, database url, signing|ssl|tls cert*|identity|profile, provisioning profile, bearer, auth cookie|header`,
    things: "key, certificate",
    leans: "env, environment variable, unset, 401, unauthorized, unauthorised, oauth, vault, scopes",
  },
  "Approval needed": {
    names: `approve, approval, unapproved, signoff, sign … off, go ahead, thumbs up, blessing, nod, clearance, green light, greenlight, say yes|go|so|word, to|must ok|okay|agree|accept, explicit yes, countersign,
      given|got|need|for go|yes|ok, ${AWAITS} … ok|okay|consent|review|confirmation, change|review|advisory board, cab, must|to sign, unsigned contract|form, signature, ratif*, authorize, authorise,
      not agreed|signed|confirmed|cleared|reviewed|accepted, unreviewed, ${OWNER} to|must confirm|review, owner|client|stakeholder acceptance|confirmation|review,
      written|explicit|give|given|your|owner|user permission|ok|okay|consent|go|word|confirmation, confirm consent, ^ may i, all clear, ok to, until … confirms,
      permission|consent|authorization|authorisation to|from|for, review by|from, review … outstanding|pending|required`,
    leans: `review, reviewer, permission, authorization, authorisation, merge, confirm*, pull request, pr, destructive, irreversible, permanent, agree,
      explicit*, board, committee, trustees, director, manager, force push, acceptance, draft`,
  },
  "Architecture/product decision needed": {
    names: `${DESIGN}|product|scope|technical decision|choice|question|call|direction|discussion, architectur* review, rescope,
      ${DESIGN}|model|contract|scope|requirements … undecided|unclear|ambiguous|conflict|contradict*|decided|chosen|decision|choice|defined|undefined|agreed,
      need|write|record|require|no … adr, adr … needed|required|pending, product must,
      product|spec … not define|say|specify, unspecified, not specified, spec|requirements|prd … say|silent, in scope for,
      no agreement|consensus, multi|single tenant, re scope`,
    things: "specification",
    leans: `${DESIGN}, rfc, vs, versus, tradeoff, trade off, tech lead, architect, scope, monorepo, monolith, microservice, define, behaviour, behavior,
      undefined, model, pattern, tenant, sync, roadmap, mvp, library, engine, rest, graphql, queue, cache, sql, sqlite, orm, algorithm, interface, semantics`,
  },
  "User decision needed": {
    names: `decide, undecided, not|must settle, make up … mind, decision, choose, chose, chosen, pick, keep … or, yes or no, your|${OWNER} call|choice|preference|answer|verdict,
      tell me which|whether|what|how, make … call, owner|user input, say|confirm|know|ask|unclear|unsure|question which|whether, ^ which|should, or … ?, unanswered, torn between,
      not|nobody answered|said, up to you|owner, ${OWNER} can|must|to say|tell, ${AWAITS} … clarification|direction|choice|answer`,
    leans: `whether, choice, option, prefer*, clarif*, unclear, ambigu*, question, should we|i, answer, either, select, or, ?, name, candidates,
      favourite, favorite, between, tbd`,
  },
  "Account/login needed": {
    names: `login, signup, log|logged|logging|sign in|into|out, sign up, must|to sign in|up, new|own|developer|user|test account, test user,
      developer program*|membership, enrol*, read|write|push|admin|vpn|ssh|repo rights|permission|role|access, collaborator, create|register|open … account, account … locked|suspended|creation|setup, 2fa, mfa, two factor,
      otp, captcha, unauthenticated, not authenticated|invited, reauthenticat*, re authenticat*, grant|request … access, session … expired, must register,
      sms|verification code, one time … code|password, not member, need seat, locked out, auth block|fail|required`,
    things: "account, access, invitation, invite",
    leans: "auth, authenticat*, permissions, regist*, membership, member, role, sso",
  },
  "Manual verification needed": {
    names: `manual* … ${CHECK}|evidence, ${CHECK} … manually, by ear|eye, ${CHECK}|run|label … by hand, speaker, only tested|checked|verified, visual ${CHECK}, dogfood*, playtest, uat, proofread, visually,
      user|owner|you run, confirm|check … appears|works|launches|opens|renders|arrived|looks|sounds, click|walk|play|read through, walkthrough, look|sound|feel right, spot check,
      on|with|need|require real|physical|actual … ${DEVICE}, ${CHECK}|untested … on ${DEVICE}, real|physical ${DEVICE}, eyeball, can not verify, screen reader, ^ verify|listen|try, and verify,
      ${PERSON} … ${CHECK}, no one … ${CHECK}, must|should|please check|verify|try|listen|look, usability|acceptance|field test, qa pass, hands on`,
    leans: `manual*, verif*, not verified|tested, unverified, untested, qa, visual*, need human|person, checked, ${DEVICE}, hear, listen, look, tester,
      compare, judge, confirm that`,
  },
  "Time/date window needed": {
    names: `${OPENS} ${DAY}, ${OPENS} # #|may|st|nd|rd|th|${MONTH}, ${OPENS} on|at|from|in #|may|${DAY}, ${OPENS} next|end|may|q,
      publish|release|start|begin|end|due|expected|available|run on|at|from #|${DAY}, not|until … before|on #|${DAY}, quota|limit|usage … reset,
      maintenance|release|change|deploy*|time|submission window, code|change|release|deploy*|holiday|store|${MONTH} freeze, embargo, cooldown,
      cool down, waiting|notice|soak|grace|off|review period, wait|soak|hold|take … ${SPAN}, run|running for … ${SPAN}, ${SPAN} of … data|history|readings,
      # ${SPAN} … lock|hold|wait|period, full ${SPAN}, again ${DAY}|later, retry|again|resume in|after #, at earliest, not earlier, ${AWAITS} # ${SPAN}, elapsed time, daily|weekly|monthly … quota|limit|cap|allowance,
      on leave|holiday|vacation, out of office, propagat*, market open|hours, days|weeks left, more days|weeks`,
    leans: `reset, rate limit, 429, quota, that date, but wait, scheduled, elapse, freeze, frozen, soak, weeks, month, window, season, deadline, away,
      until then, too early`,
  },
  "File/input needed": {
    names: `from client|customer|designer|agency, spreadsheet, workbook, excel, photo, photograph, headshot, portraits, logo, artwork, attachment,
      recordings, footage, mockup, wireframe, dataset, biograph*, bios, testimonial, sample|source|input|real|seed|test|training|reference|word data|file|document,
      brand|design|image|audio|art|style assets|files|guide*|colours|colors, price list, opening hours|times`,
    verbs: `not ${SENDS}, ${SENDS} by, must|to|please ${SENDS}, owe, come from, ask … for`,
    things: `file, data, asset, content, copy, text, csv, pdf, json, image, document, designs, list, translation, sample, video, scan, drawing,
      figures, icon, font, audio, recording, transcript, documentation, brief, records, prices, details, wording, screenshot, article, description,
      illustration, diagram, spec sheet, datasheet, template, fixture, questionnaire, feed, statement, catalogue, menu, manuscript, dump, measurements, material,
      address, number, information, example, schedule, timetable, roster, rates, picture, slides, manual, floor plan`,
    leans:
      "xls, xlsx, svg, png, jpg, jpeg, provide, supply, obtain, input, caption, figma, client, placeholder, source, promised, agency, designer",
  },
  "External service action needed": {
    names: `${SETS_UP} … console|dashboard|portal|panel|settings, ${SETS_UP} … in|on|at ${HOST}, sql editor, app|play|web store, app|store review, store … reviewing,
      allowlist, whitelist, allow list, add … ip, dns, cname, nameserver, mx|txt|spf|dkim record, registrar, redirect uri|url, webhook url|endpoint,
      wait|await on|for store|vendor|${HOST}, support desk|ticket|request|case, with|contact … support, ticket opened|filed|raised with, under|in review by|at|with, reviewed|verified|verification|approved by|at ${HOST},
      ${HOST} … review|verify|verification|approval|approve|activate, production access, sandbox mode, domain|sender|business verification, domain|sender … unverified|verified|resolve, submitted … review, quota|limit increase, outage, down,
      502, 503, answer|return 500|504, vendor|developer|admin console|portal|dashboard, dashboard setting|only, allowed origin, repo|repository|project settings,
      not enabled|activated|provisioned|linked|connected|registered, ${HOST} project|setup|settings|deploy*|dashboard|console|portal|cluster|registration,
      party|hosting host|provider|service, vendor|platform|host|${HOST} must|not|refuses|rejects, kyc, merchant|identity|app verification`,
    leans: `console, dashboard, portal, vendor, platform, gateway, webhook, enable, disabled, switched off, provision, domain, 403, firewall,
      404, hosting, deploy*, third party, onboarding, operator, ${HOST}`,
  },
  "External project/team dependency": {
    names: `upstream, unreleased, another|other|their|sibling|separate ${TEAM}, team|squad|department|group|maintainers to|must|not|own|owe|expect,
      ${TEAM}|vendor not|must ${SHIPS}, ${TEAM} … not finished|published|merged|ready, wait|blocked|depend|gated on|for|by … ${TEAM}|release|service|api|server|sdk|lib|endpoint, blocked|depend on|by external, until|from|owned … team|squad|department|maintainer,
      their … release|api|endpoint|side|queue|backlog|tracker|roadmap, next|new release of, not released|shipped|landed, to land, must release|publish, to|must ship|expose,
      until|once … ships|lands|releases|publishes|exposes|supports|merges|completes, pr|fix|patch … unmerged, not|to merged, api|endpoint|sdk … not ready|deployed|live`,
    leans: `team, squad, maintainer, depend on, dependency, release, patch, their, expose, partner, supplier, ship, land, plugin, endpoint, not support,
      late, eta`,
  },
  "Runtime/tool capability needed": {
    names: `type|category environment|tool|tooling|runtime, not|none installed, no … installed, ^|must|to|please install, command not found, not|neither|no … path, toolchain, gpu, cuda, xcode,
      daemon, kvm, virtuali*, shared|system libraries|library|package, emulator, simulator, can not reach, read only filesystem|file|mount, this environment|sandbox|session|machine|container|host|pc|vm|box, apt, unprivileged, only … macos|windows,
      in|on|from|inside sandbox|container|workspace|runner|vm, ci runner|image, missing|available|installed … in|on image|host|box, disk|storage space|full, of|enough memory|disk, oom, egress, outbound, mcp server,
      node|python|java|go|rust|ruby|php version|#|v, ram, vram, too old, internet|disk|root access, no … network|internet, headless, can not … here`,
    things: `docker, sdk, jdk, ndk, browser, chrome, chromium, firefox, playwright, compiler, cli, binary, network, internet, ffmpeg, pandoc, latex,
      java, python, cargo, gradle, flutter, postgres, postgresql, redis, display, sudo, machine, hardware, macos, mac, linux,
      driver, shell, tooling`,
    leans:
      "sandbox, runtime, runner, environment, windows, tool, proxy, unsupported, install, permission denied, locally, compile, here",
  },
};

const PART =
  "page|screen|ui|ux|id|flow|form|button|module|component|endpoint|route|table|logic|service|api|feature|workflow|engine|report|blocking|scanning|storage|handling|test|shell|reset|refresh|cache|handler";

/** Cues that mean something else here: the name of a feature, another sense of the word, or a want that is denied. */
export const MISLEADING = `login|signup|billing|approval|decision|token|secret|password|account|review|legal|consent|compliance ${PART},
  sign|log in|up ${PART}, design|input|output|max|context|#|k token, token budget|usage|count|limit, decision md|log|tree|record,
  foreign|primary|cache|idempotency|translation key, already approved|decided|paid, ^ approved, pick up, console log, into account,
  no key|credential|approval|decision|account|payment needed|required, no api key needed|required, critical|happy|code path, root cause,
  no|without external dependency|dependencies,
  write|written|scale|shut|narrow|slow|drop|break|tear|lock|further down`;
