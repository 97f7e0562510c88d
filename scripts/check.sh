#!/bin/sh
# `npm run check`. Every check runs, so that one pass shows all that is wrong.
status=0
oxfmt --check || status=1
oxlint || status=1
for project in apps/* packages/* scripts e2e bench; do
  if [ "$project" = bench ] && [ ! -d bench/node_modules ]; then
    echo "Not checking the types of bench: \`npm run bench\` has not installed its packages"
    continue
  fi
  echo "Checking the types of $project"
  tsc --project "$project" || status=1
done
exit $status
