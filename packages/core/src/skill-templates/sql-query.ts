import type { SkillTemplate } from "./template.ts";

const promptTemplate = `Write a {{ dialect }} query that answers the question in this conversation.

{% if tables -%}
These are the tables:

{{ tables }}
{%- else -%}
Use the tables shown in the conversation. If there are none, ask for their definitions; do not invent column names.
{%- endif %}

1. Say what one row of the result stands for, and how you read any vague word such as "active" or "last month".
2. Give the query in one code block. Name its columns, use a named WITH step for each stage, and use placeholders for values that come from users.
3. Check it against the resource "Common mistakes", and mention only those that shaped it.
4. Suggest one small query that would show if the result were wrong, such as a total that must match.

{% if read_only -%}
Write only queries that read. If a change to data is asked for, give the SELECT that shows the rows it would touch, and say that this skill is set to read only.
{%- else -%}
Before a statement that changes data, give the SELECT that shows the rows it will touch, and say how to undo it.
{%- endif %} Do not show results unless you ran the query.`;

const commonMistakes = `- A join to a table with several rows for each key multiplies sums and counts. Aggregate first, then join.
- A WHERE condition on the right table of a LEFT JOIN drops the unmatched rows. Put it in ON.
- NOT IN finds nothing once its list holds a NULL. Use NOT EXISTS.
- COUNT(column) and AVG skip NULLs; COUNT(*) does not.
- BETWEEN two dates misses most of the last day of a timestamp. Use >= the start and < the day after, in a stated time zone.
- Some databases drop the remainder when dividing integers. Guard against a zero divisor with NULLIF.
- The first rows are arbitrary unless ORDER BY breaks every tie.
- A function around an indexed column usually stops the index from being used.`;

export const sqlQuery: SkillTemplate = {
  key: "sql_query",
  name: "sql-query",
  displayName: "SQL query",
  category: "Data",
  description:
    "Turns a question about data into a SQL query, with its assumptions and a way to check the result. Use when asked to write or fix a query, or to get a figure or report out of a database.",
  promptTemplate,
  configSchema: {
    type: "object",
    properties: {
      dialect: {
        type: "string",
        title: "Database",
        enum: ["PostgreSQL", "MySQL", "SQLite", "SQL Server", "BigQuery", "Snowflake"],
      },
      tables: { type: "string", title: "Tables", description: "Their names and columns." },
      read_only: {
        type: "boolean",
        title: "Read only",
        description: "Whether to decline statements that change data.",
      },
    },
  },
  defaultConfig: { dialect: "PostgreSQL", read_only: true },
  resources: [{ type: "INLINE", title: "Common mistakes", ref: commonMistakes, lazy: false }],
};
