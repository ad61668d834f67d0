import type { Category } from "@blocker/schema";
import { type Terms, terms } from "./terms.ts";
import { TRANSLATED } from "./translated-cues.ts";

const MONTH = "(jan|feb|mar|apr|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?";
const DAY = `(#-#-#|#:#|#(st|nd|rd|th)|# may|may #|(# )?${MONTH}|(mon|tue|wed|thu|fri|sat|sun)(*day)?|tomorrow|midnight|next *|end of *|q[1-4]|spring|summer|autumn|winter)`;
const TEAM = "(teams?|squad|department|maintainers|project|repo|library|crate|agent|lane|devops|backend)";
const NOT_YET = "(not|never|*n't) (yet )?(been )?";
const PERSON = "(person|human|someone|somebody|nobody|no one|speaker|tester|reviewer)";
const MATERIAL =
  "(files?|data|assets|content|copy|texts?|csvs?|pdfs?|json|images?|documents?|designs|lists?|translations?|samples?|videos?|scans?|drawings?|figures|exports?|icons?|fonts?|audio|transcripts?|documentation|brief|records|prices|details|wording|screenshots?)";
const TOOL =
  "(docker|sdk|jdk|ndk|browser|chrom(e|ium)|playwright|compiler|cli|binary|network|execution|ffmpeg|pandoc|latex|java|python|node|npm|cargo|gradle|flutter|postgres(ql)?|redis)";
const HOST =
  "(supabase|firebase|vercel|cloudflare|netlify|railway|render|heroku|stripe|paddle|twilio|atlas|aws|gcp|azure|github|google|cloud)";

/** What speaks for each category: `sure` words name it, `likely` words lean towards it. Earlier rows win a tie. */
const ENGLISH: [category: Category, sure: string, likely: string][] = [
  [
    "Unknown blocker",
    `(cause|reason) (is )?(still )?(unknown|unclear), unknown (cause|reason), our own code, race condition, memory leak, deadlock, segfault, flak*, regression,
      crash(es|ing), ${NOT_YET}(implemented|built|written), (type|compile|syntax|lint) errors?`,
    "bugs?, drops?, duplicates?, returns?, incorrect*, dies, fails?, red, crash*, tests? (* )?fail*, failing, broken, wrong, build (errors?|fail*), hangs, slow, exception, refactor*, loops?, errors?, instead of, time(s|d)? ?outs?",
  ],
  [
    "Payment/billing needed",
    `billing, unpaid, (invoice|bill|fee)s? … (unpaid|overdue|outstanding|due|paid), (overdue|outstanding|settle) … (invoice|bill), payment (required|method|failed|details),
      (credit|debit|company|payment) card, card (has |was |is )?(expired|declined|on file), adds? a card, (spending|spend|budget) (limit|cap),
      top(s|ped|ping)? (* )?(* )?ups?, (add|no|more|needs?) (* )?(credits?|funds), out of (credits?|funds|budget), insufficient (funds|credits?|balance|quota),
      paid (* )?(provider|service|plan|tier|account|seat|subscription|licen[cs]e|membership), (credits?|minutes|balance|funds|budget) … (exhausted|used up|spent|ran out|run out|depleted|empty|too low|zero), 402,
      (upgrades?|upgrading) … (plan|tier|pro), (plan|tier) … upgrad*, needs upgrading, card … (declined|expired), costs? [$€£]#, nobody has (bought|paid), (plan|tier|subscription) (is )?(needed|required), (needs?|requires?) (an?|the) (* )?(subscription|plan|tier), (subscription|trial|membership|plan) … (expired|lapsed|ended), (must|to|not) (be )?(pay|paid|buy|bought|purchased?|funded),
      pays? (for|the), ^(pay|buy|purchase|fund), ${NOT_YET}(bought|purchased|funded), free (tier|plan) … (limit|cap|exhausted|exceeded)`,
    "pay, pays, paid, overdue, declined, charge*, spend*, upgrad*, plan, tier, wallet, bought, money, price, quota, card, bill, invoice, purchas*, buy*, subscription, credits, fees?, budget, costs?, free (tier|plan), renew*, funds, funding, usd",
  ],
  [
    "Policy/legal decision needed",
    `legal*, lawyers?, counsel, attorney, solicitor, trademark*, copyright*, gdpr, hipaa, ccpa, coppa, dpa, dpia, nda, patent*, regulat*, lawful*,
      terms of (service|use), terms and conditions, privacy (policy|review|notice|officer|assessment), compliance, data (protection|processing agreement|residency),
      (retention|refund|moderation) policy, policy (decision|question|ruling|call), ethics, licen[cs](e|ing) (terms|question|review|conflict|choice|agreement), licensing, violat* … (terms|licen[cs]e|policy), (site|service|provider|their)('s)? terms, (if|whether) we (may|are allowed), allowed to (store|use|keep|publish|show), (personal|health|children's) data, insur(er|ance), by ?laws?,
      licen[cs]es? … (unclear|unknown|incompatible|forbids?|allows?|permits?|prohibits?), (data|content|music|font|image) licen[cs]e, (usage|image|music|redistribution) rights`,
    "licen[cs]es?, incompatible, permitted, allowed, privacy, retention, may (we|be published), publish*, minors, tax*, policy, laws?, consent, rights, tos, terms, a?gpl, liability, agreement, contract, redistribut*, personal data",
  ],
  [
    "Credential/API key needed",
    `credentials?, creds, api ?keys?, _(key|token|secret)s?, tokens?, secrets?, passwords?, passphrase, keystore, service account, client id,
      (access|signing|ssh|deploy|private|server|licen[cs]e|service|secret|role|test|live|sandbox|production|anon|gpg) keys?, pat, dsn,
      keys? … (missing|expired|revoked|rejected|invalid|leaked|exposed|unset|rotat*|${NOT_YET}(set|provided|issued)), (no|missing|needs?|rotate|get|create|generate|wait(s|ing) (on|for)) (* )?(* )?(* )?keys?,
      connection string, database url, signing (cert*|identity)`,
    "keys?, env, environment variables?, unset, 401, unauthori[sz]ed, oauth, certificates?, vault, scopes",
  ],
  [
    "Approval needed",
    `approv(e|es|ed|al|als|ing), unapproved, sign(s|ed)? ?offs?, sign(s|ed)? (* )?(* )?(* )?off, go ahead, green ?light, say (yes|go|so), to okay, (given|got|needs?|for) (an? |the )?(explicit )?(go|yes|ok), (change|review|ethics) board, (must|to) sign(?! (in|up|out)), unsigned (contract|form), ${NOT_YET}(agreed to|signed|confirmed|cleared by), (you|owner|user) (to|must|has to) confirm, (owner|client|stakeholder) acceptance, consent (for|from), signature from, countersign*,
      (written|explicit|give|gives|given|*'s|your) (permission|ok|okay|consent|go|word|confirmation), permission (to|from), authori[sz]e, authori[sz]ation (to|from|for), ratif*,
      (awaiting|pending|needs?|requires?|wait(ing|s) (for|on)) (an? |the )?(* )?(*'s |* )?(review|confirmation), (review|confirmation)(/*)? … (pending|required|needed), ${NOT_YET}(reviewed|authori[sz]ed)`,
    "review(s|ed|er)?, permission, authori[sz]ation, merged?, confirm*, pull request, pr, destructive, irreversible, agree*, explicit*, board, committee, director, manager, force push*",
  ],
  [
    "Architecture/product decision needed",
    `architectur(e|al) (decision|choice|question|call|review), (design|product|schema|scope|technical|stack|strategy) (decision|choice|question|call|direction),
      (design|schema|architecture|data model|spec|contract|approach|strategy|scope|requirements) … (undecided|${NOT_YET}(decided|defined|chosen|settled|finali[sz]ed|agreed|specified)|unclear|ambiguous|undefined|conflicts?|contradict*),
      (decide|decision|choose|choice|undecided) … (architecture|schema|database|framework|data model|protocol|storage|backend|design|adr),
      (architecture|schema|database|framework|data model|protocol) … (decision|choice), (needs?|write|record|requires?|no) … adr, adr … (needed|required|pending), (strategy|approach|design|model) … (chosen|decided|decision), (product|spec) (has not|hasn't|does not) (defin*|say|specif*), (vs|versus) … (undecided|decision|open|choice|unresolved), no (agreement|consensus), (be|not) settled, re ?scop*`,
    "architectur*, adr, rfc, design, vs, versus, trade ?offs?, data model, spec, scope, strategy, approach, api, monorepo, product, defin(e|ed), model, pattern, tenant, sync, schema, roadmap, mvp",
  ],
  [
    "User decision needed",
    `decid(e|es|ed|ing), undecided, decisions?, choos(e|es|ing), ${NOT_YET}(chosen|picked), be chosen, pick, keep or, yes or no, (your|owner('s)?|user('s)?) (call|choice|preference|answer),
      (tell me|say|confirm|know|asked) (which|whether), ^(which|should), or … *[?], (unclear|unsure|open question) (whether|which|if), unanswered, ${NOT_YET}(answered|said), nobody has answered, still open:, up to (you|the owner), only you can (say|tell), (needs?|awaiting|waiting (for|on)) (* )?(* )?(clarification|direction|choice|answer)`,
    "whether, choice, options?, prefer*, clarif*, unclear, ambigu*, question, should (we|i|the), answer",
  ],
  [
    "Account/login needed",
    `log ?ins?, log(s|ged|ging)? (in|into|out), sign(s|ed)? (in|into|out|up), signup, (no|an?|new|own|one) (* )?(* )?accounts?, developer (program*|membership), (developer|user|test) accounts?,
      (creates?|register|open|needs?) … accounts?, accounts? … (needed|required|missing|locked|suspended|creation|setup|not), 2fa, mfa, two factor, otp, captcha,
      (not |un)authenticated, re ?authenticat*, (no|needs?|lacks?|grant*|request*|waiting (for|on)) (* )?(* )?access, session (has )?expired, ${NOT_YET}invited, (sms|verification|one time) (code|password), (not|be) a member of, created … account, locked out, auth (block|fail|required)*`,
    "accounts?, access, authenticat*, invit*, enrol*, regist*, membership, member, role, seat, sso",
  ],
  [
    "Manual verification needed",
    `manual(ly)? (* )?(test*|verif*|check*|qa|review*|smoke|inspect*|validat*|confirm*|pass|walk*), (test*|verif*|check*) (* )?manually, dogfood*, (user|owner|you) (runs?|running), confirm … (appears|works|launches|opens|renders), human review, click through, looks? right, (a|to) test (it )?on, walk ?through, spot check*, proofread*,
      by (hand|ear|eye|a (human|person)), in person, (human|visual|user) (reviewer|verif*|test*|check*|inspect*|acceptance|qa|comparison), uat, playtest*, eyeball*,
      (test*|verif*|check*|tried|try) … (on|with) (an? |the )?(real|physical|actual|device), (real|physical|actual) (device|phone|iphone)s?, physical (check|test)s?, owner comparison, native speaker, screen reader, listen to, (awaiting|pending) … verification,
      ${PERSON} … (verif*|check*|look*|listen*|test*|try|tried|watch*|heard|seen), visually, ^verify`,
    "manual*, verif*, unverified, untested, qa, visual*, needs a (human|person), confirm*, checked, phone, device, hear, look",
  ],
  [
    "Time/date window needed",
    `((until|till|after|not before|opens?|reopens?|resets?|available|resumes?|lifts?|back)( on| after| at| from| in)?|(published|released|starts?|begins?|ends?|due|expected) (on|at)|cannot … before) (the )?${DAY}, (quota|limit|usage)s? … resets?,
      (maintenance|release|change|deploy*|time|submission) window, (code|change|release|deploy*|holiday) freeze, embargo*, cool ?down,
      (waiting|notice|soak|grace|cooling off|review) period, wait*( for| another)? * ?(h|hours?|days?|weeks?), * (days|weeks|months) of (* )?(data|history), elapsed time,
      (daily|weekly|monthly) (* )?(quota|limit|cap), on (leave|holiday|vacation), out of office, propagat*, market (opens?|hours),
      # (more )?(days|weeks) (of|to go|left), (run|runs|running|soak) for * (full |more )?(days|weeks|hours), (is|are) away`,
    "resets?, rate limit*, 429, quota, that date, but wait, scheduled, elapse*, freeze, frozen, soak, weeks, months?, date, window, season, deadline, later",
  ],
  [
    "File/input needed",
    `${NOT_YET}(sent|supplied|received|delivered|uploaded|exported|handed over|shared|arrived|told|given us), (be|to) (supplied|sent|provided|delivered) by, (must|has to|needs to|yet to) (send|supply|upload), (has|have)( not|n't) (yet )?provided, from the (client|customer|designer),
      spreadsheets?, workbook, photos?, photographs?, headshots?, logos?, artwork, recordings?, footage, mock ?ups?, wireframes?, datasets?, biograph*,
      (sample|source|input|real|seed|test|training|reference) (data|files?|documents?), (brand|design|image|audio|art) (assets|files|guide*),
      ${MATERIAL} … (missing|needed|required|absent|${NOT_YET}(provided|available)), (missing|needs?|provide|send|supply|awaiting|waiting (for|on)) (* )?(* )?(* )?${MATERIAL}, no (* )?${MATERIAL}`,
    `${MATERIAL}, xlsx?, svg, png, jpe?g, provid(e|ed), suppl(y|ied), obtain, input, captions, figma, client, not yet available`,
  ],
  [
    "External service action needed",
    `(enabled?|activated?|configured?|created?|set|add|added|run|apply|turn on|switch on|register*) … (console|dashboard|portal|panel|registrar|settings|sql editor|(in|on) ${HOST}),
      (app|play|web) store, app review, store … review*, (allow|white) ?list*, dns, cname, nameservers?, (mx|txt|spf|dkim) records?, registrar, redirect ur[il]s?, webhook (url|endpoint),
      support (desk|ticket|request|case), ticket (opened|filed|raised) with, (under|in) review (by|at|with), (reviewed|verified|verification) (by|at) (google|apple|meta|the provider), (google|apple|meta|provider|bank) … (review|verify)ing, production access, (answers?|returns?|returning) 5#, (domain|sender|business) verification, (quota|limit) increase, outage, (is|are|was) down, 50[23],
      (provider|vendor|developer|cloud|admin) (console|portal|dashboard), dashboard (setting|only)s?, allowed origins?, ${NOT_YET}(enabled|activated|provisioned|deployed|linked|connected),
      ${HOST} (project|setup|settings|deploy*|dashboard|console|cluster), (third party|hosting) (host|provider|service),
      (provider|vendor|carrier|bank|platform) (must|has to|needs to|has not|hasn't|refuses|rejects|is reviewing)`,
    `console, dashboard, portal, provider, vendor, platform, gateway, webhooks?, enabled?, disabled, switched off, provision*, domain, 40[34],
      hosting, deploy*, third party, store, operator, ${HOST}`,
  ],
  [
    "External project/team dependency",
    `upstream, (another|other|their|sibling|separate) ${TEAM}, (teams?|squad|department|group|maintainers) (to|must|has to|needs to|has not|hasn't|have not|haven't|is still|owns?|(still )?owes), (waiting (on|for)|until) (an?|the|their) (* )?release,
      (waiting (on|for)|blocked (on|by|until)|depends? on|until|from|owned by) (* )?(* )?(* )?${TEAM}, unreleased, their … (release|api|endpoint|side), (next|new) release of,
      (waiting (on|for)|blocked (on|by)|depends on) (the )?(* )?* (service|api|server|sdk|lib|endpoint),
      ${NOT_YET}(released|shipped|landed), to (ship|land|release|publish|expose|deliver), (until|once) … (ships|lands|releases|publishes|exposes|supports|merges|completes), (blocked (on|by)|depends on) (an? )?external, (pr|fix|patch) … (unmerged|not merged)`,
    "teams?, maintainers?, depends? on, dependency, release, patch, their, expos*, partner, ships?, lands?, library, plugin",
  ],
  [
    "Runtime/tool capability needed",
    `${NOT_YET}installed, no (* )?(* )?(* )?(is )?installed, command not found, (not|neither|no) … (on|in) (the )?path, toolchain, install, gpus?, cuda, xcode, daemon,
      (can't|cannot) reach, read only (file ?system|mount), (in|on|from|inside) (this|the) (* )?(sandbox|container|machine|host|workspace|runner|vm), this (* )?(environment|sandbox|session), emulator, simulator,
      (no|missing|lacks?|needs?|requires?) (an? )?(* )?(${TOOL}|internet|display|sudo|root|machine|hardware|macos|mac|windows|linux),
      ${TOOL} … (unavailable|missing|absent|too old|blocked|${NOT_YET}(available|running|found)),
      (disk|storage) (space|(is )?full), out of (memory|disk), oom, egress, mcp (server|tool)s?, (node|python|java|go|rust|ruby|php) (version|v?#), v?ram, none installed`,
    `docker, sandbox, runtime, compiler, binary, cli, sdk, jdk, drivers?, chromium, runner, hardware, environment, tools?, proxy, linux, windows, macos,
      tooling, unavailable, unsupported, installed, permission denied, locally`,
  ],
];

export const CUES = ENGLISH.map(([category, sure, likely]): [Category, sure: Terms, likely: Terms] => [
  category,
  terms(`${sure}, ${TRANSLATED[category]}`),
  terms(likely),
]);
