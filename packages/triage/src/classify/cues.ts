import type { Category } from "@blocker/schema";
import { type Terms, terms } from "./terms.ts";

const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?";
const DAY = `(#-#-#|#(st|nd|rd|th)? ${MONTH}|${MONTH} #|(mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow|midnight|next (week|month|quarter|year)|q[1-4])`;
const TEAM = "(team|squad|department|maintainers?|project|repo|library|crate)";

/** What speaks for each category: `sure` words name it, `likely` words lean towards it. Earlier rows win a tie. */
export const CUES: [category: Category, sure: Terms, likely: Terms][] = [
  [
    "Payment/billing needed",
    terms(`billing, unpaid, overdue invoice, invoice … (unpaid|overdue|outstanding), payment (required|method|failed),
      (credit|debit|company) card, card (expired|declined|on file), adds? a card, (spending|spend|budget) (limit|cap),
      top(s|ped)? ups?, add credits, out of (credits?|funds), insufficient (funds|credits?|balance), paid (plan|tier|account|seat),
      (credits?|minutes|balance|funds|budget) … (exhausted|used up|ran out|run out|depleted|empty|too low), 402,
      (upgrades?|upgrading) … (plan|tier), (subscription|trial|membership) … (expired|lapsed|ended), pay (for|the),
      impayé*, facturation, zahlung*, factura* pendiente, pagamento, оплат*, 付费, 充值, 欠费, 余额不足, 課金, 支払い`),
    terms(`pay, pays, paid, bill, invoice, purchas*, buy*, subscription, credits, fees?, budget, free (tier|plan), renew*,
      funds, funding, facture, pago, betal*, баланс*, 결제`),
  ],
  [
    "Policy/legal decision needed",
    terms(`legal*, lawyers?, counsel, attorney, trademark*, copyright*, gdpr, hipaa, ccpa, dpa, nda, patent*, regulat*,
      terms of (service|use), privacy (policy|review|notice), compliance, data protection, retention policy,
      licen[cs](e|ing) (terms|question|review|conflict|choice), licensing, juridi*, rgpd, dsgvo, rechtlich*, юри*,
      法务, 法律, 合规, 备案, 法務, 規約, 법무, 법적`),
    terms("licen[cs]es?, policy, laws?, consent, rights, tos, a?gpl, liability, agreement, redistribut*"),
  ],
  [
    "Credential/API key needed",
    terms(`credentials?, api ?keys?, tokens?, secrets?, passwords?, passphrase, keystore, service account, client id,
      (access|signing|ssh|deploy|private|server|licen[cs]e|service|secret|role|test|live|sandbox|gpg) keys?, pat, dsn,
      connection string, signing (cert*|identity), clés?, clef, jeton, identifiants, mot de passe, claves?, chaves?,
      credencia*, senha, contraseña, zugangsdaten, schlüssel, sleutel*, wachtwoord, ключ*, токен*, парол*,
      密钥, 凭证, 凭据, 令牌, 密码, 金鑰, キー, トークン, 認証情報, api ?키, 토큰, 인증키`),
    terms("keys?, env, environment variables?, unset, 401, unauthori[sz]ed, oauth, certificates?, vault"),
  ],
  [
    "Approval needed",
    terms(`approv(e|es|ed|al|als|ing), unapproved, sign(s|ed)? ?offs?, sign … off, go ahead, green ?light, say yes,
      (written|explicit|give|gives|owner's|your) (permission|ok|consent), permission to, authori[sz]e, ratif*,
      (awaiting|pending|needs|waiting (for|on)) (* )?review, approbation, approuv*, feu vert, freigabe, genehmig*,
      goedkeur*, akkoord, aproba*, aprova*, autoriza*, согласова*, одобр*, утвер*, 审批, 批准, 承認, 승인`),
    terms("review(s|ed|er)?, permission, authori[sz]ation, merged?, confirm*, 授权"),
  ],
  [
    "Architecture/product decision needed",
    terms(`architectur(e|al) (decision|choice|question|call|review), (design|product|schema|scope|technical) (decision|choice|question|call|direction),
      (design|schema|architecture|data model|spec|api contract|approach) … (undecided|not (yet )?(decided|defined|chosen|settled|finali[sz]ed)|unclear|ambiguous),
      (decide|decision|choose|choice) … (architecture|schema|database|framework|data model|protocol|storage|backend|design),
      rescop*, re scop*, 架构, 設計判断, архитектур*`),
    terms("architectur*, adr, rfc, design, vs, versus, trade ?offs?, data model, spec, scope, strategy, approach"),
  ],
  [
    "User decision needed",
    terms(`decid(e|es|ed|ing), undecided, decisions?, choos(e|es|ing), (not|be) chosen, pick, keep or, your call, tell me which,
      décid*, choisir, trancher, entscheid*, kiezen, beslis*, keuze, elegir, escolh*, decisão, решить, выбрать, выбор*,
      决定, 决策, 拍板, 決定, 判断, 결정`),
    terms("whether, which, choice, options?, prefer*, clarif*, unclear, ambigu*, question, should (we|i|the), answer"),
  ],
  [
    "Account/login needed",
    terms(`log ?ins?, log(s|ged|ging)? (in|into|out), sign(s|ed)? (in|out|up), signup, (no|an?|new|own|developer|user|test) accounts?,
      (creates?|register|open|needs?) … accounts?, accounts? … (needed|required|missing|locked|suspended|not), 2fa, mfa, captcha,
      not authenticated, re ?authenticat*, (no|needs?|lacks?|grant*|request*) (* )?access, compte, konto, anmeld*, inlog*,
      cuenta, conta, аккаунт*, учётн*, 账号, 账户, 登录, 帳號, アカウント, ログイン, 계정, 로그인`),
    terms(
      "accounts?, access, authenticat*, invit*, enrol*, regist*, membership, session expired, accès, acceso, zugang, доступ*",
    ),
  ],
  [
    "Manual verification needed",
    terms(`manual(ly)? (test*|verif*|check*|qa|review*|smoke|inspect*|validat*|confirm*), (test*|verif*|check*) manually,
      by (hand|ear|eye), (human|visual|user) (verif*|test*|check*|inspect*|acceptance|qa), uat, playtest*, eyeball*,
      (real|physical|actual) (device|phone|hardware|iphone|printer)s?, on device, listen to, needs? … (verification|verifying),
      (person|human|someone|somebody) … (verify|check|look|listen|test|try|watch), vérification manuelle, вручную провер*,
      ручн* провер*, 人工验*, 手动测试, 手动验证, 真机, 実機, 目視, 手動確認, 수동 (확인|테스트), 실기기`),
    terms("manual*, verif*, unverified, untested, qa, visual*, proofread*"),
  ],
  [
    "Time/date window needed",
    terms(`(until|till|not before|cannot … before|opens?|resets?|available) (on |after |at |from )?${DAY}, (quota|limit)s? resets?,
      (maintenance|release|change|deploy*|time) window, (code|change|release|deploy*|holiday) freeze, embargo*, cool ?down,
      (waiting|notice|soak|grace|cooling off) period, wait*( for)? # ?(h|hours?|days?|weeks?), # (days|weeks) of (data|history),
      (daily|weekly|monthly) (quota|limit|cap), on (leave|holiday|vacation), propagat*, market (opens?|hours)`),
    terms("resets?, rate limit*, quota, that date, but wait, scheduled, elapse*, freeze"),
  ],
  [
    "File/input needed",
    terms(`(not|never) (yet )?(been )?(sent|supplied|received|delivered|uploaded|handed over), (be|to) (supplied|sent|provided) by,
      spreadsheets?, workbook, photos?, photographs?, logos?, artwork, recordings?, mock ?ups?, wireframes?, datasets?,
      (sample|source|input|real|seed|test|training|reference) (data|files?|documents?), (brand|design|image|audio) (assets|files),
      (files?|data|assets|content|copy|csv|pdf|images|translations?) … (missing|needed|not (yet )?(provided|available)),
      (missing|needs?|provide|send|upload|supply|waiting (for|on)) … (files?|assets|content|copy|csv|pdfs?|images|documents?|designs|list),
      fichiers?, datei*, bestand*, aangeleverd, aanlever*, foto*, archivos?, arquivos?, файл*, 素材, 资料, 資料, 자료`),
    terms(`files?, csv, xlsx?, pdfs?, svg, png, jpe?g, assets, content, data, export, documents?, provid(e|ed), suppl(y|ied),
      obtain, input, captions, figma, 文件, 数据, ファイル, 파일`),
  ],
  [
    "External service action needed",
    terms(`(environment variables|env vars) (in|on) (vercel|netlify|render|railway|heroku),
      (enabled?|activated?|configured?|created?|set|add|added|turn on|switch on|register*) … (console|dashboard|portal|admin panel|registrar|settings),
      (app|play) store, app review, store … review*, (allow|white) ?list*, dns, cname, (mx|txt|spf|dkim) records?, registrar,
      support (desk|ticket|request|case), domain verification, (quota|limit) increase, outage, (is|are|was) down,
      (provider|vendor|developer|cloud|admin) (console|portal|dashboard), not (yet )?(enabled|provisioned|deployed|linked),
      (supabase|firebase|vercel|cloudflare|netlify|stripe|aws|gcp|azure|cloud) (project|setup|settings|deploy*), (third party|hosting) (host|provider|service),
      личн* кабинет*, 控制台, 后台配置, 审核, 管理画面, 審査, 심사`),
    terms(`console, dashboard, portal, provider, vendor, webhooks?, enabled?, disabled, switched off, provision*, domain, 403, 503,
      hosting, third party, store, operator, вебхук*`),
  ],
  [
    "External project/team dependency",
    terms(`upstream, (another|other|their|sibling|separate) ${TEAM}, ${TEAM} (to|must|has to|needs to|has not|hasn't|have not|is still),
      (waiting (on|for)|blocked (on|by|until)|depends on|until|from) … ${TEAM}, unreleased, their … release,
      (waiting (on|for)|blocked (on|by)|depends on) (the )?* (service|api|server|backend|sdk|lib),
      (not|never) (yet )?(been )?(released|shipped|published|landed), to (ship|land|release|publish|expose|deliver),
      amont, autre équipe, otro equipo, другой команд*, 上游, 团队, 他チーム, 업스트림`),
    terms("teams?, maintainers?, depends on, dependency, partner, ships?, lands?, sdk"),
  ],
  [
    "Runtime/tool capability needed",
    terms(`not installed, command not found, (not|neither) … (on|in) (the )?path, toolchain, install, gpus?, cuda, xcode, daemon,
      (can't|cannot) reach, read only (file ?system|mount), (in|on|from) (this|the) (* )?(sandbox|container|machine|host|workspace|runner|vm), this (* )?environment, emulator, simulator,
      no (network|internet|display|browser|docker|sudo|root), (disk|storage) (space|full), out of (memory|disk), oom, egress,
      (needs?|requires?) (root|sudo|macos|windows|linux|docker|a mac), mcp (server|tool)s?, pas installé*, nicht installiert,
      niet geïnstalleerd, no (están? |hay … )?instalad*, (este|el) entorno, não (está )?instalad*, не установлен*, 未安装, 没有安装, 未インストール, 미설치`),
    terms(`docker, sandbox, runtime, compiler, binary, cli, sdk, jdk, drivers?, chromium, runner, hardware, environment, tools?,
      tooling, unavailable, unsupported, version, installed, permission denied, 环境, 環境`),
  ],
  [
    "Unknown blocker",
    terms(
      "(cause|reason) (is )?(still )?(unknown|unclear), our own code, race condition, memory leak, deadlock, segfault",
    ),
    terms(
      "bugs?, crash*, regression, flaky, tests? (* )?fail*, failing, broken, wrong, (type|compile|build) errors?, hangs, slow",
    ),
  ],
];
