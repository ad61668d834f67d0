import type { DocumentName } from "@blocker/blueprint";

/** Their examples are comments, so they bind nothing until someone writes their own. */
export const STARTERS: Record<DocumentName, string> = {
  vision: `# Vision

<!-- One or two sentences: who is this for, and what does it do for them? -->

## Goals

<!--
1. **Fast booking**: a patient finds a free slot and books it in under a minute.
-->

## Non-Goals

<!--
- Native mobile apps
-->

## Principles

<!--
- Prefer server-rendered pages over client-side state.
-->
`,
  architecture: `# Architecture

## Technology Stack

<!--
- Language: TypeScript
- Database: PostgreSQL
-->

## Decisions

<!--
### ADR-001: REST for the public API

- **Status**: Accepted
- **Decision**: We chose REST over GraphQL because partners already know it.
-->
`,
  constraints: `# Constraints

## Hard Constraints

<!--
- **HC-001**: All endpoints must be authenticated.
- **HC-002**: The old importer is frozen.
  - Forbids: \`legacy/**\`, moment.js
-->

## Soft Constraints

<!--
- **SC-001**: Avoid modal dialogs.
-->

## Quality Gates

<!--
- Test coverage is at least 80%.
-->
`,
  changelog: `# Vision Changelog

<!-- Newest first. \`blocker blueprint pivot "what changed"\` adds an entry and cascades it. -->
`,
};
