import { terms } from "../../classify/terms.ts";
import { BLOCKER, BLOCKERS } from "./blockers.ts";

const EITHER = `(${[BLOCKERS, BLOCKER].map(({ list }) => list.split(/,\s*/).join("|")).join("|")})`;

/** How a line starts when it reports that there is nothing to report. */
export const NOTHING =
  terms(`none, nothing, nil, null, n/a, na$, no$, empty$, tbd$, todo$, 0$, false$, all clear, clear$, zero … ${EITHER},
  (currently |there are |there is |we have |i have )?no ((?!access|key|way)* )?(* )?(* )?(${EITHER}|blocking), (currently|there are) none,
  (there are |currently )?no (open|active|current|known|outstanding|unresolved|pending|major|critical|new|remaining) (items?|issues?|tasks?|entries|concerns?|risks?|ones),
  no (items|issues|tasks|entries|concerns)( |$)?(yet|currently|are|at|so far|identified|found|$), not (currently )?blocked, all … (resolved|cleared|closed|unblocked),
  (aucun|pas de|sin|ningún|no hay|nenhum|não há|sem|keine?|geen|nessun|нет)( *)? ${EITHER}, aucune?($| (pour|à|actuellement)), rien, néant, ningun[oa], nada, nenhuma?($| (no|até|por)),
  keine($| (aktuell|bekannt*|offen*)), geen$, nessuno, brak, yok, ingen, inga, žádné, không có, tidak ada, لا يوجد, блокирующих (* )?нет, …막힌…없(음|다|습니다),
  no (* )?(* )?(* )?(identified|reported|recorded|logged|encountered|at (this time|the moment|present))$,
  нет$, пока нет, нет активных, отсутствуют, ${EITHER} нет,
  (当前|目前|本轮)?(暂无|无|没有|無)($|[。(（]|…(阻塞|阻断|卡点)), (特に|現在|現時点で)?は?(なし|ありません), …(ブロッカー)…(なし|ありません), (현재 )?없(음|습니다)`);

/** Prose about the file or about blockers in general, and the blanks of a template. */
export const ABOUT_BLOCKERS =
  terms(`(this|the following) (file|document|doc|page|log|list|section|table|register), anything (that|which|stuck|blocking|preventing),
  (items|things|tasks|issues|work|blockers|decisions|questions|entries) (that|which|only|where|requiring|needing|the agent|blocking|preventing|i (cannot|can't|could)),
  (each|every|one) (entry|item|blocker|line|of these), (go|goes|them|it|blockers?|entries|listed|logged|recorded|moved|added|appear) (here|below),
  ^(list|describe|document|record|track|identify|note|report|log|mention|state|surface|flag) (any|all|what|the blocker|blockers?|issues|each),
  ^(any|anything|whatever|what|what's|are there|is there|when|if|see), if any, ^(task|story|item|work) (is|cannot|has),
  ^(stop|ask|pause|escalate) … (if|when|only), legend, vocabulary, this format, ^(formato?|формат|格式) ?[:：], ^(lo que|o que|ce qui|was|что), ^(living|running) (document|list|log)`);

/** What a template leaves where the words should be. */
export const BLANK =
  terms(`(yyyy|aaaa|jjjj) mm (dd|jj|tt), (blocker|issue|item|task|short|brief) (title|name|description|summary)( here)?$, ^(title|description|name)$,
  nom du blocker, (b|blk|block|blocker) (xx*|nn*), lorem ipsum, ^(example|示例|例) ?[:：]`);

/** Says that something is missing, awaited or stopped. */
export const STOPPED = terms(`blocked, blocker$, (is|as|remains) (a|the) (* )?blocker, blocks,
  (is|are) blocking, stuck, stalled, halted, paused, on hold, waiting (on|for), waits? (on|for), awaiting, awaited,
  pending (* )?(approval|review|decision|sign ?off|confirmation|access|from), (is|are|still|remains?) (pending|missing|absent|outstanding|unset|owed), ^missing, ^needs? (?!to )*, before … can (start|begin|proceed|continue),
  missing$, unavailable, unreachable,
  (not|n't|never) (yet )?(been )?(available|provided|received|supplied|sent|delivered|granted|approved|installed|configured|set up|set|obtained|issued|released|provisioned|decided|signed|purchased|enabled),
  (cannot|can't|can not|unable to|could not|couldn't) (be )?(proceed|continue|start*|begin|run|deploy*|build|built|ship*|access*|test*|publish*|merge*|complete*|finish*|reach*|connect|push|log),
  (cannot|can't) … (until|without), no (* )?* can be * (until|before then), no (reply|response|answer|access), undecided, unpaid, (has|have|is) expired, exhausted, denied, (is|are) down,
  (decision|approval|sign ?off|credentials?|keys?|token|account|access|permission) (is |are )?(still )?(needed|required),
  (needs?|requires?|no) (* )?(* )?(* )?(credentials?|api keys?|approval|sign ?off|decision|account|access to),
  (must|has to|have to|needs? to) (be )?(suppl*|provided?|give|grant*|approved?|send|publish|deliver*|decide|sign|come from|obtain*|purchase*|switched on|paid|signed),
  (user|owner|client|customer|team|admin|human|someone|somebody|vendor|provider) (must|has to|needs to|has not|hasn't|has yet to|(still )?owes), only (you|the owner) can, needs? (you|a human|a person|the (owner|user)), no one has (replied|answered), nobody has (replied|answered), needs? … from (the )?(user|owner|client|customer|* team),
  bloquée?s?, en attente, manquante?s?, absente?s?, bloquead[oa]s?, bloquea, bloqueia, блокирует, falta*, pendiente de, esperando, aguardando, fehlt, fehlen, blockiert, wartet,
  ontbre*, wacht op, заблокирован*, ждём, ожида*, отсутству*, не хватает, 阻塞, 缺少, 缺失, 等待, 未配置, 未安装, 未提供, 无法, 待ち, 未設定, できません, 블로커, 대기, 미설정, 불가`);

/** Says that something has not happened yet, which stops work only if it is of a kind that others must provide. */
export const OUTSTANDING =
  terms(`(not|*n't) yet, yet to, (has|have) not, (has|have)n't, no … yet, still (no|not|needs?|has to), nobody has, no one has, expired, revoked, lapsed,
  ran out, used up, (is|are) (empty|frozen|locked|suspended), (must|has to|have to|needs?|needed|required|requires?) … (before|first|until), until, pending,
  (is|are) not, ^no, still, (has|have) to, declined, rejected, lost, need to know, (is|are) full, resets?, requires? an?, needs an?, (requires?|needs?) … (from|with) (the )?(user|owner|client), without (the |an? |your )?(*'s|approval|consent|permission), under review, depends? on … (team|project|service), overdue, unmerged, asked, forbids?`);

/** Says that the plan itself will see to it. */
export const OWN_WORK = terms(
  "research*, spike, (in|during|at) phase #, (before|during) (phase # )?planning, audit(ed)?, will be done",
);

/** Makes what follows it a possibility or a rule, not a fact. */
export const HEDGE = terms(
  "may, might, could(?! not), would, if, in case, risks? (of|that), potential(ly)?, ^never, ^do not, ^don't, will need",
);
