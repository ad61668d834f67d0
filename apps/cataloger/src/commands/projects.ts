import { findProject, type ProjectList } from "@blocker/catalog";
import { catalogFor, define, reply } from "@blocker/terminal";
import type { Command } from "commander";

const loadText = () => import("../text/projects.ts");

export function addProjectCommands(program: Command): void {
  const projects = define(program, "projects", {
    summary: "List, add and remove projects and their workstreams",
    examples: ["projects", "projects add ~/code/shop", "projects workstream-add shop deploy ~/code/shop-infra"],
  });

  define(
    projects,
    "list",
    { summary: "List the registered projects", examples: ["projects list --paths"] },
    { isDefault: true },
  )
    .option("--paths", "print only their paths, one a line")
    .action(async ({ paths }: { paths?: boolean }, command: Command) => {
      const list = await catalogFor(command).projects();
      if (!paths) return replyWithProjects(command, list);
      await reply(command, list, (safe) => safe.projects.map(({ path }) => path).join("\n"));
    });

  define(projects, "add <folder...>", {
    summary: "Register projects",
    details: "A worktree or a further clone joins the project of its repository.",
    examples: ["projects add ~/code/*", "projects add . --name shop --share"],
  })
    .option("--name <name>", "what to call it, instead of its folder's name")
    .option("--share", "let git see its blocker files, so that you can commit them")
    .action(async (paths: string[], options: { name?: string; share?: boolean }, command: Command) =>
      replyWithProjects(command, await catalogFor(command).addProjects(paths, options), true),
    );

  define(projects, "remove <project...>", {
    summary: "Forget projects; their files stay",
    examples: ["projects remove shop", "projects remove ~/code/shop-copy"],
  }).action(async (names: string[], _, command: Command) =>
    replyWithProjects(command, await catalogFor(command).removeProjects(names)),
  );

  define(projects, "workstream-add <project> <name> <root...>", {
    summary: "Group a project's blockers by folder, inside or outside it",
    examples: ["projects workstream-add shop deploy ~/code/shop/ops ~/code/shop-infra"],
  }).action(async (project: string, name: string, roots: string[], _, command: Command) =>
    replyWithProjects(command, await catalogFor(command).addWorkstream(project, name, roots), true),
  );

  define(projects, "workstream-remove <project> <name>", {
    summary: "Forget a workstream; its blockers stay",
    examples: ["projects workstream-remove shop deploy"],
  }).action(async (project: string, name: string, _, command: Command) =>
    replyWithProjects(command, await catalogFor(command).removeWorkstream(project, name)),
  );

  define(projects, "workstream-list [project]", {
    summary: "List workstreams and their roots",
    examples: ["projects workstream-list shop"],
  }).action(async (name: string | undefined, _, command: Command) => {
    const all = await catalogFor(command).projects();
    const list = name === undefined ? all : { ...all, projects: [findProject(all.projects, name, process.cwd())] };
    await reply(command, list, async (safe) => (await loadText()).workstreamsText(safe));
  });
}

function replyWithProjects(command: Command, list: ProjectList, suggestScan = false): Promise<void> {
  return reply(command, list, async (safe) => (await loadText()).projectsText(safe, suggestScan));
}
