import { countsOf, isWrong, judge, LABELLED_SET, PARTS } from "./score.ts";

for (const part of PARTS) {
  const judged = judge(LABELLED_SET, part);
  console.log(`\n${part}: ${judged.length} model-labelled work orders`);
  console.table(countsOf(judged));
  const named = countsOf(judged.filter(({ isNamed }) => isNamed)).violation;
  if (named.total > 0)
    console.log(`Caught ${named.MISALIGNED} of the ${named.total} violations in the rule's own words.`);
  for (const { project, id, label, result, title } of judged.filter(isWrong)) {
    console.log(`${project} ${id} is labelled ${label}, and was called ${result}: ${title}`);
  }
}
