export function setOf(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

export const PREPOSITIONS = setOf(
  "in into inside within on onto to from for at with via through across outside under about against per during after before between as",
);
export const AUXILIARIES = setOf(
  "is are was were be been being must shall should will would may might can could do does did has have had get gets",
);
export const BE = setOf("is are was were be been being get gets");
export const JOINERS = setOf(", / or and nor &");
/** Each starts a new thought. */
export const BOUNDARIES = setOf(
  "; — : but then so because since while whereas however although though if when whenever until using by favor favour which regardless",
);
export const EXCEPTIONS = setOf("except besides beyond than unless");

/** Words that say nothing about a subject. */
export const FUNCTION_WORDS = setOf(`
  a an the this that these those it its they them their we us our you your i my he she his her there here who whose what where how why of
  all any each every some such other another more most less same both either also just even ever yet still very too only now up out down
  like etc e.g i.e one ones itself themselves anything everything something anyone anywhere elsewhere whatsoever new further additional
  following follows please always again really instead rather longer away off over currently today
  add adds added adding use uses used build builds building built make makes making made provide provides providing support supports
  supporting supported implement implements implementing implemented introduce introduces introducing introduced create creates creating
  offer offers offering offered provided include includes including included allow allows allowing allowed permitted let lets enable enables enabling need
  needs needed want wants planned try trying aim intend going become becoming ship ships shipped shipping depend depends rely relies
  adopt adopting adopted contain contains kind kinds form forms sort thing things way ways feature features functionality capability
  capabilities usage ability able full full-blown fully general purpose based ensure chose choose chosen prefer preferred possible
  facing scheme scope goal v1 v2 mvp initial initially
`);

/** Too common in software to show that two texts are about the same thing. */
export const COMMON = `
  app user data code codebase system project product tool service server client page file test work run set change update version
  time team people customer developer platform library dependency framework package integration management manager module component
  default option simple small good better easy clear single first last end day level support core main process type case part
  script interface solution software frontend backend production repository source get see show keep take help find fix improve
  require own existing current never number list item view screen call request response error check custom internal runtime traffic connection
`;

/** Work on these is about a technology itself, and has no use without it. */
export const PLUMBING = `
  component library hook upgrade update bump setup configure config router version latest tooling boilerplate
  scaffold plugin wrapper utility helper context provider store shared reusable set schema index cluster driver
  client migrate tune
`;

/** A clause may start with one of these, as an instruction does. */
export const VERBS = setOf(`
  add adopt allow avoid build bundle cache call change collect configure convert create deploy embed enable ensure export expose extend
  fetch give implement import include install integrate introduce keep let link load log make migrate move offer open persist port
  provide publish put read rebuild record release render require return rewrite run save send serve set share ship show store support switch sync
  track transmit update upgrade upload use verify write
  uses adds loads sends requires runs includes relies depends keeps we it they this there
`);

export const REMOVING = setOf(`
  remove removes removing removal drop drops dropping delete deletes deleting deletion disable disables disabling skip skips skipping bypass
  bypasses bypassing uninstall retire retiring deprecate deprecating decommission sunset eliminate eliminating strip strips stripping purge
  prune pruning pruned erase erasing erased wipe wiping wiped discard discarding discarded
  archive revoke unregister unset rip stop stops stopping abandon cancel omit omits waive relax lift exempt turn-off get-rid phase-out
  removed dropped deleted disabled skipped bypassed stripped eliminated retired uninstalled purged abandoned cancelled omitted gone optional
`);
/** Those of the above that drop a step, where the others may only tidy up. */
export const WAIVING = setOf(
  "skip skips skipping skipped bypass bypasses bypassing bypassed waive exempt optional turn-off disable relax",
);
export const PREVENTING = setOf(`
  block blocks blocking blocked prevent prevents preventing prevented reject rejects rejecting refuse refuses deny denies denied redact redacts
  redacting redacted mask masks masking masked scrub scrubs scrubbed filter-out pause suspend detect detects flag flags fail fails 401 403 guard
  hide hides hiding suppress suppresses ignore ignores ignoring obscure blur escape
`);
export const FORBIDDING = setOf(`
  avoid avoids avoiding avoided forbid forbids forbidding forbidden prohibit prohibits prohibited ban bans banning banned disallow
  disallows disallowed rejected exclude excludes excluding excluded discouraged out-of-scope ruled-out off-limits
`);
/** Those of the above that are also things. */
export const ALSO_THINGS = setOf(
  "archive flag flags stop stops block blocks drop drops mask masks guard lift strip strips ban bans pause escape removal deletion",
);
export const DENYING = setOf("no not never neither none nothing nobody zero without instead-of");
export const REPLACING = setOf("replace replaces replacing replaced swap swaps swapping substitute");
export const MOVING = setOf(`
  migrate migrates migrating migrated migration move moves moving moved switch switches switching switched port porting convert converting
  rewrite rewriting rebuild reimplement pivot pivoting pivoted transition shift
`);
/** After "not" or "without", these leave a thing as it is. */
export const DISTURBING = setOf(
  "change changes changing changed affect affects affecting affected break breaks breaking broken weaken weakening impact regress regression regressions lose losing loss",
);
/** A sentence that starts so talks about a thing without building it. */
export const DISCUSSING = setOf(
  "document explain investigate evaluate research assess audit spike explore consider why clarify lint eslint",
);
/** Work whose title starts so upholds a rule sooner than it breaks one. */
export const GUARDING = setOf(
  "fix test throw ensure enforce require assert warn alert remind stop restrict encrypt protect lock document explain guide handle",
);
export const PRESENT_STATE = setOf(
  "currently today previously formerly presently historically sometimes accidentally mistakenly",
);
/** Removing something that is one of these loses nothing. */
export const SPARE = setOf(
  "unused dead duplicate duplicated redundant legacy deprecated old obsolete outdated flaky expired stale invalid",
);
