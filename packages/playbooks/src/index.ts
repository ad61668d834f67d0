export { type MemoryPaths, memoryPaths, readHomeFile } from "./home.ts";
export { fileIncident, type Incident, noteTool } from "./memory/lessons.ts";
export { adoptPlaybook, draftPlaybook, recordQuirk, recordSuccess } from "./memory/playbooks.ts";
export { AUTHORITIES, AUTHORITY_NAMES, type Authority, authorityFor } from "./permissions/authorities.ts";
export { authorizedCredentials, type Credential, readCredential } from "./permissions/credentials.ts";
export { type Destination, destinationFor, readDestinations } from "./permissions/destinations.ts";
export {
  changeGrants,
  type Grants,
  grantNames,
  grantsNamed,
  readGrants,
  withGrants,
  withoutGrants,
} from "./permissions/grants.ts";
export { allowsUrl, originsOf } from "./permissions/hosts.ts";
export { statedIn } from "./permissions/stated.ts";
export type { Outline } from "./playbook/format.ts";
export { findPlaybook, type Library, readPlaybooks } from "./playbook/library.ts";
export { matchPlaybooks } from "./playbook/match.ts";
export { parsePlaybook } from "./playbook/parse.ts";
export { type Confidence, isGeneric, type Playbook, type Step } from "./playbook/playbook.ts";
export { runCheck } from "./run/check.ts";
export { localDisk } from "./run/disk.ts";
export { checkOf, obstacleTo, obstacleToProof, provingCheck, type Subject } from "./run/prepare.ts";
export { runSteps, type StepOptions } from "./run/steps.ts";
export type { CheckContext, Verdict } from "./run/verdict.ts";
