/** Words that turn up in work on any subject. One of them alone is weak evidence, where "payroll" is strong. */
export const EVERYDAY = `
  accept access account action active activity address admin advance alert amount answer api approve archive area arrive ask assign
  attach attempt auto automatic available average back background bad balance bar base basic batch begin behavior behaviour big blank
  board body book bottom box branch bring browser bug built bulk business button buy cache calculate calendar cancel capture card carry
  category channel chart child choice class clean click close collect color colour column combine come command comment commit company
  compare complete complex compute configuration confirm connect contact content context control convert copy correct cost count cover credit
  daily dark dashboard database date decide define delay delete deliver deploy description design desktop detail detect device dialog
  different direct directory display document domain double download draft due duplicate dynamic early edit edition email embed empty
  engine enter entry environment event example exact execute expand expire export extend extra fail failure fast feed fetch field fill
  filter finish fit fixed flag flow focus folder follow format free function future generate give global go graph group grow guide half
  hand handle hard head health hide high history hold home host hour icon id image import inbox index individual information input
  insert install instance interval invite issue job join key know label language large late launch layer layout leave length library
  light limit line link live load local lock log long look low machine mail maintain major manual many map mark match maximum measure
  media member memory menu merge message method minimum minor minute miss mobile mode model modify monitor month monthly move much
  multi multiple name native network next night node note notice notify object office old online open operation optimise optimize order
  organization output owner pack panel parse pass past path pay period person phone photo pick picture place plain plan play point policy
  position post preview print priority private problem profile progress public publish pull push put query question queue quick range rate
  reach read real reason receive recent record reduce refresh region release reload remember remind remote rename render repeat replace
  reply report reset resource restore result retry return review role room route row rule safe sample say scale scan schedule score search
  second section select self send separate session setting setup several share short side sign site size slow sort space speed split staff
  stage standard start state static status stay step stop store stream string structure style submit suggest summary switch sync tab table
  tag target task tell template term text theme think title token top topic total track transfer trigger turn two three ui unit upgrade
  upload url value verify video visible visit visual wait warn watch web week weekly white whole wide window word workflow write wrong year
  thirdparty
`;

/** Words for doing better what is already done. They bring in no new subject. */
export const UPKEEP = `
  backoff benchmark breaker broken bulk circuit clarify clearer correct crash deduplicate double drain duplicate edge empty fail failure
  fast faster filter flaky group handle incorrect index invalid jitter leak middleware missing optimize paginate pagination parallel preserve race
  reduce refactor retry several shrink simplify slow sort speed timeout tune typo validate warn wording wrong
`;
