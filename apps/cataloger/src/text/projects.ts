import type { ProjectList } from "@blocker/catalog";
import type { Project } from "@blocker/schema";
import { command, heading, problemsText, sections, shortPath, table } from "@blocker/terminal";

const NO_PROJECTS = `No projects are registered. Add and scan yours with ${command("scan ~/code/*")}`;

export function projectsText({ projects, problems }: ProjectList, suggestScan: boolean): string {
  if (projects.length === 0) return sections(NO_PROJECTS, problemsText(problems));
  const rows = projects.map((project) => [project.name, shortPath(project.path), remarksOn(project)]);
  return sections(
    `${heading("Projects", projects.length)}\n${table(["Name", "Folder", ""], rows)}`,
    problemsText(problems),
    suggestScan && `Next: ${command("scan")}`,
  );
}

export function workstreamsText({ projects, problems }: ProjectList): string {
  if (projects.length === 0) return sections(NO_PROJECTS, problemsText(problems));
  const described = projects.map(({ name, path, workstreams }) => {
    const lines = workstreams.map((workstream) => `  ${workstream.name} -> ${workstream.roots.join(", ")}`);
    const total = `Total: ${workstreams.length} workstreams${lines.length === 0 ? ` (implicit default at ${path})` : ""}`;
    return [heading(name), total, ...lines].join("\n");
  });
  return sections(...described, problemsText(problems));
}

function remarksOn({ workstreams, checkouts, share }: Project): string {
  const remarks = [
    workstreams.length > 0 && `workstreams: ${workstreams.map(({ name }) => name).join(", ")}`,
    checkouts.length > 0 && `also at ${checkouts.map(shortPath).join(", ")}`,
    share && "shared through git",
  ];
  return remarks.filter(Boolean).join("; ");
}
