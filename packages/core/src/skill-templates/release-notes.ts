import type { SkillTemplate } from "./template.ts";

const promptTemplate = `Write release notes{% if version %} for version {{ version }}{% endif %} from the commits, pull requests or tickets in this conversation. If there are none, ask for them.

{% if audience == "developers" -%}
The readers build on the product. Name the exact functions, settings and endpoints, and show code before and after for each breaking change.
{%- else -%}
The readers use the product and do not know its code. Use the words that they see on the screen.
{%- endif %}

Open with the one change that most readers will care about. Then use those of these headings that have something under them:
- Action needed: whatever breaks, is removed or has a new default, with what to do about it
- Security
- New
- Improved
- Fixed

Write one line for each change, saying what the reader can now do or what no longer goes wrong. Join commits that make up one change. Leave out refactoring, tests, and anything added and taken back within this release. Claim no gain in speed without a figure from the source.

After the notes, list the entries whose effect you could not tell, so that their authors can be asked.`;

export const releaseNotes: SkillTemplate = {
  key: "release_notes",
  name: "release-notes",
  displayName: "Release notes",
  category: "Writing",
  description:
    "Turns commits, pull requests or tickets into release notes, with breaking changes first. Use when asked for a changelog, a what's-new post or the announcement of a version.",
  promptTemplate,
  configSchema: {
    type: "object",
    properties: {
      version: { type: "string", title: "Version" },
      audience: { type: "string", title: "Audience", enum: ["users", "developers"] },
    },
  },
  defaultConfig: { audience: "users" },
};
